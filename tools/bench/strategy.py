"""Charts, tournaments, reviews and quiz questions."""

import tracemalloc
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

from railbird.dispatch.answering import answer
from railbird.dispatch.requests import Typed
from railbird.framework.document import Document
from railbird.model.asker import TERMINAL
from railbird.quiz.question_maker import set_question
from railbird_core.puzzles import TOPICS
from railbird_core.puzzles.levels import Level
from railbird_grammar.histories.reading import hands_in
from tools.bench.streets import afresh
from tools.bench.timing import forget_answers, header, ms, once, row, seconds, uncached
from tools.hands import hand, session

NINE = "stacks 12 25 7 18 9 30 14 15 20"
RIVERS = 12
QUESTIONS = (
    "chart 76s bb vs btn",
    "equity btn vs bb on Kh7d2c",
    "chart bb vs lj open 2.7bb 85bb",
    "chart bb vs utg open 2.7bb 9p 85bb",
    "chart bb vs utg open 3bb vs hj call vs btn call 9p 300bb",
    "chart utg 9p 300bb",
    f"chart utg {NINE} bba pay 30 20 14 10 8 6 5 4 3",
    "push Q8o sb 9p 12bb bunching",
    "reshove 66 sb vs co open 2.2bb 9p 20bb bba",
    f"reshove AJo bb vs hj open 2bb and btn call {NINE} pay 50 30 20",
    f"push KTo {NINE} bba bounty 5bb 46 left pay 1000 600 400 100x42",
    f"bubble {NINE.removeprefix('stacks ')} pay 50 30 20",
)


def _field(players: int) -> str:
    stacks = Random(0).sample(range(1000, 99_999), players)
    return f"icm {' '.join(map(str, stacks))} pay 10000 7000 5000 1000x17 300x{players * 15 // 100 - 20}"


def _cold(work: Callable[[], object]) -> float:
    forget_answers()
    return once(work)


def _read(text: str) -> None:
    for one in hands_in([text])[0]:
        one.read()


def _at_the_flop(text: str) -> int:
    """How many players see it."""
    record = hands_in([text])[0][0].read().record
    return next(len(played.state.live) for played in record.actions if played.street)


def _spread(name: str, times: list[float]) -> None:
    row(name, len(times), ms(median(times)), ms(max(times)))


def run() -> None:
    header("Question", "Time")
    for question in QUESTIONS:
        row(f"`{question}`", ms(seconds(partial(uncached, question))))
    for players in (1000, 10_000):
        row(f"`icm` of {players:,} different stacks, 15% paid", ms(seconds(partial(uncached, _field(players)))))

    print()
    header("Work", "Count", "Median", "Slowest")
    rivers = [text for text in map(hand, range(1500)) if "Hero: " in text.partition("*** RIVER")[2]]
    uncached(f"review {rivers[0]}")
    for name, is_heads_up in (("heads-up", True), ("multiway", False)):
        chosen = [text for text in rivers if (_at_the_flop(text) == 2) is is_heads_up][:RIVERS]
        _spread(f"A whole review to the river, {name}", [once(partial(afresh, f"review {one}")) for one in chosen])
    for topic in TOPICS:
        set_question(topic, 0)
    times = {
        topic: [_cold(partial(set_question, topic, seed, level)) for seed in range(0, 7 * 64, 64) for level in Level]
        for topic in TOPICS
    }
    _spread("A quiz question, of every topic and level", [one for each in times.values() for one in each])
    slowest = max(times, key=lambda topic: median(times[topic]))
    _spread(f"The slowest topic, `{slowest}`", times[slowest])

    print()
    header("Hands", "Read a second", "Review", "Peak memory")
    for hands in (1000, 10_000):
        text = session(hands)
        reading = once(partial(_read, text))
        review = partial(answer, Typed("review", Document(text.encode())), TERMINAL)
        time = _cold(review)
        tracemalloc.start()
        assert review().reply.data["hands"] == hands
        row(f"{hands:,}", f"{hands / reading:,.0f}", ms(time), f"{tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB")
        tracemalloc.stop()
