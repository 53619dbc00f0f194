"""Who is in the pot with what, and the shape of the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np

from railbird_core.arrays import Floats, Ints
from railbird_core.cards import HIGH_CARD, LOW_CARD, Cards, avoids, card_mask, card_names, require_distinct
from railbird_core.dealing import require_deal
from railbird_core.errors import PokerError
from railbird_core.ranges import Range
from railbird_core.rankings import require_players


@dataclass(frozen=True)
class Contest:
    """The board and the dead cards are already out of the ranges."""

    ranges: tuple[Range, ...]
    board: Cards
    dead: Cards

    @staticmethod
    def of(ranges: Sequence[Range], board: Cards = (), dead: Cards = (), names: Sequence[str] = ()) -> "Contest":
        """Refuses what can't be dealt, and names the clash."""
        require_players(len(ranges))
        names = names or [f"player {seat}" for seat in range(1, len(ranges) + 1)]
        shown = [(f"the hand of {name}", holding.cards) for name, holding in zip(names, ranges, strict=True)]
        require_distinct(*shown, ("the board", board), ("the dead cards", dead))
        if (needed := 2 * len(ranges) + 5) > 52 - len(dead):
            raise PokerError(f"The hands and the board need {needed} cards, and only {52 - len(dead)} are not dead")
        left = tuple(holding.without(board + dead) for holding in ranges)
        for name, holding, rest in zip(names, ranges, left, strict=True):
            if not rest.combos:
                raise PokerError(_emptied(name, holding, board + dead))
        require_deal(left, names)
        return Contest(left, board, dead)

    @property
    def players(self) -> int:
        return len(self.ranges)

    @property
    def gone(self) -> Cards:
        """The cards that can't come on the rest of the board."""
        return (*self.board, *self.dead, *(card for holding in self.ranges for card in holding.cards))

    @property
    def deck(self) -> Ints:
        return np.delete(np.arange(52), self.gone)

    @property
    def run_outs(self) -> int:
        return comb(52 - len(self.gone), 5 - len(self.board))

    def boards(self) -> Ints:
        """Every way to finish a flop, a turn or a river."""
        boards = np.empty((self.run_outs, 5), np.uint8)
        boards[:, : len(self.board)] = self.board
        if len(self.board) == 3:
            live = avoids(self.gone)
            boards[:, 3], boards[:, 4] = HIGH_CARD[live], LOW_CARD[live]
        elif len(self.board) == 4:
            boards[:, 4] = self.deck
        return boards


def _emptied(name: str, holding: Range, gone: Cards) -> str:
    if not holding.combos:
        return f"The range of {name} is empty"
    wanted = card_mask([*HIGH_CARD[holding.held].tolist(), *LOW_CARD[holding.held].tolist()])
    return f"No hand is left for {name} without {card_names(card for card in gone if wanted >> card & 1)}"


@dataclass(frozen=True)
class Share:
    equity: float
    win: float
    tie: float
    stderr: float = 0.0  # of the equity


@dataclass(frozen=True, eq=False)
class Showdown:
    shares: tuple[Share, ...]
    exact: bool = True
    stderr: float = 0.0  # the largest of any figure
    by_combo: Floats | None = None  # heads-up: the deals, wins and ties of each of the first player's combos


@cache
def payouts(players: int) -> Floats:
    """From sets of winners (as bits) to each player's share of the pot, wins and ties."""
    winners = (np.arange(1 << players)[:, None] >> np.arange(players)) & 1
    count = np.maximum(winners.sum(axis=1, keepdims=True), 1)
    return np.hstack([winners / count, winners * (count == 1), winners * (count > 1)])


def shares_of(figures: Floats, errors: Floats | None = None) -> tuple[Share, ...]:
    """Figures are laid out as in `payouts`. Rounding clears the dust that inclusion and exclusion leaves."""
    equity, win, tie = (np.round(figures, 13).clip(0, 1) + 0.0).reshape(3, -1).tolist()
    return tuple(map(Share, equity, win, tie, [0.0] * len(equity) if errors is None else errors.tolist()))
