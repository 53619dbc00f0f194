"""Random boards and deals."""

import numpy as np

from railbird_core.arrays import Floats, Ints
from railbird_core.cards import COMBO_AT, COMBO_MASK, COMBOS
from railbird_core.kernels import kernel
from railbird_core.kernels.dice import below, roll

CERTAIN = 1 << 32


@kernel
def draw_boards(known: Ints, deck: Ints, count: int, seed: int) -> Ints:
    """Boards that start with the known cards. The deck is shuffled in place."""
    boards, state = np.empty((count, 5), np.uint8), np.uint64(seed)
    for row in range(count):
        for place in range(len(known)):
            boards[row, place] = known[place]
        for top in range(5 - len(known)):
            state, bits, _ = roll(state)
            other = np.uint64(top + below(len(deck) - top, bits))
            deck[top], deck[other] = deck[other], deck[top]
            boards[row, len(known) + top] = deck[top]
    return boards


@kernel
def alias_tables(ranges: Floats) -> tuple[Ints, Ints]:
    """Walker's method: each slot holds a combo, a second combo, and the odds of keeping the first."""
    slots, sizes = np.zeros((len(ranges), COMBOS, 3), np.int64), np.zeros(len(ranges), np.int64)
    for seat in range(len(ranges)):
        held = np.flatnonzero(ranges[seat])
        size = sizes[seat] = len(held)
        fill = ranges[seat][held] * (size / ranges[seat].sum())
        slots[seat, :size, 0] = slots[seat, :size, 1] = held
        slots[seat, :size, 2] = CERTAIN
        short, spare = list(np.flatnonzero(fill < 1)), list(np.flatnonzero(fill >= 1))
        while short and spare:
            taker, giver = short.pop(), spare[-1]
            slots[seat, taker, 1], slots[seat, taker, 2] = held[giver], int(fill[taker] * CERTAIN)
            fill[giver] -= 1 - fill[taker]
            if fill[giver] < 1:
                short.append(spare.pop())
    return slots, sizes


@kernel
def draw_deals(slots: Ints, sizes: Ints, deals: Ints, tries: int, seed: int) -> tuple[int, int]:
    """Fill the first seats of each deal, and return how many deals that made and the tries that it took.

    A clash throws out the whole deal. Drawing only the last hand again would favour the first players.
    """
    state, made, tried = np.uint64(seed), 0, 0
    while made < len(deals) and tried < tries:
        used = clash = 0
        for seat in range(len(sizes)):
            state, bits, coin = roll(state)
            slot = np.uint64(below(sizes[seat], bits))
            combo = np.uint64(slots[seat, slot, np.uint64(coin >= slots[seat, slot, 2])])
            deals[np.uint64(made), seat] = combo
            clash |= used & COMBO_MASK[combo]
            used |= COMBO_MASK[combo]
        made += clash == 0
        tried += 1
    return made, tried


@kernel
def deal_random_seats(deals: Ints, first: int, gone: int, seed: int) -> None:
    """Any two cards can be dealt last without bias, since every deal leaves as many of them."""
    state = np.uint64(seed)
    for row in range(len(deals)):
        used, seat = np.int64(gone), first
        for known in range(first):
            used |= COMBO_MASK[deals[row, known]]
        while seat < deals.shape[1]:
            state, one, other = roll(state)
            high, low = np.uint64(below(52, one)), np.uint64(below(52, other))
            cards = 1 << np.int64(high) | 1 << np.int64(low)
            if high != low and not cards & used:
                deals[row, seat] = COMBO_AT[high, low]
                used |= cards
                seat += 1
