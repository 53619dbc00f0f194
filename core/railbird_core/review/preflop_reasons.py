"""The figures that decide a verdict before the flop. Some of them serve after it too."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from railbird_core.cards import CLASS_SIZE, CLASSES, Hand
from railbird_core.game.actions import Action, Move
from railbird_core.game.state import DUST, HandState, PlayedAction
from railbird_core.game.table import Table
from railbird_core.policy.strategy import Strategy
from railbird_core.ranges import Range
from railbird_core.review.verdicts import Verdict
from railbird_core.tournament.payoffs import payoffs, winning

CLEAR_PREMIUM = 0.02  # of equity
SELDOM_HELD = 0.05  # of how often the likeliest hand is here


class Width(NamedTuple):
    seat: int  # of the last raiser
    share: float  # of all hands
    behind: int  # players who are still to act


class Standing(NamedTuple):
    """Shares of the hero's range here."""

    above: float  # that ranks above the hand
    plays: float  # that does not fold or, where nobody can, that bets
    may_fold: bool


class Realisation(NamedTuple):
    """What a call is worth if the hand is checked down, and with the betting to come."""

    at_showdown: float
    with_betting: float
    is_in_position: bool


class Premium(NamedTuple):
    """The equity that an all-in against the bettor needs."""

    for_chips: float
    really: float


class Family(NamedTuple):
    """The hands like this one, such as the pairs or the offsuit aces, by what each does most."""

    hand: Hand
    plays: tuple[tuple[PlayedAction, Range], ...]


def realisation_of(call: PlayedAction, ev: float, share: float) -> Realisation | None:
    """None unless the call closes the betting with chips behind."""
    after = call.state.forced(call.action)
    if after.waiting or sum(after.behind[seat] > DUST for seat in after.live) < 2:
        return None
    is_last = max(after.live, key=after.order_after_flop.index) == call.seat
    return Realisation(share * (call.pot + call.to_call) - call.to_call, ev, is_last)


def premium_of(table: Table, state: HandState) -> Premium | None:
    """What prizes and bounties do to the price of playing for stacks with the last bettor, if that is much."""
    hero = state.waiting[0]
    rival = max((seat for seat in state.live if seat != hero), key=state.bets.__getitem__)
    if not (table.prizes or table.bounties):
        return None
    alone = replace(state, live=tuple(seat for seat in state.live if seat in (hero, rival)))
    shoved = alone.forced(Action(rival, Move.ALL_IN)).forced(Action(hero, Move.CALL))
    endings = [winning(shoved, hero), winning(shoved, rival), winning(replace(alone, live=(rival,)), rival)]
    needs = []
    for played_for in (replace(table, prizes=(), bounties=()), table):
        win, loss, fold = payoffs(played_for, endings)[:, hero].tolist()
        needs.append((fold - loss) / max(win - loss, DUST))
    return Premium(*needs) if abs(needs[1] - needs[0]) >= CLEAR_PREMIUM else None


def reasons_before_flop(
    strategy: Strategy, verdict: Verdict, hand: Hand, share: float | None, table: Table
) -> list[Width | Standing | Realisation | Premium | Family]:
    """`share` is the hand's equity against those who have come in."""
    first, *others = strategy.choices
    state = first.state
    raiser = max((seat for seat in strategy.ranges if seat != first.seat), key=state.bets.__getitem__, default=None)
    found: list[Width | Standing | Realisation | Premium | None] = []
    if raiser is not None and state.level > table.opening.level:
        behind = sum(state.answered[seat] is None for seat in state.waiting[1:])
        found += [premium_of(table, state), Width(raiser, strategy.ranges[raiser].share, behind)]
        if share is not None and others and others[0].move is Move.CALL and not (table.prizes or table.bounties):
            realised = realisation_of(others[0], verdict.evs[1], share)
            found.append(realised if realised and (realised.at_showdown > 0) != (realised.with_betting > 0) else None)
    found.append(standing_of(strategy, hand) if others else None)
    return [*[reason for reason in found if reason][:2], _family(strategy, hand)]


def standing_of(strategy: Strategy, hand: Hand) -> Standing:
    """By what each hand is worth if it does not fold."""
    may_fold = strategy.choices[0].move is Move.FOLD
    worth = strategy.evs[int(may_fold) :].max(axis=0)
    combos = strategy.weights * CLASS_SIZE if strategy.is_by_class else strategy.weights
    own = worth[hand.cell if strategy.is_by_class else hand.combos[0]]
    above = combos @ ((np.sign(worth - own) + 1) / 2) / combos.sum()
    return Standing(float(above), float(strategy.range_shares[1:].sum()), may_fold)


def _family(strategy: Strategy, hand: Hand) -> Family:
    own = Hand.of_class(hand.cell)
    classes = map(Hand.of_class, range(CLASSES))
    is_like = np.array(
        [
            one.paired if own.paired else (one.high, one.suited) == (own.high, own.suited) and not one.paired
            for one in classes
        ]
    )
    is_like &= strategy.weights >= SELDOM_HELD * strategy.weights.max()
    is_like[hand.cell] = True
    usual = np.array([Verdict.usual_choice(strategy.choices, mix) for mix in strategy.shares.T.tolist()])
    plays = ((choice, is_like & (usual == place)) for place, choice in enumerate(strategy.choices))
    return Family(
        own, tuple((choice, Range.of_classes(cells.astype(float))) for choice, cells in plays if cells.any())[::-1]
    )
