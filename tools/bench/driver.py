"""Users of the real bot process on the loopback Discord, and the questions that they ask."""

import asyncio
import re
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from railbird.runtime.warming import compile_in_child
from railbird_core.cards import card_names
from tests.loopback import FakeDiscord
from tests.loopback.users import COMMAND
from tools.bench.timing import header, ms, row

# A command, and its slash options. In chat, the values follow the name.
Question = tuple[str, dict[str, str]]


def look_up(rng: Random) -> Question:
    cards = rng.sample(range(52), 5)
    hand = card_names(cards[:2], "")
    board = f"on {card_names(cards[2:], '')}"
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
        ("chart", {"hand": hand, "seat": rng.choice(("sb", "bb")), "vs": f"vs {rng.choice(('lj', 'co', 'btn'))}"}),
        ("odds", {"pot": f"pot {rng.randint(10, 9999)}", "bet": f"bet {rng.randint(5, 9999)}"}),
    ]
    return rng.choice(options)


def small_solve(rng: Random) -> Question:
    return "push", {"players": f"{rng.randint(2, 3)}p", "stack": f"{rng.uniform(4, 20):.3f}bb"}


def solve(cards: int, rng: Random) -> Question:
    return "solve", {"oop": "bb", "vs": "vs btn", "board": f"on {card_names(rng.sample(range(52), cards), '')}"}


def review(streets: int, rng: Random) -> Question:
    """A wide heads-up pot, played for so many streets after the flop has come."""
    cards = [card_names([card]) for card in rng.sample(range(52), 7)]
    story = (
        f"BTN {''.join(cards[:2])} r2.5, BB c. F {''.join(cards[2:5])} x b{rng.randint(2, 4)} c",
        f"T {cards[5]} x b{rng.randint(5, 9)} c",
        f"R {cards[6]} x b{rng.randint(10, 20)} c",
    )
    return "review", {"hand": ". ".join(story[:streets])}


def heaviest(rng: Random) -> Question:
    if rng.random() < 0.3:
        return "equity", {"ranges": f"TT+,AT+,KT+,QT+,JT times 9 vs TT+,AT+,{rng.randint(2, 9) * 11}"}
    return "push", {
        "stacks": "stacks " + " ".join(f"{rng.uniform(4, 30):.1f}" for _ in range(9)),
        "pay": "pay 50 30 20",
    }


class Driver:
    def __init__(self, discord: Any) -> None:
        self.discord = discord
        self.rng = Random(0)
        self.users = count()
        self.answers: dict[str, asyncio.Future[Any]] = defaultdict(asyncio.Future)
        self.times: dict[str, list[float]] = defaultdict(list)
        discord.rest.on_write = self._heard

    def _heard(self, key: str, message: Any) -> None:
        if message.title not in ("Solving", "In the queue"):
            self.answers[key].set_result(message)

    async def timed(self, kind: str, sent: Any, started: float) -> Any:
        reply = await asyncio.wait_for(self.answers[sent["id"]], 120)
        self.times["turned away" if reply.title == "I'm busy" else kind].append(time.perf_counter() - started)
        reply.files = {}  # or this process would hold every picture
        del self.answers[sent["id"]]
        return reply

    async def ask(self, kind: str, question: Question, user: str = "", slash: bool | None = None) -> Any:
        name, options = question
        user = user or f"user{next(self.users) % 200}"
        started = time.perf_counter()
        if slash := (self.rng.random() < 0.5 if slash is None else slash):
            sent = await self.discord.interact(COMMAND, self.discord.command(name, options), user, "general")
        else:
            sent = await self.discord.post(f"!{name} {' '.join(options.values())}", user=user)
        reply = await self.timed(kind, sent, started)
        assert not re.match("I can't|Something went", reply.title), reply.text
        if slash:
            self.times["first response to a slash command"].append(sent["ack_seconds"])
        return reply

    def memory(self) -> float:
        """In MB, of the bot and its workers. What they share is counted once."""
        bot = self.discord.processes[0].pid
        children = (pid for file in Path(f"/proc/{bot}/task").glob("*/children") for pid in file.read_text().split())
        rollups = (Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in (bot, *children))
        return sum(int(rollup.partition("Pss:")[2].split()[0]) for rollup in rollups) * 1024 / 1e6

    def report(self, title: str) -> None:
        print(f"{title}\n")
        header("Kind", "Count", "Median", "p99", "Slowest")
        for kind, times in sorted(self.times.items()):
            row(kind, f"{len(times):,}", *(ms(float(np.percentile(times, level))) for level in (50, 99, 100)))
        print()
        self.times.clear()


@asynccontextmanager
async def driving() -> AsyncIterator[Driver]:
    compile_in_child()
    async with FakeDiscord(hurried=False, cold=True) as discord:
        await discord.start()
        yield Driver(discord)
