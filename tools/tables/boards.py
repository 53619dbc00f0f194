"""Boards up to the names of suits."""

from collections import Counter
from itertools import chain, combinations
from math import factorial, prod

import numpy as np

from railbird_core.cards import Cards


def distinct_boards(size: int) -> list[tuple[Cards, int]]:
    """Each with the number of boards that it stands for: 1,755 flops, 16,432 turns or 134,459 rivers."""
    boards = np.fromiter(chain.from_iterable(combinations(range(52), size)), np.int16).reshape(-1, size)
    suits = np.stack([(((boards & 3) == suit) << (boards >> 2)).sum(axis=1) for suit in range(4)], axis=1)
    keep = (np.diff(suits) <= 0).all(axis=1)
    return [
        (tuple(board), 24 // prod(map(factorial, Counter(masks).values())))
        for board, masks in zip(boards[keep].tolist(), suits[keep].tolist(), strict=True)
    ]
