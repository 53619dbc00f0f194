"""The options that describe a tournament hand, and the table that they add up to."""

from dataclasses import dataclass

from railbird.declare import Arg
from railbird.wording import count, number
from railbird_core.cards import MOST_PLAYERS
from railbird_core.errors import PokerError
from railbird_core.pushfold.table import Table
from railbird_grammar import table as grammar
from railbird_grammar.amounts import Amount
from railbird_grammar.table import DEEPEST_STACK, SHORTEST_STACK, Ante, Blinds

DEFAULT_STACK = 10

STACK = Arg(
    grammar.STACK_SIZE,
    "10bb",
    "Everyone's stack before posting, 1 to 50 big blinds (default 10)",
    "stack|effective|eff",
    keyword_optional=True,
    in_chat=grammar.STACK | grammar.STACK_IN_CHIPS,
    suggestions=("5", "8", "10", "12", "15", "20"),
)
ANTE = Arg(
    grammar.ANTE,
    "ante A|bba",
    "Each player's ante (0.1 or 10%), or bba for a big-blind ante",
    "antes?",
    keyword_optional=True,
    in_chat=grammar.BIG_BLIND_ANTE | grammar.NO_ANTE,
    suggestions=("bba", "0.1", "0.125"),
)
STACKS = Arg(grammar.STACKS, "stacks A B C", "Every stack, first to act first, in big blinds or chips", "stacks")
BLINDS = Arg(
    grammar.BLINDS,
    "blinds 400/800",
    "The blinds, if stacks and antes are in chips",
    "blinds?|level",
    keyword_optional=True,
    in_chat=grammar.BARE_BLINDS,
)
PAY = Arg(
    grammar.PRIZES,
    "pay X Y Z",
    "The prizes still to be won, from first place down, as amounts or percentages",
    "payouts?|paying|pays|pay|prizes?",
    suggestions=("50 30 20", "65 35", "40 30 20 10"),
)


def prizes_of(pay: tuple[Amount, ...]) -> tuple[tuple[float, ...], str]:
    """The prizes and their unit: a currency sign, a percent sign or none."""
    units = {prize.unit for prize in pay} - {""}
    if len(units) > 1 or "bb" in units:
        raise PokerError("Give every prize in the same unit: all money, or all percentages")
    prizes = tuple(prize.value for prize in pay)
    if "%" in units and sum(prizes) > 100.5:
        raise PokerError(f"The prizes add up to {sum(prizes):g}% of the prize pool")
    return prizes, "".join(units)


def require_stack_count(stacks: tuple[Amount, ...]) -> None:
    if not 2 <= len(stacks) <= MOST_PLAYERS:
        raise PokerError(f"Give one stack for each player, 2 to {MOST_PLAYERS} of them, not {len(stacks)}")


@dataclass(frozen=True)
class Stakes:
    """The options as typed."""

    players: int | None = None
    stack: Amount | None = None
    ante: Ante | None = None
    stacks: tuple[Amount, ...] = ()
    blinds: Blinds | None = None
    pay: tuple[Amount, ...] = ()

    @property
    def given_players(self) -> int | None:
        if not self.stacks:
            return self.players
        require_stack_count(self.stacks)
        if self.players and self.players != len(self.stacks):
            raise PokerError(f"You gave {count(len(self.stacks), 'stack')} for {self.players} players")
        return len(self.stacks)

    @property
    def prize_unit(self) -> str:
        return prizes_of(self.pay)[1]

    def _in_blinds(self, amount: Amount) -> float:
        return amount.value if amount.unit == "bb" or not self.blinds else amount.value / self.blinds.big

    def _stacks(self, players: int) -> tuple[float, ...]:
        if self.stack and self.stacks:
            raise PokerError("Give one stack for everyone or a list of stacks, not both")
        if any(stack.unit == "%" for stack in (*self.stacks, self.stack) if stack):
            raise PokerError("A stack is in big blinds or chips, not percent")
        if self.stacks:
            return tuple(map(self._in_blinds, self.stacks))
        stack = self._in_blinds(self.stack) if self.stack else DEFAULT_STACK
        self.require_depth(stack, SHORTEST_STACK)
        return (float(stack),) * players

    def require_depth(self, stack: float, least: float) -> None:
        if not least <= stack <= DEEPEST_STACK:
            hint = ". If those are chips, add the blinds, as in blinds 400/800" * (stack > 150 and not self.blinds)
            raise PokerError(
                f"Push/fold takes effective stacks from {SHORTEST_STACK} to {DEEPEST_STACK}bb, "
                f"not {number(stack)}bb{hint}"
            )

    def antes(self) -> tuple[float, float]:
        """Each player's ante and the big blind's, in big blinds."""
        ante, blinds = self.ante, self.blinds
        if blinds and blinds.ante:
            if ante and ante.size:
                raise PokerError("The ante is given twice: with the blinds, and by itself")
            # In 400/800/800, an ante of more than a third of the big blind can only be the big blind's.
            ante = Ante(Amount(blinds.ante), bool(ante) or blinds.ante > blinds.big / 3)
        if not ante:
            return 0.0, 0.0
        size = 1.0 if not ante.size else ante.size.value / 100 if ante.size.unit == "%" else self._in_blinds(ante.size)
        if size > (2 if ante.from_big_blind else 1):
            raise PokerError(
                f"An ante of {number(size)} big blinds is more than any tournament takes. "
                "Give it in big blinds (ante 0.1), or add the blinds (blinds 400/800)"
            )
        return (0.0, size) if ante.from_big_blind else (size, 0.0)

    def table(self, players: int, limpers: tuple[int, ...] = ()) -> Table:
        small_blind = self.blinds.small / self.blinds.big if self.blinds else 0.5
        return Table(self._stacks(players), *self.antes(), small_blind, prizes_of(self.pay)[0], limpers)
