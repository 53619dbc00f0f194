"""Counting a range's combos against one hand, and narrowing a range by Bayes' rule."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from railbird_core.arrays import Floats
from railbird_core.cards import COMBO_MASK, COMBOS, Cards
from railbird_core.errors import PokerError
from railbird_core.evaluator import strengths
from railbird_core.ranges import Range
from railbird_core.showdown.contest import Contest


def unblocked(hero: Range) -> Floats:
    """For each combo, the share of the hero's combos that leave it possible."""
    clear = (COMBO_MASK[hero.held, None] & COMBO_MASK) == 0
    shares: Floats = hero.weights[hero.held] @ clear / hero.combos
    return shares


@dataclass(frozen=True, eq=False)
class Standing:
    """The weight of each of the opponent's combos by how it stands now, averaged over the hero's combos."""

    ahead: Floats
    level: Floats
    behind: Floats

    @property
    def left(self) -> Floats:
        return self.ahead + self.level + self.behind


def standing(contest: Contest) -> Standing:
    hero, villain = contest.ranges
    value = strengths(contest.board)
    clear, mine = (COMBO_MASK[hero.held, None] & COMBO_MASK) == 0, value[hero.held, None]
    results = (value > mine, value == mine, value < mine)
    return Standing(*((clear & result).mean(axis=0) * villain.weights for result in results))


@dataclass(frozen=True, eq=False)
class Narrowed:
    range: Range
    before: list[float]  # the combos that each rule is the first to match
    after: list[float]  # and those of them that act

    @property
    def action(self) -> float:
        return sum(self.after) / sum(self.before)


def narrow(prior: Range, rules: Sequence[tuple[Floats, float]], board: Cards, hero: Range | None) -> Narrowed:
    """Each rule is the hands that it matches and how often they act. The last rule must match every hand."""
    held = prior.without(board + (hero.cards if hero else ())).weights
    live = held * unblocked(hero) if hero else held
    if not live.any():
        raise PokerError("The known cards leave nothing of that range")
    unmatched, acts, before = np.ones(COMBOS), np.zeros(COMBOS), []
    for matches, chance in rules:
        before.append(float(live @ (unmatched * matches)))
        acts += unmatched * matches * chance
        unmatched *= 1 - matches
    narrowed = Range(np.minimum(held * acts, 1))
    if not live @ narrowed.weights:
        raise PokerError("No hand in that range ever takes the action, so there is nothing to narrow it to")
    return Narrowed(narrowed, before, [combos * chance for combos, (_, chance) in zip(before, rules, strict=True)])
