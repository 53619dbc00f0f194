"""The options that say which chart is wanted, and the decision that they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Annotated

from railbird.framework.args import Arg, Role
from railbird.framework.cost import Cost
from railbird.options.common import PLAYERS, SEAT, VS
from railbird.options.event import PAY, FieldAndBounties
from railbird.options.reads import READS, seated_reads, styles_of
from railbird.options.stakes import ANTE, BLINDS, LIMPED, STACK, STACKS, TableOptions
from railbird_core.charts.chart import shipped_charts
from railbird_core.charts.lines import spot_of
from railbird_core.charts.meetings import usual_opener
from railbird_core.charts.rules import CASH_DEPTH, USUAL_RAKE, Rules, require_chartable
from railbird_core.charts.spots import ChartSpot
from railbird_core.errors import PokerError
from railbird_core.game.actions import Move
from railbird_core.game.named_actions import RAISE_ACTS, Act, NamedAction
from railbird_core.game.rake import NO_RAKE, Rake
from railbird_core.game.seats import seat_names, seat_number, usual_table_size
from railbird_core.game.styles import LIVE_OPEN, POOLS
from railbird_core.game.table import Table
from railbird_grammar.amounts import Amount
from railbird_grammar.elements import building, word
from railbird_grammar.preflop import (
    ALL_IN_ONLY,
    OTHERS,
    OWN_ACT,
    RAKE,
    SAID_OF_RAKE,
    SAID_TO_ACT,
    STRADDLE,
    STRADDLE_OPTION,
    ActionWords,
    RakeTaken,
    Straddle,
)
from railbird_grammar.prizes import Prizes
from railbird_grammar.styles import SaidRead
from railbird_grammar.table import Ante, Blinds, Limpers

USUAL_DEPTH = 100.0
CHART_FILLER = (
    r"(?:it )?fold(?:s|ed)(?: a?round)? to(?: me| us)?|first (?:in|to act)|unopened|ranges?|charts?|gto|cash|hands"
    r"|strategy|play"
)
# From these sizes up, a sum of big blinds after an action is the stack, unless one is given apart.
LIKE_A_STACK = {None: 10, Act.OPEN: 10, Act.RAISE: 15, Act.THREE_BET: 20, Act.FOUR_BET: 40, Act.FIVE_BET: 75}

DEPTH = replace(
    STACK,
    usage="100bb",
    help="Everyone's stack: 2 to 500 big blinds (default 100)",
    suggestions=("20", "40", "100", "200"),
)
ANTES = replace(
    ANTE,
    in_chat=ANTE.in_chat | building(word("mtts?|tourney|tournaments?"), lambda: Ante(None, from_big_blind=True)),
)
OWN = Arg(
    OWN_ACT,
    "open SIZE",
    "What you have done, or the size that you raise to: open 2.5bb",
    repeatable=True,
    suggestions=("open 2.5bb", "open 3x", "3bet", "limp"),
)
AGAINST = Arg(
    OTHERS,
    "vs SEAT ACTION [SIZE]",
    "What the others did: btn open 2.5bb, co open and btn call, sb 3bet 11bb",
    f"{VS}|facing",
    keyword_optional=True,
    in_chat=SAID_TO_ACT,
    repeatable=True,
    suggestions=("btn open", "co open", "co open and btn call", "bb 3bet", "sb limp"),
    role=Role.VILLAIN,
)
RAKED = Arg(
    RAKE,
    "rake R% cap C",
    "The rake: 5% cap 3bb, or 0",
    "rake",
    keyword_optional=True,
    in_chat=SAID_OF_RAKE,
    suggestions=("0", "5% cap 3bb"),
)
STRADDLED = Arg(
    STRADDLE_OPTION,
    "straddle [SEAT] [SIZE]",
    "A straddle: utg, btn or btn 3bb",
    in_chat=STRADDLE,
    suggestions=("utg", "btn"),
)
ONLY = Arg(ALL_IN_ONLY, "all-in only", "Allow no raise but all-in", suggestions=("all-in only",))


@dataclass(frozen=True, kw_only=True)
class ChartOptions(FieldAndBounties):
    seat: Annotated[str | None, SEAT] = None
    action: Annotated[tuple[ActionWords, ...], OWN] = ()
    limpers: Annotated[Limpers | None, LIMPED] = None
    vs: Annotated[tuple[ActionWords, ...], AGAINST] = ()
    players: Annotated[int | None, PLAYERS] = None
    stack: Annotated[Amount | None, DEPTH] = None
    ante: Annotated[Ante | None, ANTES] = None
    blinds: Annotated[Blinds | None, BLINDS] = None
    rake: Annotated[RakeTaken | None, RAKED] = None
    only: Annotated[bool, ONLY] = False
    stacks: Annotated[tuple[Amount, ...], STACKS] = ()
    straddle: Annotated[Straddle | None, STRADDLED] = None
    pay: Annotated[Prizes | None, replace(PAY, takes_prizes=False)] = None
    reads: Annotated[tuple[SaidRead, ...], READS] = ()

    @cached_property
    def _stakes(self) -> TableOptions:
        shared = {field.name for field in fields(TableOptions)} & vars(self).keys() - {"stack"}
        return TableOptions(**{name: getattr(self, name) for name in shared})

    @cached_property
    def _stack_like(self) -> ActionWords | None:
        """An action whose size is the stack: btn open 25bb, or btn shoves 12bb."""
        for told in () if self.stack or self.stacks else (*self.action, *self.vs):
            if told.size and told.act is Act.ALL_IN and told.size.amount.unit != "x":
                return told
            if told.size and not told.size.firm and told.size.amount.value >= LIKE_A_STACK.get(told.act, 10):
                return told
        return None

    @cached_property
    def rules(self) -> Rules:
        """The game that the options describe, without any reads."""
        stakes = self._stakes
        ante, big_blind_ante = stakes.antes()
        small_blind = self.blinds.small / self.blinds.big if self.blinds else 0.5
        table = self._with_straddle(Table(self._stacks(), ante, big_blind_ante, small_blind))
        table = stakes.played_for(table, self.pay, self.blinds)
        if not self.rake:
            return replace(Rules.usual(table), all_in_only=self.only)
        cap = stakes.in_blinds(self.rake.cap) if self.rake.cap else USUAL_RAKE.cap
        return Rules(replace(table, rake=Rake(self.rake.share, cap) if self.rake.share and cap else NO_RAKE), self.only)

    def _stacks(self) -> tuple[float, ...]:
        stakes = self._stakes
        named = [*(one.seat for one in self.vs if one.seat), *(self.limpers.seats if self.limpers else ())]
        players = stakes.given_players or usual_table_size([*named, self.seat or "BB"])
        if self.stacks:
            if self.stack:
                raise PokerError("Give one stack for everyone or a list of stacks, not both")
            stacks = list(map(stakes.in_blinds, self.stacks))
            require_chartable(sorted(stacks)[-2])
            return tuple(stacks)
        given = self.stack or (self._stack_like and self._stack_like.size and self._stack_like.size.amount)
        depth = stakes.in_blinds(given) if given else USUAL_DEPTH
        require_chartable(depth)
        stacks = [depth] * players
        for told in self.vs:  # an all-in's size is that player's stack
            if told.act is Act.ALL_IN and told.size and told.size.amount.unit != "x":
                size = min(depth, stakes.in_blinds(told.size.amount))
                for seat in [seat_number(told.seat, players)] if told.seat else range(players):
                    stacks[seat] = size
        return tuple(stacks)

    def _with_straddle(self, table: Table) -> Table:
        if not self.straddle:
            return table
        seat = seat_number(self.straddle.seat, table.players) if self.straddle.seat else 0
        size = self._stakes.in_blinds(self.straddle.size) if self.straddle.size else 2.0
        if seat >= table.players - 2:
            raise PokerError("A straddle comes from a seat that is not in the blinds")
        if not 2 <= size < table.stacks[seat]:
            raise PokerError(f"A straddle is from 2bb up to the stack, not {size:g}bb")
        return replace(table, extra_blinds=((seat, size),), straddler=seat)

    @cached_property
    def spot(self) -> ChartSpot:
        """The decision that the options describe."""
        players = self.rules.table.players
        if not (self.seat or self.vs or self.limpers):
            raise PokerError("Name your seat, as in btn, or bb vs co")
        hero = seat_number(self.seat, players) if self.seat else players - 1
        named_actions = [self._named_action(hero, told.act or Act.RAISE, told) for told in self.action] + self._limps(
            hero
        )
        for told in sorted(
            self.vs, key=lambda told: (not told.act, seat_number(told.seat, players) if told.seat else 0)
        ):
            seat = seat_number(told.seat, players) if told.seat else _usual_seat(told.act, hero, named_actions, players)
            if seat == hero:
                raise PokerError(f"You are {seat_names(players)[hero]}, so the other players have other seats")
            if not told.act and not named_actions and (hero, seat) == (players - 2, players - 1):
                continue  # blind against blind
            named_actions.append(self._named_action(seat, _act_of(told, seat, hero, named_actions), told))
        spot = spot_of(self.rules, hero, tuple(named_actions))
        names = {name: seat for seat, name in enumerate(seat_names(players))}
        others = [seat for seat in range(players) if seat != hero]
        entered = [seat for seat in others if seat in spot.stage.entered] or others
        pools = [read for read in self.reads if read.words in POOLS] or [SaidRead("", "live")] * _looks_live(spot)
        reads = seated_reads(pools, names, others) + seated_reads(
            [one for one in self.reads if one not in pools], names, entered
        )
        return replace(spot, rules=replace(spot.rules, styles=styles_of(reads))) if reads else spot

    def _limps(self, hero: int) -> list[NamedAction]:
        if not self.limpers:
            return []
        players = self.rules.table.players
        count = self.limpers.count
        order = self.rules.table.opening.live
        before = order[: order.index(hero)]
        unposted = [seat for seat in before if seat < players - 2]  # a limp from a blind is seldom what is meant
        likeliest = (unposted if len(unposted) >= count else before)[::-1][:count]
        seats = [seat_number(name, players) for name in self.limpers.seats] or likeliest
        if count > len(before):
            raise PokerError(f"With {players} players there is no room for {count} limpers before you. Add 9p")
        return [NamedAction(seat, Act.LIMP) for seat in seats]

    def _named_action(self, seat: int, act: Act, told: ActionWords) -> NamedAction:
        if not told.size or told is self._stack_like:
            return NamedAction(seat, act)
        amount = told.size.amount
        if amount.unit == "x":
            return NamedAction(seat, act, amount.value, "x")
        return NamedAction(seat, act, self._stakes.in_blinds(amount))

    @property
    def assumed(self) -> list[str]:
        """Each default that was taken, in words."""
        table = self.rules.table
        unsaid = {"you in the BB": self.seat}
        names = (
            []
            if all(one.seat for one in self.vs) and not (self.limpers and not self.limpers.seats)
            else ["their seats"]
        )
        given = {
            f"{table.players} players": self._stakes.given_players,
            f"{USUAL_DEPTH:g}bb": self.stack or self.stacks or self._stack_like,
            "no ante": self.ante or table.ante or table.big_blind_ante,
            "the rake": self.rake or table.rake == NO_RAKE,
        }
        return [what for what, said in (unsaid | given).items() if not said] + names


def _looks_live(spot: ChartSpot) -> bool:
    """Whether another player opened as large as only live players do."""
    first = next((one for one in spot.line if one.move is not Move.FOLD), None)
    is_cash = spot.rules.stack >= CASH_DEPTH and not spot.rules.table.prizes
    return bool(
        first and is_cash and first.seat != spot.stage.seat and first.to >= LIVE_OPEN * spot.rules.table.opening.level
    )


def _usual_seat(act: Act | None, hero: int, named_actions: Sequence[NamedAction], players: int) -> int:
    """For an action with no seat: a 3-bet is the big blind's, a call the last seat's before you."""
    came_in = any(named.seat == hero and named.act in (Act.OPEN, Act.LIMP) for named in named_actions)
    if hero < players - 1 and (act is Act.THREE_BET or (came_in and act is not Act.FOUR_BET)):
        return players - 1
    if act in (Act.CALL, Act.THREE_BET) and named_actions:
        return min(max(named.seat for named in named_actions) + 1, hero)
    return usual_opener(hero, players)


def _act_of(told: ActionWords, seat: int, hero: int, named_actions: Sequence[NamedAction]) -> Act:
    """A seat alone has opened, or called whoever did. After you, it can only have raised you."""
    raised = any(named.act in (*RAISE_ACTS[:1], Act.RAISE, Act.ALL_IN) and named.seat < seat for named in named_actions)
    if seat > hero and told.act in (None, Act.RAISE):
        return (
            Act.RAISE if any(named.seat == hero and named.act is Act.LIMP for named in named_actions) else Act.THREE_BET
        )
    if told.act:
        return told.act
    return Act.CALL if raised else Act.OPEN


def cost_of_chart(spot: ChartSpot) -> Cost:
    if shipped_charts(spot):
        return Cost.LOOK_UP
    is_long = len(spot.stages[spot.start].state.live) > 6 and (spot.rules.table.prizes or spot.rules.styles)
    return Cost.JOB if is_long else Cost.SOLVE
