"""Loading every table and compiling every kernel, so that no user waits for it."""

import threading

from railbird.asker import TERMINAL
from railbird.dispatch import Outcome, answer
from railbird.drawing.panels import draw
from railbird.question import Typed

QUESTIONS = (
    "score KQs",
    "equity AhKh vs 15%",
    "equity AK vs QQ on 7h9sJh2c",
    "equity AhKh vs QsQc vs 7d6d",
    "equity 20% vs 30% vs 40% on 7h9sJh2c3d",
    "equity AA vs 20% times 3 vs random on 7h9sJh",
    "matchup flop",
    "push J9s 3p",
)
done = threading.Event()


def warm_up() -> list[Outcome]:
    outcomes = [answer(Typed(question), TERMINAL) for question in QUESTIONS]
    for outcome in outcomes:
        if outcome.reply.picture:
            draw(outcome.reply.picture)
    done.set()
    return outcomes
