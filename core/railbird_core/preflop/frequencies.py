"""Feinberg's play frequencies: raise when your hand is more likely than not the best one dealt."""

from dataclasses import dataclass

from railbird_core.cards import CLASS_NAMES, Hand
from railbird_core.game.seats import require_players
from railbird_core.preflop.rankings import ranking


@dataclass(frozen=True)
class Threshold:
    action: str
    share: float

    @property
    def classes(self) -> list[int]:
        """The hands that earn the action, best first."""
        return [int(cell) for cell in ranking(2).within(self.share)]

    @property
    def last_hand(self) -> str:
        return CLASS_NAMES[self.classes[-1]]


def thresholds(players: int) -> tuple[Threshold, ...]:
    """Raise, reraise and cap. Each must beat half of the range that it answers."""
    require_players(players)
    share = 1 - 0.5 ** (1 / (players - 1))
    return Threshold("raise", share), Threshold("reraise", share / 2), Threshold("cap", share / 4)


@dataclass(frozen=True)
class Earned:
    """What one hand is worth at a table."""

    cell: int
    percentile: float
    action: str  # the highest that it earns, or "fold"
    best_hand: float  # the chance that it is the best one dealt


@dataclass(frozen=True)
class Opening:
    players: int
    levels: tuple[Threshold, ...]
    earned: Earned | None


def opening(players: int, hand: Hand | None = None) -> Opening:
    levels = thresholds(players)
    return Opening(players, levels, earned(hand, players) if hand else None)


def earned(hand: Hand, players: int) -> Earned:
    percentile = ranking(2).percentile(hand.cell)
    action = next((level.action for level in reversed(thresholds(players)) if hand.cell in level.classes), "fold")
    return Earned(hand.cell, percentile, action, (1 - percentile) ** (players - 1))
