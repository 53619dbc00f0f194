"""A full shelf of kept hands, and the wait for the opponent in `play`.

It uses the database that RAILBIRD_DATABASE_URL names, which should be a scratch one, or else a new SQLite file.
"""

import os
from functools import partial
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any
from unittest.mock import patch

import numpy as np

from railbird.dispatch.answering import answer
from railbird.dispatch.requests import Typed
from railbird.model.asker import Asker
from railbird.model.kept_hand import MOST_KEPT, Shelf
from railbird.runtime.warming import warm_up
from railbird.storage import kept_hands, records
from railbird.storage.database import database
from railbird.study import games
from railbird.study.keeping import new_hand
from railbird_core.review.session import Session
from railbird_grammar.histories.reading import hands_in
from tools.bench.timing import header, ms, once, row
from tools.hands import session

ASKER = Asker(7, "player 7")
DIFFERENT_HANDS = 2000
QUESTIONS = ("leaks", "leaks #a preflop", "hands", "hands mistakes", "hands bb vs btn flop #b", "export")
HANDS_PLAYED = 30


def _fill() -> None:
    """The same hands many times over. Those that need a solve get made-up grades, which take as long to add up."""
    graded = Session()
    random = Random(0)
    hands = []
    for unread in hands_in([session(DIFFERENT_HANDS)])[0]:
        record = unread.read().record
        made_up: dict[str, Any] = {"fold_share": 0.3, "raise_share": 0.3, "loss": max(random.gauss(-1, 1), 0)}
        hands.append(
            new_hand(record, [one._replace(**made_up) if one.loss is None else one for one in graded.add(record)])
        )
    for upload in range(MOST_KEPT // DIFFERENT_HANDS):
        copies = [hand._replace(key=f"{upload} {hand.key}") for hand in hands]
        kept_hands.add(Shelf.of_player(ASKER.user), ASKER.user, copies, ("ab"[upload % 2],), 86400 * upload)


def _shelf() -> None:
    header(f"With {MOST_KEPT:,} hands, on {database().engine.dialect.name}", "Time")
    row("Keeping them", ms(once(_fill)))
    for question in QUESTIONS:
        outcomes = [answer(Typed(question), ASKER) for _ in range(1 if question == "export" else 5)]
        assert not outcomes[0].refusal, outcomes[0].refusal
        size = f", {len(file.data) / 2**20:.1f} MiB" if (file := outcomes[0].reply.download) else ""
        row(f"`{question}`{size}", ms(median(one.seconds for one in outcomes)))
    row("`forget me`", ms(once(partial(records.erase, ASKER.user))))


def _waits(opponent: str) -> list[float]:
    """From each press to the next turn. The player never folds, so that most hands go on."""
    waits = []
    for seed in range(HANDS_PLAYED):
        shown = games.dealt("", opponent, seed)
        random = Random(seed)
        while choices := shown.reply.data["choices"]:
            pick = random.choice([place for place, label in enumerate(choices[:3]) if label != "Fold"])
            started = perf_counter()
            shown = games.played(shown.game, pick)
            waits.append(perf_counter() - started)
    return waits


def run() -> None:
    with TemporaryDirectory() as folder:
        address = os.environ.get("RAILBIRD_DATABASE_URL", f"sqlite:///{folder}/study.sqlite3")
        with patch.dict("os.environ", RAILBIRD_DATABASE_URL=address, RAILBIRD_SOLVE_FOLDER=folder):
            _shelf()
            warm_up()
            print()
            header("A press in `play`, against", "Count", "Median", "p95", "Slowest")
            for opponent in ("", "station"):
                waits = _waits(opponent)
                row(
                    opponent or "the solver", len(waits), *(ms(float(np.percentile(waits, at))) for at in (50, 95, 100))
                )
            database().close()
        database.cache_clear()
