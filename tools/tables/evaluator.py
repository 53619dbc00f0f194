"""The evaluator's tables, from the rules of poker."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np

from railbird_core.arrays import Ints
from railbird_core.cards import ACE
from railbird_core.evaluator import Category

Ranks = tuple[int, ...]

BY_SHAPE: dict[Ranks, Category] = {
    (4, 1): Category.QUADS,
    (3, 2): Category.FULL_HOUSE,
    (3, 1, 1): Category.TRIPS,
    (2, 2, 1): Category.TWO_PAIR,
    (2, 1, 1, 1): Category.PAIR,
}


def _value(ranks: Ranks, flush: bool) -> Ranks:
    """Five ranks as a tuple that sorts like the hand."""
    shape, order = zip(*sorted(((count, rank) for rank, count in Counter(ranks).items()), reverse=True), strict=True)
    if shape in BY_SHAPE:
        return (BY_SHAPE[shape], *order)
    if order == (ACE, 3, 2, 1, 0):
        order = (3, 2, 1, 0, -1)  # the ace plays low
    if order[0] - order[4] == 4:
        return (Category.STRAIGHT_FLUSH if flush else Category.STRAIGHT, *order)
    return (Category.FLUSH if flush else Category.HIGH_CARD, *order)


def _multisets(size: int) -> list[Ranks]:
    return [ranks for ranks in combinations_with_replacement(range(13), size) if _can_be_dealt(ranks)]


def _can_be_dealt(ranks: Ranks) -> bool:
    return all(ranks[place] != ranks[place + 4] for place in range(len(ranks) - 4))


def generate() -> dict[str, Ints]:
    fives = [(ranks, False) for ranks in _multisets(5)] + [(ranks, True) for ranks in combinations(range(13), 5)]
    strength = {five: place + 1 for place, five in enumerate(sorted(fives, key=lambda five: _value(*five)))}

    @cache
    def best(ranks: Ranks, flush: bool) -> int:
        if len(ranks) <= 5:
            return strength.get((ranks, flush), 0)
        return max(best(ranks[:drop] + ranks[drop + 1 :], flush) for drop in range(len(ranks)))

    states = [ranks for size in range(6) for ranks in _multisets(size)]
    number = {ranks: state for state, ranks in enumerate(states)}
    after = [[number.get(tuple(sorted((*ranks, rank))), 0) for rank in range(13)] for ranks in states if len(ranks) < 5]
    holes = [(low, high) for high in range(13) for low in range(high + 1)]
    by_ranks = [[best(tuple(sorted(board + hole)), False) for hole in holes] for board in states]
    by_flush = [best(tuple(rank for rank in range(13) if mask >> rank & 1), True) for mask in range(1 << 13)]
    return {
        "after": np.array(after, np.uint16),
        "by_ranks": np.array(by_ranks, np.uint16),
        "by_flush": np.array(by_flush, np.uint16),
    }
