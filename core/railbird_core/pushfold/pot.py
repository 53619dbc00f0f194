"""What is in the middle before anyone pushes, and who gets which chips at the end."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from railbird_core.game.actions import Move
from railbird_core.game.spot import Spot
from railbird_core.game.table import BIG_BLIND, Table

# Seats at showdown, best hand first. Those in one tuple tie.
Finish = Sequence[tuple[int, ...]]


@dataclass(frozen=True)
class Pot:
    table: Table
    limpers: tuple[int, ...] = ()

    @staticmethod
    def of(spot: Spot) -> "Pot":
        return Pot(spot.table, spot.seats_that(Move.CALL))

    @cached_property
    def posted(self) -> tuple[float, ...]:
        """The part of each stake that is in already."""
        table = self.table
        return tuple(
            min(stake, table.ante + (BIG_BLIND if seat in self.limpers else table.blinds[seat]))
            for seat, stake in enumerate(table.stakes)
        )

    def is_blinded_in(self, seat: int) -> bool:
        return self.posted[seat] >= self.table.stakes[seat]

    def settle(self, finish: Finish) -> list[float]:
        """Everyone's stack after these seats go all-in and the rest fold."""
        stakes = self.table.stakes
        all_in = {seat for level in finish for seat in level}
        put_in = [stakes[seat] if seat in all_in else posted for seat, posted in enumerate(self.posted)]
        after = [stake - chips for stake, chips in zip(stakes, put_in, strict=True)]
        floor, dead = 0.0, self.table.dead_ante
        for ceiling in sorted({stakes[seat] for seat in all_in}):
            pot = dead + sum(min(chips, ceiling) - floor for chips in put_in if chips > floor)
            eligible = ([seat for seat in level if put_in[seat] >= ceiling] for level in finish)
            winners = next(seats for seats in eligible if seats)
            for seat in winners:
                after[seat] += pot / len(winners)
            floor, dead = ceiling, 0.0
        # A blind that nobody matched goes back, even to a player who folded.
        return [stack + max(chips - floor, 0) for stack, chips in zip(after, put_in, strict=True)]
