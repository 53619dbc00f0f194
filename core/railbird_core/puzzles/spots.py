"""Dealing a spot that fits a filter. Two players get there by the solver's own play, and the others fold."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from railbird_core.errors import PokerError
from railbird_core.game.actions import Action, Deal, Move
from railbird_core.game.seats import seat_number, usual_table_size
from railbird_core.game.spot import Spot
from railbird_core.game.state import DUST, FLOP, PREFLOP, RIVER, TURN, PlayedAction
from railbird_core.game.styles import Style
from railbird_core.game.table import Table
from railbird_core.policy.brief import Brief
from railbird_core.policy.choosing import strategy_for
from railbird_core.policy.solves import Solves
from railbird_core.policy.strategy import Strategy
from railbird_core.puzzles.puzzle import deal
from railbird_core.review.situations import BARRELS, LEADS, Situation, SpotFilter, raisers_on, situation_at, streets_of

USUAL_DEPTH = 100.0
SHOVING_DEPTH = 15.0
# The least share of a range that takes each action on the way: as a rule, and where nothing else fits.
USUAL = 0.06
RARE = 0.005
MOST_SEATINGS = 120  # that are tried. They cost no solve after the flop
MOST_FLOPS = 12
STYLED_HASTE = 2.5  # a type of player takes two solves, and someone is waiting for their move
LINES_ON_A_STREET = 12
STREET_WEIGHTS = {PREFLOP: 8, FLOP: 5, TURN: 3, RIVER: 2}
RAISE_WEIGHTS = {0: 0, 1: 3, 2: 1, 3: 0}  # of the pots that see a flop

Line = tuple[Move, ...]  # the two players' moves in turn
# What comes before the hero's decision, and how often each is drawn when none is asked for.
PREFLOP_LINES: dict[Situation, tuple[Line, int]] = {
    Situation.FIRST_IN: ((), 4),
    Situation.FACING_LIMPS: ((Move.CALL,), 0),
    Situation.BLIND_DEFENCE: ((Move.RAISE,), 4),
    Situation.FACING_OPENS: ((Move.RAISE,), 4),
    Situation.FACING_THREE_BETS: ((Move.RAISE,) * 2, 4),
    Situation.FACING_FOUR_BETS: ((Move.RAISE,) * 3, 1),
    Situation.FACING_SHOVES: ((Move.ALL_IN,), 0),
}
FIRST_DECISIONS = (Situation.FIRST_IN, Situation.BLIND_DEFENCE, Situation.FACING_OPENS, Situation.FACING_SHOVES)


class DealtSpot(NamedTuple):
    spot: Spot  # the hero is to act, and has no cards yet
    villain: int
    strategy: Strategy


def brief_for(villain: int, style: Style | None, solves: Solves) -> Brief:
    """For a hand that is played with the solver's own sizes."""
    if not style:
        return Brief(has_usual_sizes=True, solves=solves)
    hasty = replace(solves, haste=max(solves.haste, STYLED_HASTE))
    return Brief(styles=((villain, style),), has_usual_sizes=True, solves=hasty)


def action_of(choice: PlayedAction) -> Action:
    """A solver's choice as a player would make it, in tenths or quarters of a big blind after the flop."""
    if choice.move is not Move.RAISE:
        return Action(choice.seat, choice.move)
    to = round(choice.to, 2)
    if choice.street and not (4 * to).is_integer():
        to = round(choice.to, 1)
    # Cut to the shorter stack, a raise can be under the legal least.
    if choice.is_shove or to >= choice.state.effective_most(choice.seat):
        return Action(choice.seat, Move.ALL_IN)
    return Action(choice.seat, Move.RAISE, to)


def without_bystanders(spot: Spot, players: Sequence[int]) -> Spot:
    """The others fold, or check if that is free, until it is one of the players' turn or nobody's."""
    while (seat := spot.state.to_act) is not None and seat not in players:
        spot = spot.after(Action(seat, Move.FOLD if spot.state.to_call(seat) > DUST else Move.CHECK))
    return spot


def dealt_spot(
    wanted: SpotFilter, random: Random, solves: Solves, style: Style | None = None, from_the_start: bool = False
) -> DealtSpot:
    """`from_the_start` asks for the hero's first decision, unless the filter names a later one."""
    table = _table(wanted)
    flops = 0
    for tried in range(MOST_SEATINGS):
        # Once the usual ways have had their chance, a rare one will do.
        is_strict = tried < MOST_SEATINGS / 2 and flops < MOST_FLOPS / 4
        street, situation, line = _drawn(wanted, random, from_the_start, is_strict)
        hero, villain = _seats(wanted, table.players, random)
        order = table.order_after_flop
        if wanted.in_position not in (None, order.index(hero) > order.index(villain)):
            continue
        walk = _Walk(
            hero, villain, street, situation, USUAL if is_strict else RARE, brief_for(villain, style, solves), random
        )
        if not (spot := walk.before_the_flop(Spot(table, hero), line)):
            continue
        if found := walk.after_the_flop(spot) if street else spot:
            return DealtSpot(found, villain, strategy_for(found, walk.brief))
        flops += 1
        if flops == MOST_FLOPS:
            break
    raise PokerError(f'I could deal no spot that fits "{wanted.text}". Try other seats, or deeper stacks')


def _table(wanted: SpotFilter) -> Table:
    players = wanted.players or max(usual_table_size([wanted.seat, wanted.versus]), 6)
    depth = wanted.depth or (SHOVING_DEPTH if wanted.situation is Situation.FACING_SHOVES else USUAL_DEPTH)
    return Table((float(depth),) * players, big_blind_ante=float(wanted.has_ante))


def _seats(wanted: SpotFilter, players: int, random: Random) -> tuple[int, int]:
    hero, villain = (
        seat_number(name, players) if name else random.randrange(players) for name in (wanted.seat, wanted.versus)
    )
    return hero, villain


def _drawn(
    wanted: SpotFilter, random: Random, from_the_start: bool, is_strict: bool
) -> tuple[int, Situation | None, Line]:
    """The street of the hero's decision, its situation if that matters, and the line before the flop."""
    situation = wanted.situation
    streets = [
        street for street in (streets_of(situation) if situation else STREET_WEIGHTS) if wanted.street in (None, street)
    ]
    if not streets:
        raise PokerError(f'No spot is both "{situation}" and on that street')
    if wanted.raises is not None and len(streets) > 1:  # a kind of pot is one that sees a flop
        streets = [street for street in streets if street != PREFLOP]
    street = streets[0] if from_the_start else random.choices(streets, [STREET_WEIGHTS[one] for one in streets])[0]
    if street:
        raises = wanted.raises
        if raises is None:
            [raises] = random.choices([*RAISE_WEIGHTS], [weight + (not is_strict) for weight in RAISE_WEIGHTS.values()])
        return street, situation, (*[Move.RAISE] * raises, Move.CALL) if raises else (Move.CALL, Move.CHECK)
    if not situation:
        options = FIRST_DECISIONS if from_the_start and wanted.raises is None else tuple(PREFLOP_LINES)
        options = tuple(one for one in options if wanted.raises in (None, PREFLOP_LINES[one][0].count(Move.RAISE)))
        [situation] = random.choices(options, [PREFLOP_LINES[one][1] + (not is_strict) for one in options])
    if situation is Situation.FACING_SHOVES and not is_strict and random.random() < 0.5:
        return PREFLOP, situation, (Move.RAISE, Move.ALL_IN)  # the only way for the earlier seat to face one
    return PREFLOP, situation, PREFLOP_LINES[situation][0]


@dataclass(frozen=True)
class _Walk:
    """One try at playing up to a decision of the hero's."""

    hero: int
    villain: int
    street: int
    situation: Situation | None
    least_share: float
    brief: Brief
    random: Random

    def before_the_flop(self, spot: Spot, line: Line) -> Spot | None:
        """The spot after a line, or None if these seats don't play it or it does not lead where it should."""
        players = (self.hero, self.villain)
        if self.hero == self.villain or (not self.street and (self.hero < self.villain) == len(line) % 2):
            return None
        for move in line:
            spot = without_bystanders(spot, players)
            if spot.state.to_act is None or not (action := self._making(spot, move)):
                return None
            spot = spot.after(action)
        spot = without_bystanders(spot, players)
        if not self.street:
            return spot if self._has_arrived(spot) else None
        return spot if len(spot.state.live) == 2 and self._may_deal(spot) else None

    def _making(self, spot: Spot, move: Move) -> Action | None:
        seat = spot.state.waiting[0]
        # Balanced play has few limps and few deep shoves, so these are taken with people's ranges.
        if move is Move.ALL_IN or (move is Move.CALL and not raisers_on(PREFLOP, spot.actions)):
            return Action(seat, move) if spot.state.to_call(seat) else None
        strategy = self._strategy(spot)
        for choice, share in zip(strategy.choices, strategy.range_shares, strict=True):
            if choice.move is move and not choice.is_shove and (share >= USUAL or self.least_share < USUAL):
                return action_of(choice)
        return None

    def after_the_flop(self, spot: Spot) -> Spot | None:
        """Each street is dealt once, and its lines are drawn until one fits."""
        while spot.state.street < self.street:
            start = spot.after(Deal(deal(self.random, 1 if spot.board else 3, spot.board)))
            if not (ended := next(filter(None, (self._along(start) for _ in range(LINES_ON_A_STREET))), None)):
                return None
            spot = ended
        return spot

    def _along(self, spot: Spot) -> Spot | None:
        """A random line through one street: to its end, or on the last street to one of the hero's decisions."""
        found = []
        while spot.state.waiting and not (self._has_arrived(spot) and self.situation):
            if self._has_arrived(spot):
                found.append(spot)
            strategy = self._strategy(spot)
            shares = [
                share if share >= self.least_share and _goes_on(choice) else 0.0
                for choice, share in zip(strategy.choices, strategy.range_shares.tolist(), strict=True)
            ]
            if not any(shares):
                break
            # Evened out, so that a rarer line does not need many tries.
            [choice] = self.random.choices(strategy.choices, [share**0.5 for share in shares])
            spot = spot.after(action_of(choice))
        if spot.state.street < self.street:
            return spot if self._may_deal(spot) else None
        return spot if self._has_arrived(spot) else found[-1] if found else None

    def _strategy(self, spot: Spot) -> Strategy:
        return strategy_for(replace(spot, hero=spot.state.waiting[0]), self.brief)

    def _has_arrived(self, spot: Spot) -> bool:
        state = spot.state
        is_turn = state.street == self.street and state.to_act == self.hero
        return is_turn and self.situation in (None, situation_at(spot.actions, state, self.hero))

    def _may_deal(self, spot: Spot) -> bool:
        """Whether the betting is over, with the lead where the situation on the next street needs it."""
        state = spot.state
        if state.waiting:
            return False
        if state.street + 1 < self.street:
            return True
        leader = raisers_on(state.street, spot.actions)[-1:]
        if self.situation in (Situation.FACING_CBETS, Situation.FACING_FLOP_BETS):
            return (leader == [self.villain]) == (self.situation is Situation.FACING_CBETS)
        if self.situation in (BARRELS[self.street], LEADS[self.street]):
            return (leader == [self.hero]) == (self.situation is BARRELS[self.street])
        return True


def _goes_on(choice: PlayedAction) -> bool:
    """Whether there can be more betting after it."""
    return choice.move is not Move.FOLD and not choice.all_in and not choice.is_shove
