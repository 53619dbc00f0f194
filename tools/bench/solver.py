"""Push/fold solves, whole: parsing, the solve and the reply. With `pay`, that is two solves."""

from functools import partial

from railbird import ask
from tools.bench.timing import header, ms, row, seconds, uncached

NINE = "stacks 12 25 7 18 9 30 14 5 20"
SPOTS = (
    "push J9s 2p",
    "push J9s 3p",
    "push J9s 6p",
    "push J9s 9p",
    "push J9s 10p bba",
    "push KTo stacks 17 25 6 14 pay 50 30 20",
    f"push KTo {NINE} pay 50 30 20",
    f"push KTo {NINE} pay 30 20 14 10 8 6 5 4 3",
    "nash",
)


def run() -> None:
    header("Question", "Time", "Best-response gain, bb a hand")
    for question in SPOTS:
        gain = uncached(question).reply.data.get("best_response_gain")
        row(f"`{question}`", ms(seconds(partial(uncached, question))), "" if gain is None else f"{gain:.5f}")
    row("The nine-player ICM spot again, cached", ms(seconds(partial(ask, f"push KTo {NINE} pay 50 30 20"))), "")
