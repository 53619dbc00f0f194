"""Quiz clicks beside slow work and under a locked database, and a stop with a long queue."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable
from contextlib import closing
from typing import Any

from tests.loopback.users import BUTTON
from tools.bench.driver import Driver, driving, heaviest
from tools.bench.lookups import paste


async def _click(driver: Driver, kind: str, quiz: Any) -> None:
    pressed = {"custom_id": next(iter(quiz.buttons.values())), "component_type": 2}
    started = time.perf_counter()
    sent = await driver.discord.interact(BUTTON, pressed, f"player{next(driver.users)}", "general", quiz)
    await driver.timed(kind, sent, started)


async def _clicking_during(driver: Driver, kind: str, quiz: Any, work: list[Awaitable[object]]) -> None:
    going = asyncio.gather(*work)
    clicks = []
    while not going.done():
        clicks.append(asyncio.create_task(_click(driver, f"clicks beside {kind}", quiz)))
        await asyncio.sleep(0.05)
    await asyncio.gather(going, *clicks)


async def _long_range(driver: Driver, kind: str, user: str) -> None:
    file = driver.discord.upload("long.txt", paste(5440).encode())
    started = time.perf_counter()
    await driver.timed(kind, await driver.discord.post("!range $btn,$file", user=user, files=[file]), started)


async def _scoring_while_a_flop_solves(driver: Driver) -> None:
    [bar] = await driver.discord.say("!solve 40% vs 45% on Ks8d3h pot 6 stack 97 exact")
    while "Stop" in driver.discord.current(bar).buttons:
        await driver.ask("score, while a flop solves", ("score", {"hand": "KQs"}))
        await asyncio.sleep(0.05)


async def _measure() -> None:
    async with driving() as driver:
        discord = driver.discord
        users = [f"user{number}" for number in range(46)]
        quiz = await driver.ask("", ("quiz", {"topic": "odds", "seconds": "300s"}), slash=False)
        await driver.ask("", ("save", {"name": "btn", "range": "22+,A2s+", "server": "server"}), "owner")
        driver.times.clear()

        drills = "30 drills of push at once"
        await _clicking_during(
            driver,
            drills,
            quiz,
            [driver.ask(drills, ("drill", {"topic": "push"}), one, slash=True) for one in users[:30]],
        )
        files = "four long files at once"
        await _clicking_during(driver, files, quiz, [_long_range(driver, files, one) for one in users[:4]])

        with closing(sqlite3.connect(discord.folder / "railbird.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            refused = asyncio.gather(*(_click(driver, "clicks, with the database locked", quiz) for _ in range(8)))
            await asyncio.sleep(0.5)
            await driver.ask("a read, with the database locked", ("range", {"range": "$btn"}))
            await refused
        await _scoring_while_a_flop_solves(driver)
        driver.times.pop("first response to a slash command")
        driver.report("Clicks")

        asked = asyncio.gather(*(driver.ask("answered", heaviest(driver.rng), user) for user in users))
        await asyncio.sleep(0.3)
        (process := discord.processes[0]).terminate()
        started = time.perf_counter()
        await asyncio.gather(asked, process.wait())
        driver.report(
            f"SIGTERM with {len(users)} heavy questions waiting: it ends after {time.perf_counter() - started:.1f} s"
        )


def run() -> None:
    asyncio.run(_measure())
