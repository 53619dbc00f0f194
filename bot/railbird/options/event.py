"""The options that say what is played for: prizes, the other tables, and bounties."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from railbird.framework.args import Arg, OptionGroup
from railbird.options.pot import either_side
from railbird_core.errors import PokerError
from railbird_core.game.prizes import NO_FIELD, Field
from railbird_core.game.table import Table
from railbird_core.tournament.valuation import valuation
from railbird_grammar.amounts import Amount, amount
from railbird_grammar.prizes import PRIZES, SAID_OF_PRIZES, Prizes
from railbird_grammar.table import Blinds
from railbird_grammar.tournaments import BOUNTIES, EVENT, LEFT, SAID_LEFT

MOST_BOUNTY = 1000

PAY = Arg(
    PRIZES,
    "pay X Y Z",
    "The prizes still to be won, from first down: 50 30 20, 1000 100x42, or 1st $1,000 2-9 $100",
    "payouts?|paying|pays|pay|prizes?",
    keyword_optional=True,
    in_chat=SAID_OF_PRIZES,
    suggestions=("50 30 20", "65 35", "40 30 20 10"),
    takes_prizes=True,
)
LEFT_IN = Arg(LEFT, "N left", "How many are left in the whole tournament", in_chat=SAID_LEFT)
AVERAGE_STACK = either_side(
    amount("The average", "25bb"),
    "average A",
    "The stacks at the other tables (default: this table's average)",
    "(?:average|avg)(?: stack)?",
)
BOUNTY = either_side(
    amount("A bounty", "5bb"),
    "bounty B",
    "Everyone's bounty, as paid on the spot: 5bb, or $25 with buyin and start",
    "bounty(?! mtt| tourn)",
)
EACH_BOUNTY = Arg(BOUNTIES, "bounties A B C", "Each player's bounty, first to act first", "bounties")
BUY_IN = either_side(
    amount("The buy-in", "$100"), "buyin $100", "The part of the buy-in that bought the starting stack", "buy[ -]?in"
)
START = either_side(
    amount("The starting stack", "10000"), "start 10000", "The starting stack", "start(?:ing)?(?: stack| chips)?"
)
KIND = Arg(EVENT, "pko", "The kind of tournament", chat_only=True, repeatable=True)


def prizes_of(pay: Prizes | None, players: int) -> tuple[tuple[float, ...], str]:
    """The prizes and their unit: a currency sign, a percent sign or none."""
    if not pay:
        return (), ""
    units = {prize.unit for prize in pay.amounts} - {""}
    if len(units) > 1 or "bb" in units:
        raise PokerError("Give every prize in the same unit: all money, or all percentages")
    prizes = tuple(prize.value for prize in pay.amounts)
    if "%" in units and sum(prizes) > 100.5:
        raise PokerError(f"The prizes add up to {sum(prizes):g}% of the prize pool")
    return prizes[:players] if pay.by_place else prizes, "".join(units)


def field_of(left: int | None, average: float | None, stacks: Sequence[float]) -> Field:
    """Those at the other tables, from how many are left and their average stack."""
    if not left:
        if average is not None:
            raise PokerError("The average is for the other tables. Say how many players are left, as in 46 left")
        return NO_FIELD
    if left < len(stacks):
        raise PokerError(f"{left} left is fewer than the {len(stacks)} who are seated")
    if average == 0:
        raise PokerError("The average stack must be above zero")
    return Field(left - len(stacks), average or sum(stacks) / len(stacks)) if left > len(stacks) else NO_FIELD


@dataclass(frozen=True)
class FieldAndBounties(OptionGroup):
    left: Annotated[int | None, LEFT_IN] = None
    average: Annotated[Amount | None, AVERAGE_STACK] = None
    bounty: Annotated[Amount | None, BOUNTY] = None
    bounties: Annotated[tuple[Amount, ...], EACH_BOUNTY] = ()
    buyin: Annotated[Amount | None, BUY_IN] = None
    start: Annotated[Amount | None, START] = None


@dataclass(frozen=True)
class EventOptions(FieldAndBounties):
    kind: Annotated[tuple[str, ...], KIND] = ()

    def played_for(self, table: Table, pay: Prizes | None, blinds: Blinds | None) -> Table:
        """The table with its prizes, field and bounties."""
        if not pay and (self.left or "prizes" in self.kind):
            raise PokerError("That changes the answer, and needs the prizes: 46 left pay 1000 600 400 100x42")
        average = in_blinds(self.average, blinds) if self.average else None
        field = field_of(self.left, average, table.stacks)
        prizes, unit = prizes_of(pay, table.players + field.players)
        table = replace(table, prizes=prizes, field=field)
        return replace(table, bounties=self._bounties(table, unit, blinds))

    def _bounties(self, table: Table, prize_unit: str, blinds: Blinds | None) -> tuple[float, ...]:
        if self.bounty and self.bounties:
            raise PokerError("Give one bounty for everyone or a list of bounties, not both")
        if not (given := self.bounties or ((self.bounty,) * table.players if self.bounty else ())):
            if "bounties" in self.kind or self.buyin or self.start:
                raise PokerError(
                    "Bounties change the answer. Give one: bounty 5bb, or bounty $25 buyin $100 start 10000"
                )
            return ()
        if len(given) != table.players:
            raise PokerError(f"You gave {len(given)} bounties for {table.players} players")
        if len(units := {one.unit for one in given} - {""}) > 1 or "%" in units:
            raise PokerError("Give every bounty in one unit: big blinds, chips or money")
        each = self._blinds_each("".join(units), table, prize_unit, blinds)
        if max(found := tuple(one.value * each for one in given)) > MOST_BOUNTY:
            raise PokerError(f"A bounty may be worth up to {MOST_BOUNTY:,}bb. If it is in chips, add the blinds")
        return found if any(found) else ()

    def _blinds_each(self, unit: str, table: Table, prize_unit: str, blinds: Blinds | None) -> float:
        if unit == "bb" or not (unit or self.buyin or self.start):
            return in_blinds(Amount(1, unit), blinds)
        if self.buyin and self.start:
            if not self.buyin.value or not (blinds or self.start.unit == "bb"):
                raise PokerError("A bounty in money needs a buy-in above zero and the blinds, as in blinds 250/500")
            return in_blinds(self.start, blinds) / self.buyin.value
        if table.prizes and prize_unit == unit != "":
            return 1 / valuation(table).per_blind
        raise PokerError("To turn a bounty into chips I need both: buyin $100 start 10000. Or give it in big blinds")


def in_blinds(amount: Amount, blinds: Blinds | None) -> float:
    if amount.unit == "%":
        return amount.value / 100
    return amount.value if amount.unit == "bb" or not blinds else amount.value / blinds.big
