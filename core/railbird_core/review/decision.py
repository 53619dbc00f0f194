"""One of the hero's decisions in a played hand, with all that is said of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from railbird_core.policy.strategy import NoVerdict
from railbird_core.ranges import Range
from railbird_core.review.reasons import Reason
from railbird_core.review.record import RecordedAction
from railbird_core.review.verdicts import Verdict


@dataclass(frozen=True, kw_only=True)
class Decision:
    place: int  # among the record's `decisions`
    played: RecordedAction
    stack: Decimal  # the most that can still be lost
    ranges: Mapping[int, Range]  # what each who has come in holds, by the actions so far
    street_ranges: Mapping[int, Range]  # and at the start of the street, after the flop
    verdict: Verdict | NoVerdict
    balanced: Verdict | None = None  # where the verdict is the best play against a read
    pool: str = ""  # live or online, where that is all the read there is
    equity: float | None = None
    rough: bool = False  # an opponent has played as balanced play never does
    estimated_with: int = 0  # where later streets are estimated: the number of players in the solve
    reasons: tuple[Reason, ...] = ()

    @property
    def opponents(self) -> dict[int, Range]:
        return {seat: hands for seat, hands in self.ranges.items() if seat != self.played.seat}

    @property
    def required_equity(self) -> float:
        return float(self.played.to_call / (self.played.pot + self.played.to_call))

    @property
    def spr(self) -> float:
        """The stack-to-pot ratio once any bet is called."""
        return float((self.stack - self.played.to_call) / (self.played.pot + self.played.to_call))

    @property
    def loss(self) -> float | None:
        return self.verdict.loss if isinstance(self.verdict, Verdict) else None

    @property
    def is_mistake(self) -> bool:
        return isinstance(self.verdict, Verdict) and (self.loss or 0) > self.verdict.error


def read_needed(against_read: Verdict, balanced: Verdict) -> float | None:
    """How likely a read must be for its advice to beat the balanced advice, or None if they are the same move."""
    own = against_read.usual_choice(against_read.choices, against_read.shares)
    other = balanced.usual_choice(balanced.choices, balanced.shares)
    if against_read.choices[own].move is balanced.choices[other].move:
        return None
    gain = max(against_read.evs[own] - against_read.evs[other], 0)
    risk = max(balanced.evs[other] - balanced.evs[own], 0)
    return risk / (gain + risk) if gain + risk else 0.0
