"""The stakes of one hand: stacks, blinds, antes, prizes and bounties."""

from dataclasses import dataclass
from functools import cached_property
from math import inf

from railbird_core.errors import PokerError
from railbird_core.game.seats import require_players
from railbird_core.tournament.icm import NO_FIELD, Field, require_prizes

DEEP = inf  # a stack that the question does not give
BIG_BLIND = 1.0


@dataclass(frozen=True)
class Table:
    """Stacks are in order of action, before anything is posted. Amounts are in big blinds.

    A hand that is taken up after the flop has a `carried` pot instead. Then nobody posts, and any unit will do.
    """

    stacks: tuple[float, ...]
    ante: float = 0.0
    big_blind_ante: float = 0.0
    small_blind: float = 0.5
    prizes: tuple[float, ...] = ()
    carried: float | None = None
    field: Field = NO_FIELD
    bounties: tuple[float, ...] = ()  # by seat: what is paid on the spot for knocking that player out

    def __post_init__(self) -> None:
        require_players(self.players)
        if min(self.stacks) <= 0:
            raise PokerError(f"Every stack must be above zero, not {min(self.stacks):g}")
        if self.carried is not None and self.carried <= 0:
            raise PokerError("The pot must be above zero")
        if self.prizes:
            require_prizes(self.prizes, self.players + self.field.players)

    @staticmethod
    def deep(players: int) -> "Table":
        return Table((DEEP,) * players)

    @property
    def players(self) -> int:
        return len(self.stacks)

    @cached_property
    def dead_ante(self) -> float:
        """What the big blind pays of the table's ante. A short one posts the blind first."""
        return min(self.big_blind_ante, max(self.stacks[-1] - self.ante - BIG_BLIND, 0))

    @cached_property
    def stakes(self) -> tuple[float, ...]:
        """The most that each player can put in for the others to match."""
        return (*self.stacks[:-1], self.stacks[-1] - self.dead_ante)

    @cached_property
    def blinds(self) -> tuple[float, ...]:
        """By seat, whether or not the stack can pay it."""
        if self.carried:
            return (0.0,) * self.players
        return (*[0.0] * (self.players - 2), self.small_blind, BIG_BLIND)

    @property
    def order_after_flop(self) -> tuple[int, ...]:
        seats = tuple(range(self.players))
        if self.carried:
            return seats
        return seats[::-1] if self.players == 2 else seats[-2:] + seats[:-2]
