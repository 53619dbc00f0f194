"""Measure the solver's "to showdown" figure that `leaks` gives, on players who fold too much.

Hands are played out by a hero who calls wherever the solver would fold, so what follows each fold is known.

Usage: python -m tools.accuracy.showdowns
"""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from math import prod
from random import Random
from typing import NamedTuple

from railbird_core.cards import Hand
from railbird_core.game.actions import Move
from railbird_core.play import new_hand
from railbird_core.policy.choosing import strategy_for
from railbird_core.policy.solves import Solves
from railbird_core.postflop.hits import Made, hits
from railbird_core.puzzles.spots import brief_for
from railbird_core.review.grades import Ending, ending_of
from railbird_core.review.showdowns import SHOWDOWNS, BetFaced, ContestedHand, solver_showdowns
from railbird_grammar.spot_filters import filter_of

HANDS = 800
HASTE = 8
SPOTS = ("bb vs btn single raised pots flop", "co vs bb single raised pots flop", "btn vs sb 3bet pots flop")


class Bet(NamedTuple):
    street: int
    fold_share: float
    is_weak: bool  # the hero has less than top pair


class PlayedHand(NamedTuple):
    ending: Ending
    bets: list[Bet]


# How often each kind of player folds to a bet.
PLAYERS: dict[str, Callable[[Bet], float]] = {
    "Folds as the solver does": lambda bet: bet.fold_share,
    "Also folds half of what it keeps under top pair": lambda bet: max(
        bet.fold_share, (1 + bet.fold_share) / 2 if bet.is_weak else 0
    ),
    "Folds everything under top pair": lambda bet: 1 if bet.is_weak else bet.fold_share,
}


def played_out(seed: int) -> PlayedHand:
    solves = replace(Solves.in_memory(), haste=HASTE)
    hand = new_hand(filter_of(SPOTS[seed % len(SPOTS)]), None, seed, solves)
    brief = brief_for(hand.villain, None, solves)
    own = Hand.of_cards(*hand.record.hero_cards)
    random = Random(seed)
    bets = []
    while hand.record.pending:
        spot = hand.record.spot()
        strategy = strategy_for(spot, brief)
        shares = strategy.of_hand(own)[0].tolist()
        if strategy.choices[0].move is Move.FOLD:
            bets.append(Bet(spot.state.street, shares[0], hits(spot.board).made[own.combos[0]] < Made.TOP_PAIR))
            shares = [0, shares[1] + 1e-9, *shares[2:]]
        hand, _ = hand.after(random.choices(range(len(shares)), shares)[0], brief)
    return PlayedHand(ending_of(hand.record), bets)


def as_played_by(folds: Callable[[Bet], float], hand: PlayedHand, random: Random) -> ContestedHand:
    """The hand, cut short where that player folds."""
    faced = {}
    for place, bet in enumerate(hand.bets):
        faced[place] = BetFaced(bet.street, random.random() < folds(bet), bet.fold_share)
        if faced[place].has_folded:
            return ContestedHand(Ending.NO_SHOWDOWN, faced)
    return ContestedHand(hand.ending, faced)


def report(hands: Sequence[PlayedHand]) -> None:
    truth = sum(prod(1 - bet.fold_share for bet in hand.bets) for hand in hands if hand.ending in SHOWDOWNS)
    print(f"The solver gets to showdown in {truth / len(hands):.1%} of {len(hands)} hands")
    for name, folds in PLAYERS.items():
        random = Random(name)
        played = [as_played_by(folds, hand, random) for hand in hands]
        endings = Counter(hand.ending for hand in played)
        reached = solver_showdowns(endings, [hand for hand in played if hand.bets]).reached or 0
        own = sum(endings[ending] for ending in SHOWDOWNS)
        print(f"{name}: {own / len(hands):.1%}, with the solver estimated at {reached / len(hands):.1%}")


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        report(list(pool.map(played_out, range(HANDS), chunksize=10)))
