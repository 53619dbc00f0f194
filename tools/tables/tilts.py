"""How each matchup's equity moves as the deck gets richer in each rank: its covariance with that rank on the board.

Flushes are left out, since they hardly depend on the ranks.
"""

from itertools import combinations, combinations_with_replacement
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from railbird_core.cards import CLASS_SAMPLE, CLASSES, RANK_COUNTS
from railbird_core.evaluator import evaluator


def generate() -> dict[str, NDArray[Any]]:
    tables = evaluator()
    boards = [ranks for ranks in combinations_with_replacement(range(13), 5) if len(set(ranks)) > 1]
    states = np.zeros(len(boards), int)
    for ranks in np.array(boards).T:
        states = tables.after[states, ranks]
    strengths = tables.by_ranks[states][:, tables.column[CLASS_SAMPLE]].astype(int)
    on_board = np.array([np.bincount(ranks, minlength=13) for ranks in boards])
    ways = np.array([[comb(left, taken) for taken in range(5)] for left in range(5)], float)
    tilts = np.zeros((CLASSES, CLASSES, 13))
    for mine, theirs in combinations(range(CLASSES), 2):
        left = 4 - (RANK_COUNTS[mine] + RANK_COUNTS[theirs]).astype(int)
        chances = ways[left, on_board].prod(axis=1)
        chances /= chances.sum()
        share = np.sign(strengths[:, mine] - strengths[:, theirs]) / 2
        tilts[mine, theirs] = (chances * (share - chances @ share)) @ on_board
    return {"thousandths": np.round(1000 * (tilts - tilts.swapaxes(0, 1))).astype(np.int16)}
