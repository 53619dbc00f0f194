"""Checking the push/fold model from outside: real cards from one deck, the evaluator, real ties and side pots."""

from dataclasses import dataclass

import numpy as np

from railbird_core.arrays import Bools, Floats, Ints
from railbird_core.cards import COMBO_AT, COMBO_CLASS
from railbird_core.evaluator import evaluator
from railbird_core.game.spot import Spot
from railbird_core.game.table import Table
from railbird_core.pushfold.advice import advise
from railbird_core.pushfold.game import Game, Setup
from railbird_core.pushfold.pot import Pot
from railbird_core.pushfold.solver import solve
from railbird_core.tournament.valuation import valuation

BATCH = 100_000


@dataclass(frozen=True)
class Deals:
    """For each deal in which it folds to the hero: the model's figures, and what happened. EVs are in big blinds."""

    model_ev: Floats
    model_fold: Floats
    gained: Floats  # pushing less folding, with the same cards
    all_folded: Bools


def first_in(table: Table, hero: int) -> Spot:
    return Spot(table, hero).folded_to(hero)


def _strengths(combos: Ints, boards: Ints) -> Ints:
    tables, state = evaluator(), np.zeros(len(boards), int)
    for cards in boards.T:
        state = tables.after[state, cards >> 2]
    best: Ints = tables.by_ranks[state[:, None], tables.column[combos]]
    for suit in range(4):
        suited = (((boards & 3) == suit) << (boards >> 2)).sum(axis=1)
        best = np.maximum(best, tables.by_flush[tables.suit_ranks[suit][combos] | suited[:, None]])
    return best


def _all_in(setup: Setup, cells: Ints, dice: Floats, pushes: bool) -> Bools:
    """Who goes all-in, once the first seat has chosen."""
    game, strategy = Game(setup), solve(setup).strategy
    all_in, group = np.zeros(cells.shape, bool), np.zeros(len(cells), int)
    for turn, seat in enumerate(game.seats):
        joined = np.array([game.tree.index.get((*before, turn), 0) for before in game.tree.groups])[group]
        all_in[:, seat] = (joined > 0) & (dice[:, seat] < strategy[joined, cells[:, seat]]) if turn else pushes
        group = np.where(all_in[:, seat], joined, group)
    return all_in


def _worth(table: Table, hero: int, all_in: Bools, strengths: Ints) -> Floats:
    shown = np.where(all_in, strengths, 0)
    places = np.where(all_in, (shown[:, :, None] < shown[:, None]).sum(axis=2), 3)
    _, first, which = np.unique(places @ 4 ** np.arange(table.players), return_index=True, return_inverse=True)
    finishes = ([tuple(np.flatnonzero(row == place).tolist()) for place in range(3)] for row in places[first])
    worth: Floats = np.array([Pot(table).settle(finish) for finish in finishes])
    return valuation(table).values(worth)[:, hero].take(which) / valuation(table).per_blind


def simulate(table: Table, hero: int, batches: int, bunching: bool) -> Deals:
    """With bunching, the seats before the hero really fold their Nash ranges. Without, their cards are unknown."""
    rng, setup, advice, parts = np.random.default_rng(hero), Setup(Pot(table), hero), advise(first_in(table, hero)), []
    for _ in range(batches):
        cards = rng.permuted(np.tile(np.arange(52), (BATCH, 1)), axis=1)[:, : 2 * table.players + 5]
        combos, dice = COMBO_AT[cards[:, 5::2], cards[:, 6::2]], rng.random((BATCH, table.players))
        reached = np.ones(BATCH, bool)
        for seat in range(hero if bunching else 0):
            reached &= dice[:, seat] >= advise(first_in(table, seat)).range.weights[combos[:, seat]]
        cells, strengths = COMBO_CLASS[combos[reached]], _strengths(combos[reached], cards[reached, :5])
        pushed, folded = (_all_in(setup, cells, dice[reached], pushes) for pushes in (True, False))
        gained = _worth(table, hero, pushed, strengths) - _worth(table, hero, folded, strengths)
        mine = cells[:, hero]
        parts.append(
            (advice.ev[mine] / valuation(table).per_blind, advice.all_fold[mine], gained, pushed.sum(axis=1) == 1)
        )
    return Deals(*map(np.concatenate, zip(*parts, strict=True)))
