"""The real bot process on the loopback Discord: latency under load, then memory over many distinct commands."""

import asyncio
import os
import re
import sys
import time
from collections import defaultdict
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from railbird_core.cards import card_names
from tests.loopback import FakeDiscord
from tests.loopback.users import COMMAND
from tools.bench.timing import header, ms, row

WARM_UP = 20  # seconds, in which a first start finishes compiling
RATE, SECONDS, SOLVERS, DISTINCT = 50, 60, 4, 20_000
# A command, and its slash options. In chat, the values follow the name.
Question = tuple[str, dict[str, str]]


def _look_up(rng: Random) -> Question:
    cards = rng.sample(range(52), 5)
    hand, board = card_names(cards[:2], ""), f"on {card_names(cards[2:], '')}"
    hands = f"{rng.uniform(8, 60):.2f}%"
    options: list[Question] = [
        ("score", {"hand": hand, "players": f"{rng.randint(2, 10)}p"}),
        ("open", {"hand": hand, "players": f"{rng.randint(2, 10)}p"}),
        ("range", {"range": f"{hands},{hand}:0.5"}),
        ("fold", {"opponents": hands, "hand": f"vs {hand}"}),
        ("equity", {"ranges": f"{hand} vs {hands}"}),
        ("equity", {"ranges": f"{hand} vs {hands}", "board": board}),
        ("outs", {"hand": hand, "board": board}),
        ("hits", {"range": hands, "board": board}),
        ("combos", {"hand": hand, "vs": f"vs {hands}", "board": board}),
        ("odds", {"pot": f"pot {rng.randint(10, 9999)}", "bet": f"bet {rng.randint(5, 9999)}"}),
    ]
    return rng.choice(options)


def _small_solve(rng: Random) -> Question:
    return "push", {"players": f"{rng.randint(2, 3)}p", "stack": f"{rng.uniform(4, 20):.3f}bb"}


def _heaviest(rng: Random) -> Question:
    if rng.random() < 0.3:
        return "equity", {"ranges": f"TT+,AT+,KT+,QT+,JT times 9 vs TT+,AT+,{rng.randint(2, 9) * 11}"}
    return "push", {
        "stacks": "stacks " + " ".join(f"{rng.uniform(4, 30):.1f}" for _ in range(9)),
        "pay": "pay 50 30 20",
    }


class Driver:
    def __init__(self, discord: Any) -> None:
        self.discord, self.rng, self.users = discord, Random(0), count()
        self.answers: dict[str, asyncio.Future[Any]] = defaultdict(asyncio.Future)
        self.times: dict[str, list[float]] = defaultdict(list)
        self.acks: list[float] = []
        discord.rest.on_write = lambda key, message: self.answers[key].set_result(message)

    async def ask(self, kind: str, question: Question, user: str = "") -> None:
        (name, options), user, started = question, user or f"user{next(self.users) % 200}", time.perf_counter()
        if slash := self.rng.random() < 0.5:
            sent = await self.discord.interact(COMMAND, self.discord.command(name, options), user, "general")
        else:
            sent = await self.discord.post(f"!{name} {' '.join(options.values())}", user=user)
        reply = await asyncio.wait_for(self.answers[sent["id"]], 120)
        assert not re.match("I can't|Something went", reply.title), reply.text
        self.times["turned away" if reply.title == "I'm busy" else kind].append(time.perf_counter() - started)
        self.acks += [sent["ack_seconds"]] if slash else []
        reply.files = {}  # or this process would hold every picture
        del self.answers[sent["id"]]

    def memory(self, field: str) -> float:
        status = Path(f"/proc/{self.discord.processes[0].pid}/status").read_text()
        return int(status.partition(field + ":")[2].split()[0]) * 1024 / 1e6

    async def steady_load(self) -> None:
        started, asked = time.perf_counter(), []

        async def keep_solving(user: str) -> None:
            while time.perf_counter() - started < SECONDS:
                await self.ask("heaviest solves", _heaviest(self.rng), user)

        solvers = asyncio.gather(*(keep_solving(f"solver{number}") for number in range(SOLVERS)))
        for number in range(RATE * SECONDS):
            await asyncio.sleep(started + number / RATE - time.perf_counter())
            kind, make = ("small solves", _small_solve) if number % 25 == 0 else ("look-ups", _look_up)
            asked.append(asyncio.create_task(self.ask(kind, make(self.rng))))
        await asyncio.gather(solvers, *asked)

    async def many(self, total: int) -> None:
        async def client(share: int) -> None:
            for number in range(share):
                await self.ask("soak", _look_up(self.rng) if number % 25 else _small_solve(self.rng))

        await asyncio.gather(*(client(total // 8) for _ in range(8)))


async def _measure() -> None:
    async with FakeDiscord(hurried=False) as discord:
        await discord.start()
        driver = Driver(discord)
        await asyncio.sleep(WARM_UP)
        await driver.steady_load()
        print(
            f"{RATE} commands a second for {SECONDS} s, while {SOLVERS} users run the heaviest solves without pause\n"
        )
        header("Kind", "Count", "Median", "p99", "Slowest")
        for kind, times in (*driver.times.items(), ("first response to a slash command", driver.acks)):
            row(kind, f"{len(times):,}", *(ms(float(np.percentile(times, level))) for level in (50, 99, 100)))
        if sys.platform != "linux":
            return
        print()
        header("More commands", "Resident memory", "Peak so far")
        for done in range(0, DISTINCT + 1, DISTINCT // 4):
            await driver.many(DISTINCT // 4 if done else 0)
            row(f"{done:,}", f"{driver.memory('VmRSS'):.0f} MB", f"{driver.memory('VmHWM'):.0f} MB")


def run() -> None:
    del os.environ["OPENBLAS_NUM_THREADS"]  # the bot must see to that itself
    asyncio.run(_measure())
