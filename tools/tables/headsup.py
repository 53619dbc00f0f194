"""Boards won by one combo of each class against every combo: 47,008 distinct matchups, each counted exactly."""

from functools import cache

import numpy as np

from railbird_core.arrays import Ints
from railbird_core.cards import CLASS_SAMPLE, COMBO_MASK, COMBOS
from railbird_core.evaluator import evaluator
from railbird_core.kernels.rank_classes import count_boards
from railbird_core.showdown.headsup import suit_swaps


@cache
def _boards_won(first: int, second: int) -> tuple[int, int]:
    tally = count_boards(evaluator(), np.array([[first, second]], np.uint16), np.ones(1), 0)
    return int(tally[0b01]), int(tally[0b10])


def row(hero: int) -> Ints:
    swaps = suit_swaps()
    as_first = (swaps[:, hero, None] * COMBOS + swaps).min(axis=0)
    as_second = (swaps * COMBOS + swaps[:, hero, None]).min(axis=0)
    wins = np.zeros(COMBOS, np.int32)
    for villain in np.flatnonzero((COMBO_MASK & COMBO_MASK[hero]) == 0):
        matchup = int(min(as_first[villain], as_second[villain]))
        wins[villain] = _boards_won(*divmod(matchup, COMBOS))[int(matchup != as_first[villain])]
    return wins


def generate() -> dict[str, Ints]:
    return {"wins": np.array([row(hero) for hero in CLASS_SAMPLE])}
