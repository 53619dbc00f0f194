"""Latency under load and overload, then memory over many distinct commands."""

import asyncio
import os
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random

from tools.bench.driver import Driver, Question, driving, heaviest, look_up, review, small_solve, solve
from tools.bench.timing import header, row

SECONDS = 30
WARMING = 10  # seconds for the workers to load their kernels
DISTINCT = 10_000
RATE = 100
REVIEWS_AT_ONCE = 10
Kind = tuple[str, Callable[[Random], Question]]
LOOK_UP = ("look-ups", look_up)
SMALL = ("small solves", small_solve)
HEAVIEST = ("heaviest solves", heaviest)
RIVER = ("rivers", partial(solve, 5))
REVIEW = ("flop reviews", partial(review, 1))
# Commands a second, the kinds that take turns as every 25th, and what each busy user asks without pause.
MIXES = (
    (RATE, (SMALL, SMALL, RIVER, SMALL, SMALL, SMALL, SMALL, REVIEW), ()),
    (RATE, (SMALL,), (HEAVIEST,) * 4),
)


def _stolen() -> float:
    """The seconds for which a virtual machine's host has kept its cores from it. Only Linux tells."""
    if sys.platform != "linux":
        return 0
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


async def _steady(driver: Driver, rate: int, now_and_then: Sequence[Kind], busy: Sequence[Kind]) -> None:
    started = time.perf_counter()
    stolen = _stolen()
    asked = []

    async def keep_solving(user: str, kind: Kind) -> None:
        while time.perf_counter() - started < SECONDS:
            if (await driver.ask(kind[0], kind[1](driver.rng), user)).title == "I'm busy":
                await asyncio.sleep(1)

    solvers = asyncio.gather(*(keep_solving(f"solver{number}", kind) for number, kind in enumerate(busy)))
    for number in range(rate * SECONDS):
        await asyncio.sleep(started + number / rate - time.perf_counter())
        kind, make = LOOK_UP if number % 25 else now_and_then[number // 25 % len(now_and_then)]
        asked.append(asyncio.create_task(driver.ask(kind, make(driver.rng))))
    await asyncio.gather(solvers, *asked)
    if not busy:
        driver.times["all commands"] = [
            one for kind, _ in dict.fromkeys((LOOK_UP, *now_and_then)) for one in driver.times[kind]
        ]
    driver.report(
        f"{rate} commands a second for {SECONDS} s, while {len(busy)} ask for the heaviest solves without pause. "
        f"The host took {_stolen() - stolen:.1f} s of the cores"
    )


async def _many(driver: Driver, total: int) -> None:
    async def client(share: int) -> None:
        for number in range(share):
            await driver.ask("soak", look_up(driver.rng) if number % 25 else small_solve(driver.rng))

    await asyncio.gather(*(client(total // 8) for _ in range(8)))


async def _measure() -> None:
    async with driving() as driver:
        await driver.ask("warming", review(3, driver.rng))
        await asyncio.sleep(WARMING)
        driver.times.clear()
        await asyncio.gather(
            *(driver.ask("reviews to the river", review(3, driver.rng)) for _ in range(REVIEWS_AT_ONCE))
        )
        driver.report(f"{REVIEWS_AT_ONCE} reviews posted at once")
        for mix in MIXES:
            await _steady(driver, *mix)
        if sys.platform == "linux":
            header("More commands", "Memory")
            for done in (0, DISTINCT // 2, DISTINCT):
                await _many(driver, DISTINCT // 2 if done else 0)
                row(f"{done:,}", f"{driver.memory():.0f} MB")


def run() -> None:
    asyncio.run(_measure())
