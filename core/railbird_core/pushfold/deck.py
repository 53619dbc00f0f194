"""Bunching: those who fold hold low cards, so the deck that they leave is rich in high ones."""

from functools import lru_cache

import numpy as np

from railbird_core.arrays import Floats, shipped
from railbird_core.cards import CLASS_SIZE, RANK_COUNTS
from railbird_core.showdown.headsup import class_duels

# By rank: the log of how much likelier a card is to be in the rest of the deck. Empty if folded cards are ignored.
Deck = tuple[float, ...]

UNSEEN = 45  # the cards that a folded hand comes from, beside two hands and about half of the board


def tilt_of(folding: Floats) -> Floats:
    """The deck that each row of folded classes leaves: a card is out as often as those hands hold it."""
    combos = folding * CLASS_SIZE + 1e-6
    tilt = np.log1p(-(combos @ RANK_COUNTS) / (4 * combos.sum(axis=-1, keepdims=True)) * 52 / UNSEEN)
    centred: Floats = tilt - tilt.mean(axis=-1, keepdims=True)
    return centred


def likelihood(tilts: Floats) -> Floats:
    """For rows of decks, how much likelier each class is."""
    return np.exp(tilts @ RANK_COUNTS.T).astype(np.float32)


@lru_cache(16)
def duel_matrices(deck: Deck = ()) -> tuple[Floats, Floats]:
    """A range times these gives, for each of my hands: their combos left, and how many of them I beat and tie."""
    deals, win, tie = class_duels()
    if deck:
        win = win + deals * (shipped("tilts")["thousandths"] @ np.array(deck) / 1000)
    deals, win, tie = (np.ascontiguousarray((table / CLASS_SIZE[:, None]).T, np.float32) for table in (deals, win, tie))
    return deals, np.hstack([win, tie])
