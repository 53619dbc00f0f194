"""The figures that decide a verdict after the flop. `explain` puts them into words."""

from typing import NamedTuple

import numpy as np

from railbird_core.arrays import Floats
from railbird_core.cards import Cards, Hand
from railbird_core.evaluator import strengths
from railbird_core.game.actions import Move
from railbird_core.game.spot import Spot
from railbird_core.game.state import FLOP, RIVER, HandState, PlayedAction
from railbird_core.game.table import Table
from railbird_core.policy.strategy import Strategy
from railbird_core.postflop.breakdown import side_by_side
from railbird_core.postflop.hits import hits
from railbird_core.postflop.kinds import HAND_KINDS, HandKind, kinds_on, mixes_by_kind, shares_by_kind
from railbird_core.ranges import Range, unblocked
from railbird_core.review.preflop_reasons import (
    Family,
    Premium,
    Realisation,
    Standing,
    Width,
    premium_of,
    realisation_of,
    standing_of,
)
from railbird_core.review.verdicts import Verdict
from railbird_core.showdown.equity import equity

MOST_REASONS = 3
CLEAR_BLOCKER = 0.06  # how much more of one part of a range a hand must block than of the other
NEARLY_ALL = 0.75
CLEAR_LEAD = 0.055  # in equity, past a half
CLEAR_NUTS = 0.04
SELDOM_BETS = 0.12  # of a range
COMMON_KIND = 0.06  # of a range


class BetMet(NamedTuple):
    """How a bet is met. Shares are of the range of the first who must answer, and better means ahead now."""

    choice: PlayedAction
    edge: float  # what it is worth beyond the best choice that is no bet
    is_right: bool  # it is advised, or is no mistake
    says_loss: bool  # it is wrong, and the verdict has not given its cost already
    is_draw: bool
    seat: int
    worse_calls: float
    better_calls: float
    better_folds: float
    calling_kind: HandKind | None  # the commonest among the worse hands that call
    folding_kind: HandKind | None  # and among the better hands that fold
    all_fold: float
    break_even: float  # the folds that a bet with no equity needs
    denied: float  # the equity of the worse hands that fold, as a share of the pot


class BetterSize(NamedTuple):
    """Where the bet was right and its size was not. Pairs are of the size that was used and the better one."""

    choice: PlayedAction
    gain: float
    all_fold: tuple[float, float]


class BetFaced(NamedTuple):
    seat: int
    kinds: dict[HandKind, float]
    beaten: float  # the share of that range that the hand is ahead of now, with half of the ties
    needed: float
    equity: float | None  # where cards are to come
    is_multiway: bool


class Blockers(NamedTuple):
    """The shares that the hand takes away: of the hands that are good for it to meet, and of those that are bad."""

    is_bet: bool  # then the good ones fold. Otherwise they are the ones that it beats
    good: float
    bad: float


class BoardEdge(NamedTuple):
    seat: int  # the opponent
    equity: float  # of the hero's whole range
    nuts: float
    their_nuts: float
    bets: float  # how much of that range does


class KindRule(NamedTuple):
    """How the hand's own kind plays, and the commonest kind that plays otherwise. Each is a move and its frequency."""

    plays: tuple[tuple[HandKind, PlayedAction, float], ...]
    exception: PlayedAction | None  # what this very hand does, if that is not what most of its kind do


Reason = (
    BetMet | BetterSize | BetFaced | Blockers | BoardEdge | KindRule | Standing | Realisation | Premium | Width | Family
)


def reasons_after_flop(strategy: Strategy, verdict: Verdict, hand: Hand, board: Cards, table: Table) -> list[Reason]:
    """The one to three that matter most, with the rule for next time last."""
    state = strategy.choices[0].state
    pick = _bet_in_question(verdict)
    met = _bet_met(strategy, verdict, pick, hand, board) if pick in strategy.answers else None
    found: list[Reason | None]
    if state.to_call(state.waiting[0]):
        faced = _bet_faced(strategy, hand, board)
        is_raised = pick in (verdict.taken, verdict.advice)
        found = [faced, met if is_raised else None, premium_of(table, state)]
        found += [_realised(strategy, verdict, hand, board), _blockers_of_call(strategy, hand, board)]
    else:
        is_bluff = met is not None and state.street == RIVER and met.worse_calls < met.better_folds
        found = [met, _blockers_of_bet(strategy, pick, hand) if is_bluff else None, _board_edge(strategy, board)]
        if strategy.range_shares[0] > 1 - SELDOM_BETS:  # then it is the range that checks, whatever the hand
            found = [found[2] or standing_of(strategy, hand), met]
    found += [standing_of(strategy, hand)] * (len(found) > 2)
    found.insert(1, _better_size(strategy, verdict))
    return [*[reason for reason in found if reason][: MOST_REASONS - 1], _kind_rule(strategy, verdict, hand, board)]


def _better_size(strategy: Strategy, verdict: Verdict) -> BetterSize | None:
    taken = verdict.taken
    advice = verdict.advice
    if taken is None or not ({taken, advice} <= strategy.answers.keys() and verdict.costs[taken]):
        return None
    all_fold = (strategy.answers[taken].all_fold, strategy.answers[advice].all_fold)
    return BetterSize(verdict.choices[advice], verdict.evs[advice] - verdict.evs[taken], all_fold)


def _bet_in_question(verdict: Verdict) -> int:
    """The bet that was made, or else the one that is advised, or else the best."""
    bets = [place for place, choice in enumerate(verdict.choices) if choice.move is Move.RAISE]
    named = [place for place in (verdict.taken, verdict.advice) if place is not None and place in bets]
    return named[0] if named else max(bets, key=verdict.evs.__getitem__, default=-1)


def bettor(state: HandState) -> int:
    """The last of the others to have bet or raised, or with no bet, the next to act."""
    hero = state.waiting[0]
    place = state.live.index(hero)
    return max(state.live[place + 1 :] + state.live[:place], key=state.bets.__getitem__)


def _held(strategy: Strategy, seat: int, hand: Hand, board: Cards) -> Floats:
    """By combo: an opponent's range without the hero's cards. It adds up to 1, unless nothing is left."""
    weights = strategy.ranges[seat].without(board + hand.cards).weights
    return np.asarray(weights / (weights.sum() or 1))


def _ahead(hand: Hand, board: Cards) -> Floats:
    """By combo: 1 where the hand is ahead of it now, and a half where they are level."""
    strength = strengths(board).astype(float)
    return np.asarray((np.sign(strength[hand.combos[0]] - strength) + 1) / 2)


def _commonest(weights: Floats, board: Cards) -> HandKind | None:
    shares = shares_by_kind(weights, board)
    return max(shares, key=shares.__getitem__, default=None)


def _equity(hand: Hand, theirs: Floats, board: Cards) -> float:
    return equity(Spot.showdown([Range.of_hand(hand), Range(theirs / theirs.max())], board)).shares[0].equity


def _bet_met(strategy: Strategy, verdict: Verdict, pick: int, hand: Hand, board: Cards) -> BetMet | None:
    seat, folds, all_fold = strategy.answers[pick]
    theirs = _held(strategy, seat, hand, board)
    if not theirs.any():
        return None
    ahead = _ahead(hand, board)
    choice = strategy.choices[pick]
    risked = choice.to - choice.state.bets[choice.seat]
    worse_folds = theirs * folds * (ahead == 1)
    worse_calls = theirs * (1 - folds) * (ahead == 1)
    better_folds = theirs * folds * (ahead == 0)
    has_outs = len(board) < 5 and worse_folds.sum() > 0.01
    first_folds = strategy.ranges[seat].weights @ folds / strategy.ranges[seat].weights.sum()
    others_fold = min(all_fold / max(first_folds, 1e-9), 1.0) if len(choice.state.live) > 2 else 1.0
    passive = max(ev for ev, one in zip(verdict.evs, verdict.choices, strict=True) if one.move is not Move.RAISE)
    edge = verdict.evs[pick] - passive
    is_right = edge >= 0 or not verdict.loss_of(pick)
    draws = hits(board).draws
    return BetMet(
        choice=choice,
        edge=edge,
        is_right=is_right,
        says_loss=not is_right and edge < -0.005 and pick != verdict.taken,
        is_draw=len(board) < 5 and any(draws[name][hand.combos[0]] for name in ("flush_draw", "open_ended", "gutshot")),
        seat=seat,
        worse_calls=float(worse_calls.sum()),
        better_calls=float(theirs @ ((1 - folds) * (ahead == 0))),
        better_folds=float(better_folds.sum()),
        calling_kind=_commonest(worse_calls, board),
        folding_kind=_commonest(better_folds, board),
        all_fold=float(theirs @ folds * others_fold),
        break_even=risked / (risked + choice.pot),
        denied=float(worse_folds.sum() * (1 - _equity(hand, worse_folds, board))) if has_outs else 0.0,
    )


def _bet_faced(strategy: Strategy, hand: Hand, board: Cards) -> BetFaced | None:
    call = strategy.choices[1]
    seat = bettor(call.state)
    theirs = _held(strategy, seat, hand, board)
    if not theirs.any():
        return None
    needed = call.to_call / (call.pot + call.to_call)
    return BetFaced(
        seat,
        shares_by_kind(theirs, board),
        float(theirs @ _ahead(hand, board)),
        needed,
        _equity(hand, theirs, board) if len(board) < 5 else None,
        len(call.state.live) > 2,
    )


def _realised(strategy: Strategy, verdict: Verdict, hand: Hand, board: Cards) -> Realisation | None:
    """Where later betting turns the answer that the price alone would give."""
    call = strategy.choices[1]
    theirs = _held(strategy, bettor(call.state), hand, board)
    if len(board) == 5 or len(call.state.live) > 2 or not theirs.any():
        return None
    found = realisation_of(call, verdict.evs[1], _equity(hand, theirs, board))
    return found if found and (found.at_showdown > 0) != (found.with_betting > 0) else None


def _blocked(hand: Hand, weights: Floats) -> float:
    return float(1 - unblocked(weights)[hand.combos].mean() / weights.sum())


def _blockers(hand: Hand, weights: Floats, is_good: Floats, is_bet: bool) -> Blockers | None:
    parts = (weights * is_good, weights * (1 - is_good))
    if min(part.sum() for part in parts) < COMMON_KIND * weights.sum():
        return None
    good, bad = (_blocked(hand, part) for part in parts)
    if max(good, bad) > NEARLY_ALL:  # then the range's own figures say it
        return None
    return Blockers(is_bet, good, bad) if abs(good - bad) >= CLEAR_BLOCKER else None


def _blockers_of_call(strategy: Strategy, hand: Hand, board: Cards) -> Blockers | None:
    weights = strategy.ranges[bettor(strategy.choices[0].state)].weights
    return _blockers(hand, weights, _ahead(hand, board), is_bet=False) if len(board) == 5 else None


def _blockers_of_bet(strategy: Strategy, pick: int, hand: Hand) -> Blockers | None:
    answer = strategy.answers[pick]
    return _blockers(hand, strategy.ranges[answer.seat].weights, answer.folds, is_bet=True)


def _board_edge(strategy: Strategy, board: Cards) -> BoardEdge | None:
    state = strategy.choices[0].state
    if state.street != FLOP or len(state.live) > 2:
        return None
    seat = bettor(state)
    own, theirs = side_by_side(Spot.showdown([strategy.ranges[state.waiting[0]], strategy.ranges[seat]], board))
    if abs(own.equity - 0.5) < CLEAR_LEAD and abs(own.nuts - theirs.nuts) < CLEAR_NUTS:
        return None
    return BoardEdge(seat, own.equity, own.nuts, theirs.nuts, float(strategy.range_shares[1:].sum()))


def _kind_rule(strategy: Strategy, verdict: Verdict, hand: Hand, board: Cards) -> KindRule:
    weights = strategy.weights.copy()
    weights[hand.combos] += 1e-9
    shares = shares_by_kind(weights, board)
    own = HAND_KINDS[kinds_on(board)[hand.combos[0]]]
    plays = {}
    for kind, mix in mixes_by_kind(strategy.shares, weights, board).items():
        by_move = {
            choice: mix[[one.move is choice.move for one in strategy.choices]].sum() for choice in strategy.choices
        }
        usual = max(by_move, key=by_move.__getitem__)
        plays[kind] = (kind, usual, float(by_move[usual]))
    others = [kind for kind in plays if plays[kind][1].move is not plays[own][1].move and shares[kind] >= COMMON_KIND]
    nearest = sorted(others, key=lambda kind: abs(HAND_KINDS.index(kind) - HAND_KINDS.index(own)))[:1]
    advised = verdict.choices[verdict.usual_choice(verdict.choices, verdict.shares)]
    return KindRule(
        tuple(plays[kind] for kind in (own, *nearest)), None if advised.move is plays[own][1].move else advised
    )
