"""How much is solved for a review, and what the asker has added to the hand."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from railbird_core.game.styles import Styles
from railbird_core.policy.solves import Solves
from railbird_core.ranges import Range


class Effort(Enum):
    GLANCE = auto()  # the first look at a session: shipped charts alone
    SESSION = auto()  # one hand of many: the nearest table, and hasty solves
    QUICK = auto()  # all but pots of three or more, which take longer
    WHOLE = auto()
    DEEP = auto()  # a heads-up flop is solved through to the river


class WhatIf(NamedTuple):
    """A bet or raise to add to the choices on a street, as a share of the pot or times the bet faced."""

    street: int
    share: float | None = None
    times: float | None = None


@dataclass(frozen=True, kw_only=True)
class Brief:
    effort: Effort = Effort.WHOLE
    stated: Range | None = None  # the opponent's range, in place of the one that the actions imply
    what_if: WhatIf | None = None
    styles: Styles = ()
    # The hand was played with the solver's own sizes. One solve then serves a whole street, whoever holds what.
    has_usual_sizes: bool = False
    offers_reraises: bool = False  # where its tree has no further raise, the street is solved again from there
    solves: Solves = field(default_factory=Solves)

    @property
    def is_of_session(self) -> bool:
        return self.effort in (Effort.GLANCE, Effort.SESSION)
