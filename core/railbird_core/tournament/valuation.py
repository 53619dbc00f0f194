"""What the stacks at the end of a hand are worth. Solvers take a `Valuation`, and never ask which kind it is."""

from dataclasses import dataclass
from typing import Protocol

from railbird_core.arrays import Floats
from railbird_core.game.table import Table
from railbird_core.tournament.icm import values_after_hand


class Valuation(Protocol):
    @property
    def per_blind(self) -> float:
        """The average worth of a big blind, which puts every valuation on the scale of chips."""

    def values(self, endings: Floats) -> Floats:
        """For rows of final stacks, what each player's is worth."""


@dataclass(frozen=True)
class Chips:
    per_blind: float = 1.0

    def values(self, endings: Floats) -> Floats:
        return endings


@dataclass(frozen=True)
class Icm:
    stacks: tuple[float, ...]  # at the start of the hand
    prizes: tuple[float, ...]

    @property
    def per_blind(self) -> float:
        return sum(self.prizes) / sum(self.stacks)

    def values(self, endings: Floats) -> Floats:
        return values_after_hand(self.stacks, endings, self.prizes)


def valuation(table: Table) -> Valuation:
    return Icm(table.stacks, table.prizes) if table.prizes else Chips()
