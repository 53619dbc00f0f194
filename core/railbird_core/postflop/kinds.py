"""The kinds of hand that a strategy is told by. Each combo is of one kind: the first that it fits."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from railbird_core.arrays import Floats, Ints
from railbird_core.cards import COMBOS, Cards
from railbird_core.postflop.hits import Made, hits, missed_draws


class HandKind(NamedTuple):
    name: str  # for a table
    plural: str  # for a sentence


_MADE = {
    HandKind("Boat+", "full houses or better"): Made.FULL_HOUSE,
    HandKind("Flush", "flushes"): Made.FLUSH,
    HandKind("Straight", "straights"): Made.STRAIGHT,
    HandKind("Set, trips", "sets and trips"): Made.TRIPS,
    HandKind("Two pair", "two pairs"): Made.TWO_PAIR,
    HandKind("Overpair", "overpairs"): Made.OVERPAIR,
    HandKind("Top pair", "top pairs"): Made.TOP_PAIR,
    HandKind("Mid pair", "middle pairs"): Made.SECOND_PAIR,
    HandKind("Weak pair", "weak pairs"): Made.UNDERPAIR,
}
_DRAWS = {
    HandKind("Flush draw", "flush draws"): "flush_draw",
    HandKind("Open-ender", "open-enders"): "open_ended",
    HandKind("Gutshot", "gutshots"): "gutshot",
}
ACE_HIGH = HandKind("Ace high", "ace highs")
MISSED = HandKind("Missed draw", "missed draws")
_HOPES = {
    HandKind("Overcards", "overcards"): "overcards",
    HandKind("Backdoor", "backdoor flush draws"): "backdoor_flush_draw",
}
AIR = HandKind("Air", "air")
HAND_KINDS = (*_MADE, *_DRAWS, ACE_HIGH, MISSED, *_HOPES, AIR)


@lru_cache(8)
def kinds_on(board: Cards) -> Ints:
    """By combo: its place in `HAND_KINDS`."""
    now = hits(board)
    had = missed_draws(board) if len(board) == 5 else {}
    missed = np.any([np.zeros(COMBOS, bool), *(had[draw] for draw in _DRAWS.values() if had)], axis=0)
    tests = (
        *(now.made >= least for least in _MADE.values()),
        *(now.draws[draw] for draw in _DRAWS.values()),
        now.made == Made.ACE_HIGH,
        missed,
        *(now.draws[draw] for draw in _HOPES.values()),
        np.ones(COMBOS, bool),
    )
    return np.asarray(np.argmax(tests, axis=0))


def shares_by_kind(weights: Floats, board: Cards) -> dict[HandKind, float]:
    """Each kind that a range has, from the best down, with its share of the range."""
    totals = np.bincount(kinds_on(board), weights, len(HAND_KINDS))
    return {kind: float(total / totals.sum()) for kind, total in zip(HAND_KINDS, totals, strict=True) if total > 0}


def mixes_by_kind(strategy: Floats, weights: Floats, board: Cards) -> dict[HandKind, Floats]:
    """How each kind that a range has plays, by choice."""
    parts = {kind: weights * (kinds_on(board) == place) for place, kind in enumerate(HAND_KINDS)}
    return {kind: strategy @ part / part.sum() for kind, part in parts.items() if part.any()}
