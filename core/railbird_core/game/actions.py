"""What can happen next in a hand."""

from dataclasses import dataclass
from enum import StrEnum

from railbird_core.cards import Cards
from railbird_core.errors import PokerError


class IllegalAction(PokerError):
    """The rules of no-limit Hold'em do not allow it here."""


class Move(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    RAISE = "raise"  # a street's first bet too
    ALL_IN = "all-in"


@dataclass(frozen=True)
class Action:
    seat: int
    move: Move
    to: float = 0.0  # for a raise: the player's whole bet on this street


@dataclass(frozen=True)
class Deal:
    """The flop, the turn or the river."""

    cards: Cards


Step = Action | Deal
