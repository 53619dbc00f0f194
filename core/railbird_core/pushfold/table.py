"""The stakes of one hand, and who gets which chips at the end of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from railbird_core.errors import PokerError
from railbird_core.icm import require_prizes
from railbird_core.rankings import require_players

# Seats at showdown, best hand first. Those in one tuple tie.
Finish = Sequence[tuple[int, ...]]


@dataclass(frozen=True)
class Table:
    """Amounts are in big blinds. Stacks are in order of action, before anything is posted."""

    stacks: tuple[float, ...]
    ante: float = 0.0
    big_blind_ante: float = 0.0
    small_blind: float = 0.5
    prizes: tuple[float, ...] = ()
    limpers: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        require_players(self.players)
        if min(self.stacks) <= 0:
            raise PokerError(f"Every stack must be above zero, not {min(self.stacks):g}")
        if self.prizes:
            require_prizes(self.prizes, self.players)

    @property
    def players(self) -> int:
        return len(self.stacks)

    @cached_property
    def dead_ante(self) -> float:
        """What the big blind pays of the table's ante. A short one posts the blind first."""
        return min(self.big_blind_ante, max(self.stacks[-1] - self.ante - 1, 0))

    @cached_property
    def stakes(self) -> tuple[float, ...]:
        """The most that each player can put in for the others to match."""
        return (*self.stacks[:-1], self.stacks[-1] - self.dead_ante)

    @cached_property
    def posted(self) -> tuple[float, ...]:
        """The part of each stake that is in before anyone pushes."""
        blinds = [*[0.0] * (self.players - 2), self.small_blind, 1.0]
        return tuple(
            min(stake, self.ante + (1.0 if seat in self.limpers else blinds[seat]))
            for seat, stake in enumerate(self.stakes)
        )

    @property
    def pot(self) -> float:
        return sum(self.posted) + self.dead_ante

    def is_blinded_in(self, seat: int) -> bool:
        return self.posted[seat] >= self.stakes[seat]

    def settle(self, finish: Finish) -> list[float]:
        """Everyone's stack after these seats go all-in and the rest fold."""
        all_in = {seat for level in finish for seat in level}
        put_in = [self.stakes[seat] if seat in all_in else posted for seat, posted in enumerate(self.posted)]
        after = [stake - chips for stake, chips in zip(self.stakes, put_in, strict=True)]
        floor, dead = 0.0, self.dead_ante
        for ceiling in sorted({self.stakes[seat] for seat in all_in}):
            pot = dead + sum(min(chips, ceiling) - floor for chips in put_in if chips > floor)
            eligible = ([seat for seat in level if put_in[seat] >= ceiling] for level in finish)
            winners = next(seats for seats in eligible if seats)
            for seat in winners:
                after[seat] += pot / len(winners)
            floor, dead = ceiling, 0.0
        # A blind that nobody matched goes back, even to a player who folded.
        return [stack + max(chips - floor, 0) for stack, chips in zip(after, put_in, strict=True)]
