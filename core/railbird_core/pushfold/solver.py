"""Equilibrium by predictive CFR+ (Farina, Kroer and Sandholm, after Tammelin's CFR+)."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from railbird_core.arrays import Floats
from railbird_core.pushfold.game import Game, Setup

MOST_ROUNDS = 360
CHECK_EVERY = 20
FEWEST_ROUNDS = 60
# The best-response gain at which to stop, in big blinds a hand for each player.
GOOD_ENOUGH = 3e-5
# Three-way showdowns are most of the work and little of the value.
TRIOS_EVERY = 6
CACHED_SPOTS = 64


@dataclass(frozen=True, eq=False)
class Solution:
    strategy: Floats
    joins: Floats
    edge: Floats
    gain: float


@lru_cache(CACHED_SPOTS)
def solve(setup: Setup) -> Solution:
    game = Game(setup)
    free = game.free[:, None]
    facing = np.concatenate([[0], *(facing for _, facing in game.tree.turns)])
    strategy = np.where(free, np.float32(0.3), game.fixed)
    average = strategy.copy()
    regrets = np.zeros((2, *strategy.shape), np.float32)  # for not going all-in, and for not folding
    for done in range(1, MOST_ROUNDS + 1):
        joins = game.read(strategy, game.endings, trios=(done - 1) % TRIOS_EVERY == 0)
        joins[0] = 1
        edge = game.advantages(joins) * joins[facing] * joins[facing[facing]]
        latest = np.stack([edge * (1 - strategy), edge * -strategy])
        regrets = np.maximum(regrets + latest, 0)
        pull = np.maximum(regrets + latest, 0)
        total = pull[0] + pull[1]
        np.divide(pull[0], total, out=strategy, where=free & (total > 0))
        average += (strategy - average) * np.float32(4 / (done + 3))
        if done >= FEWEST_ROUNDS and done % CHECK_EVERY == 0:
            solution = _assess(game, average)
            if solution.gain <= GOOD_ENOUGH * len(game.seats):
                break
    return solution


def _assess(game: Game, strategy: Floats) -> Solution:
    joins = game.read(strategy, game.endings)
    edge = game.advantages(joins)
    return Solution(strategy.copy(), joins, edge, game.best_response_gain(strategy, joins, edge))
