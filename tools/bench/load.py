"""Latency under load and overload, then memory over many distinct commands."""

import asyncio
import sys
import time

from tools.bench.driver import Driver, driving, heaviest, look_up, small_solve
from tools.bench.timing import header, row

RATES, SECONDS, SOLVERS, DISTINCT = (100, 200), 30, 4, 10_000


async def _steady(driver: Driver, rate: int) -> None:
    started, asked = time.perf_counter(), []

    async def keep_solving(user: str) -> None:
        while time.perf_counter() - started < SECONDS:
            if (await driver.ask("heaviest solves", heaviest(driver.rng), user)).title == "I'm busy":
                await asyncio.sleep(1)

    solvers = asyncio.gather(*(keep_solving(f"solver{number}") for number in range(SOLVERS)))
    for number in range(rate * SECONDS):
        await asyncio.sleep(started + number / rate - time.perf_counter())
        kind, make = ("small solves", small_solve) if number % 25 == 0 else ("look-ups", look_up)
        asked.append(asyncio.create_task(driver.ask(kind, make(driver.rng))))
    await asyncio.gather(solvers, *asked)
    driver.report(f"{rate} commands a second for {SECONDS} s, while {SOLVERS} users run the heaviest solves")


async def _many(driver: Driver, total: int) -> None:
    async def client(share: int) -> None:
        for number in range(share):
            await driver.ask("soak", look_up(driver.rng) if number % 25 else small_solve(driver.rng))

    await asyncio.gather(*(client(total // 8) for _ in range(8)))


async def _measure() -> None:
    async with driving() as driver:
        for rate in RATES:
            await _steady(driver, rate)
        if sys.platform == "linux":
            header("More commands", "Memory")
            for done in (0, DISTINCT // 2, DISTINCT):
                await _many(driver, DISTINCT // 2 if done else 0)
                row(f"{done:,}", f"{driver.memory():.0f} MB")


def run() -> None:
    asyncio.run(_measure())
