"""Tournament puzzles."""

from random import Random

import numpy as np

from railbird_core.cards import Hand
from railbird_core.game.actions import Action, Move
from railbird_core.game.spot import Spot
from railbird_core.game.table import Table
from railbird_core.pushfold.advice import advise
from railbird_core.puzzles.puzzle import Puzzle, decision, figures
from railbird_core.tournament.icm import chip_chop, prize_values
from railbird_core.tournament.valuation import valuation

# What the right decision gains, in big blinds: well clear of a close one, and short of an obvious one.
LEAST_GAIN, MOST_GAIN = 0.15, 0.9
PRIZES = ((50.0, 30.0, 20.0), (60.0, 30.0, 10.0), (45.0, 33.0, 22.0))


def _decide(rng: Random, place: float, kind: str, spot: Spot) -> Puzzle | None:
    choices, ev = decision(place), advise(spot).ev
    gain = (-ev if choices.answer else ev) / valuation(spot.table).per_blind
    most = 2 * MOST_GAIN if kind == "call" else MOST_GAIN
    cells = np.flatnonzero((gain >= LEAST_GAIN) & (gain <= most)).tolist()
    if not cells:
        return None
    cell = rng.choice(cells)
    return Puzzle(kind, choices, spot.holding(Hand.of_class(cell)), cost=abs(float(ev[cell])))


def _six_handed(rng: Random) -> Table:
    return Table((float(rng.randint(6, 15)),) * 6, big_blind_ante=rng.choice((0.0, 1.0)))


def _big_blind_against(table: Table, pusher: int) -> Spot:
    hero = table.players - 1
    return Spot(table, hero).folded_to(pusher).after(Action(pusher, Move.ALL_IN)).folded_to(hero)


def push_or_fold(rng: Random, place: float) -> Puzzle | None:
    table, hero = _six_handed(rng), rng.randint(1, 4)
    return _decide(rng, place, "push", Spot(table, hero).folded_to(hero))


def call_or_fold(rng: Random, place: float) -> Puzzle | None:
    return _decide(rng, place, "call", _big_blind_against(_six_handed(rng), rng.randint(2, 4)))


def bubble_call(rng: Random, place: float) -> Puzzle | None:
    table = Table(tuple(map(float, rng.sample(range(5, 21), 4))), prizes=PRIZES[0])
    return _decide(rng, place, "call", _big_blind_against(table, rng.randint(0, 2)))


def stack_value(rng: Random, place: float) -> Puzzle | None:
    """The first stack is the player's."""
    stacks, prizes = [500.0 * chips for chips in rng.sample(range(1, 21), rng.choice((3, 4)))], rng.choice(PRIZES)
    share = stacks[0] / sum(stacks)
    mistakes = {
        "chip_share": 100 * share,
        "chip_chop": chip_chop(stacks, prizes)[0],
        "even_split": 100 / len(stacks),
        "first_prize_only": prizes[0] * share,
        "current_place": (*prizes, 0)[sum(stack > stacks[0] for stack in stacks)],
    }
    choices = figures(rng, place, prize_values(np.array([stacks]), prizes)[0, 0], mistakes, 4)
    return Puzzle("icm", choices, Spot(Table(tuple(stacks), prizes=prizes))) if choices else None
