"""Hands that are kept, where they are kept, and how they are found again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from railbird_core.review.grades import Ending, Grade
from railbird_core.review.situations import ANY_SPOT, Situation, SpotFilter

MOST_KEPT = 100_000
MOST_SHARED = 5000
MOST_TAGS = 8

Tags = tuple[str, ...]


class Shelf(NamedTuple):
    """A player's own hands, or a server's library."""

    shared: bool
    owner: int

    @staticmethod
    def of_player(player: int) -> "Shelf":
        return Shelf(False, player)

    @staticmethod
    def of_server(guild: int) -> "Shelf":
        return Shelf(True, guild)

    @property
    def most(self) -> int:
        return MOST_SHARED if self.shared else MOST_KEPT

    @property
    def command(self) -> str:
        """The one that shows it."""
        return "library" if self.shared else "hands"


class NewHand(NamedTuple):
    key: str
    text: str  # as it is stored, with no names
    day: date | None
    ending: Ending
    grades: Sequence[Grade]
    tags: Tags = ()  # that it had when it was exported


class KeptHand(NamedTuple):
    number: int
    player: int  # who kept or shared it
    day: date
    tags: Tags
    text: str
    grades: Sequence[Grade]
    models: Sequence[int]  # the version that gave each grade

    @property
    def loss(self) -> float:
        return sum(grade.loss or 0 for grade in self.grades)


class UploadLosses(NamedTuple):
    at: int
    hands: int
    losses: Mapping[Situation, float]
    unjudged: int  # decisions


@dataclass(frozen=True, kw_only=True)
class HandFilter:
    spot: SpotFilter = ANY_SPOT
    least_loss: float | None = None  # of one decision in that spot. With one, the costliest hands come first
    since: date | None = None
    before: date | None = None
    tags: Tags = ()


ANY_HAND = HandFilter()
