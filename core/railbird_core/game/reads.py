"""What is known of a player's cards and habits."""

from dataclasses import dataclass

from railbird_core.arrays import Floats
from railbird_core.ranges import ANY_TWO, Range


@dataclass(frozen=True, kw_only=True)
class Read:
    """`holds` is what the player has, and `calls` how often each hand continues against a bet. None is unknown."""

    holds: Range | None = None
    calls: Range | None = None

    @property
    def dealt(self) -> Range:
        return self.holds or ANY_TWO

    @property
    def calling(self) -> Range:
        return self.calls or ANY_TWO

    @property
    def continuing(self) -> Floats:
        return self.dealt.weights * self.calling.weights

    @property
    def folding(self) -> Floats:
        return self.dealt.weights * (1 - self.calling.weights)


NO_READ = Read()
