"""Loading every table and compiling every kernel, so that no user waits for it."""

import gc
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from railbird.asker import TERMINAL
from railbird.dispatch import Outcome, answer
from railbird.drawing.panels import draw
from railbird.question import Typed
from railbird_core.arrays import DATA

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


def warm_up_to_serve() -> None:
    # The compiler's memory is never given back, so a first start has a child process fill Numba's cache.
    with suppress(OSError):
        if not any(Path(os.environ.get("NUMBA_CACHE_DIR") or DATA.parent).rglob("*.nbi")):
            subprocess.run([sys.executable, "-m", __name__], stdin=subprocess.DEVNULL, capture_output=True)
    warm_up()
    # What is left lives as long as the process, and walking it would stall every reply at each full collection.
    gc.collect()
    gc.freeze()


if __name__ == "__main__":
    warm_up()
