"""The whole answer to "push or fold?" or "call or fold?"."""

from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from railbird_core.cards import Hand
from railbird_core.errors import PokerError
from railbird_core.game.actions import Move
from railbird_core.game.spot import Spot
from railbird_core.pushfold.advice import Advice, advise, stated_play
from railbird_core.pushfold.pot import Pot
from railbird_core.pushfold.tree import MOST_ALL_IN
from railbird_core.pushfold.verdict import Verdict, judge


@dataclass(frozen=True)
class Ruling:
    """With prizes, the same spot is also solved for chips. The verdicts need a hand."""

    spot: Spot
    advice: Advice
    chip_advice: Advice
    verdict: Verdict | None
    chip_verdict: Verdict | None
    by_suitedness: tuple[tuple[Hand, Verdict], ...]  # for a hand named without s or o
    crowd: float  # roughly how often more of the stated ranges would call than the model has room for


def rule_on(spot: Spot) -> Ruling:
    hand, advice = spot.hand, advise(spot)
    verdict = judge(advice, hand) if hand else None
    chip_advice, chip_verdict = advice, verdict
    if spot.table.prizes:
        chip_advice = advise(replace(spot, table=replace(spot.table, prizes=())))
        chip_verdict = judge(chip_advice, hand) if hand else None
    by_suitedness = []
    if hand and len(hand.classes) == 2:
        for one in map(Hand.of_class, hand.classes):
            with suppress(PokerError):  # the stated ranges rule it out
                by_suitedness.append((one, judge(advice, one)))
    return Ruling(
        spot,
        advice=advice,
        chip_advice=chip_advice,
        verdict=verdict,
        chip_verdict=chip_verdict,
        by_suitedness=tuple(by_suitedness),
        crowd=_crowd_chance(spot),
    )


def _crowd_chance(spot: Spot) -> float:
    callers = np.ones(1)
    for villain in stated_play(spot).values():
        calls = villain.continuing.sum() / villain.dealt.combos
        callers = np.convolve(callers, [1 - calls, calls])
    return float(callers[MOST_ALL_IN:].sum())


def price_and_pot(spot: Spot) -> tuple[float, float]:
    """What calling the all-in costs the hero, and the most that the hero can then win."""
    stakes, posted, all_in = spot.table.stakes, Pot.of(spot).posted, spot.seats_that(Move.ALL_IN)
    stake = max(min(stakes[spot.hero], max(stakes[seat] for seat in all_in)), posted[spot.hero])
    put_in = (stakes[seat] if seat in (spot.hero, *all_in) else chips for seat, chips in enumerate(posted))
    return stake - posted[spot.hero], spot.table.dead_ante + sum(min(chips, stake) for chips in put_in)


def is_small_solve(spot: Spot) -> bool:
    """With three players or fewer still in, a solve for chips takes a few hundredths of a second."""
    return not spot.table.prizes and spot.players <= MOST_ALL_IN
