"""How often the solver would get to showdown with a player's hands, and win there.

It takes the player's own bets, checks and raises, and folds as it would. What follows a fold that it would not make
was never dealt, so that is estimated from the player's hands that went on from the same street.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from math import prod
from typing import NamedTuple

from railbird_core.game.state import FLOP, RIVER, TURN
from railbird_core.review.grades import Ending

SHOWDOWNS = (Ending.LOST_SHOWDOWN, Ending.WON_SHOWDOWN)
LEAST_JUDGED = 0.9  # of the bets faced. At the others, the solver is taken to do as the player did


class BetFaced(NamedTuple):
    street: int
    has_folded: bool
    fold_share: float | None  # the solver's, once it is judged

    @property
    def stay_share(self) -> float:
        return 1 - (self.has_folded if self.fold_share is None else self.fold_share)


@dataclass
class ContestedHand:
    """A hand in which the player faced a bet after the flop."""

    ending: Ending
    bets: dict[int, BetFaced] = field(default_factory=dict)  # by place among the actions


class SolverShowdowns(NamedTuple):
    reached: float | None  # how many
    won_share: float | None  # of those of the player's showdowns that it reaches too


def solver_showdowns(endings: Counter[Ending], hands: Collection[ContestedHand]) -> SolverShowdowns:
    """`endings` counts every hand, and `hands` are the contested ones among them."""
    bets = [bet for hand in hands for bet in hand.bets.values()]
    if sum(bet.fold_share is not None for bet in bets) < LEAST_JUDGED * len(bets):
        return SolverShowdowns(None, None)
    shared = {ending: float(endings[ending]) for ending in SHOWDOWNS}
    uncontested = sum(shared.values())
    for hand in hands:
        if hand.ending in SHOWDOWNS:
            uncontested -= 1
            shared[hand.ending] -= 1 - prod(bet.stay_share for bet in hand.bets.values())
    contested = _showdowns_among(hands)
    total = sum(shared.values())
    return SolverShowdowns(
        reached=None if contested is None else uncontested + contested,
        won_share=shared[Ending.WON_SHOWDOWN] / total if total > 1e-6 else None,
    )


def _showdowns_among(hands: Collection[ContestedHand]) -> float | None:
    """Worked back from the river. None if the player never went on from a street where the solver would."""
    chances = [float(hand.ending in SHOWDOWNS) for hand in hands]
    # By street and hand: how often the solver stays in.
    staying: dict[int, dict[int, float]] = {street: {} for street in (RIVER, TURN, FLOP)}
    folded_on = {}
    for place, hand in enumerate(hands):
        for bet in hand.bets.values():
            staying[bet.street][place] = staying[bet.street].get(place, 1.0) * bet.stay_share
            if bet.has_folded:
                folded_on[place] = bet.street
    for street, by_hand in staying.items():
        folded = {place: stays for place, stays in by_hand.items() if folded_on.get(place) == street}
        went_on = {place: stays for place, stays in by_hand.items() if place not in folded}
        for place, stays in went_on.items():
            chances[place] *= stays
        if any(went_on.values()):
            onward = sum(chances[place] for place in went_on) / sum(went_on.values())
        elif street == RIVER or not any(folded.values()):
            onward = 1.0
        else:
            return None
        for place, stays in folded.items():
            chances[place] = stays * onward
    return sum(chances)
