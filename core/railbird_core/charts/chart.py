"""The strategy at one decision, and what each player holds by then."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np

from railbird_core.arrays import Floats
from railbird_core.cards import CLASS_SIZE, CLASSES, Hand
from railbird_core.charts.library import looked_up, shipped_rules
from railbird_core.charts.plays import Play
from railbird_core.charts.rules import limping_range
from railbird_core.charts.spots import ChartSpot
from railbird_core.charts.tree import ChartTree
from railbird_core.game.actions import Action, Move
from railbird_core.game.state import PlayedAction
from railbird_core.progress import UNWATCHED, Progress
from railbird_core.ranges import Range
from railbird_core.street.leaning import as_people_take, is_stray

ROUNDS = 140
CACHED_CHARTS = 64


@dataclass(frozen=True, eq=False)
class Chart:
    """Arrays are by choice and class. A frequency is that of a hand once it is at this decision."""

    spot: ChartSpot
    choices: tuple[Action, ...]
    play: Play
    holds: Mapping[int, Floats]  # how often each hand of each player who has come in gets here
    strays: tuple[Action, ...]  # actions on the way that the solver all but never takes

    @cached_property
    def arrives(self) -> Floats:
        return self.holds.get(self.spot.stage.seat, np.ones(CLASSES))

    @cached_property
    def shares(self) -> Floats:
        """By choice, of the range that gets here."""
        combos = self.arrives * CLASS_SIZE
        return np.asarray(self.play.strategy @ combos / combos.sum())

    def range_that(self, *moves: Move) -> Range:
        often = self.play.strategy[[choice.move in moves for choice in self.choices]].sum(axis=0)
        return Range.of_classes((self.arrives * often).round(2))

    def of_hand(self, hand: Hand) -> tuple[Floats, Floats]:
        """Frequencies and EVs. Where suits were left open, over the combos that get here."""
        cells = list(hand.classes)
        weights = CLASS_SIZE[cells] * (self.arrives[cells] + 1e-9)
        strategy, evs = (table[:, cells] @ weights / weights.sum() for table in (self.play.strategy, self.play.evs))
        return strategy.round(4), evs.round(4)

    def taking(self, action: Action) -> tuple[Floats, bool]:
        """How often each hand gets here and takes a choice, and whether that is people's range and not the chart's."""
        stage = self.spot.stage
        if stage.is_assumed(action):
            return limping_range(dict(stage.rules.styles).get(stage.seat)).by_class, False
        pick = self.choices.index(action)
        choice = PlayedAction(stage.state, action)
        raises = len(stage.raisers)
        if not is_stray(self.shares[pick], choice, raises):
            return self.arrives * self.play.strategy[pick], False
        # Against a read, the answer to such an action is untrained, and any two cards would seem to gain by it.
        play = self.play.balanced or self.play
        often = as_people_take(play.strategy, play.evs, self.arrives * CLASS_SIZE, choice, pick, raises)
        taken = self.arrives * often
        return np.round(taken / taken.max(), 2), True


def charts_along(spot: ChartSpot, progress: Progress = UNWATCHED, rounds: int = ROUNDS) -> Sequence[Chart]:
    """For each decision from the spot's start on, the last of them its own."""
    if charts := shipped_charts(spot) or _solved.get((spot, rounds)):
        return charts
    from railbird_core.charts.solver import ChartSolve  # it imports Numba

    found: list[Chart] = []
    holds = _limpers(spot)
    strays: list[Action] = []
    # After an action that the solver all but never takes, the rest is solved again with people's range for it.
    while (place := spot.start + len(found)) <= len(spot.line):
        tree = ChartTree(spot.stages[place], spot.actions[place:])
        solve = ChartSolve(tree, holds, rounds, progress)
        found += _walk(spot, place, map(solve.play_at, tree.on_line), holds, strays)
    if len(_solved) >= CACHED_CHARTS:
        _solved.clear()
    return _solved.setdefault((spot, rounds), found)


_solved: dict[tuple[ChartSpot, int], Sequence[Chart]] = {}


def _limpers(spot: ChartSpot) -> dict[int, Floats]:
    styles = dict(spot.rules.styles)
    return {seat: limping_range(styles.get(seat)).by_class for seat in spot.stages[spot.start].entered}


def _walk(
    spot: ChartSpot, first: int, plays: Iterator[Play], holds: dict[int, Floats], strays: list[Action]
) -> Iterator[Chart]:
    """The charts from one place on, up to the first stray action. It keeps `holds` and `strays` up to date."""
    for place, play in enumerate(plays, first):
        action = spot.actions[place]
        chart = Chart(spot.until(place), spot.stages[place].choices(action), play, dict(holds), tuple(strays))
        yield chart
        if not action or place == len(spot.line):
            return
        if action.move is Move.FOLD:
            holds.pop(action.seat, None)
            continue
        holds[action.seat], is_off_line = chart.taking(action)
        if is_off_line:
            strays.append(action)
            return


@lru_cache(8 * CACHED_CHARTS)
def shipped_charts(spot: ChartSpot) -> Sequence[Chart] | None:
    """As `charts_along`, if that needs no solve."""
    plays = looked_up(spot)
    charts = list(_walk(spot, spot.start, iter(plays), {}, [])) if plays else []
    return charts if plays and len(charts) == len(plays) else None


def chart_for(spot: ChartSpot, progress: Progress = UNWATCHED) -> Chart:
    return charts_along(spot, progress)[-1]


@cache
def first_in(players: int) -> tuple[Chart, ...]:
    """Each seat's chart but the big blind's, in a cash game at 100bb."""
    rules = shipped_rules(players, 100, antes=False)
    folds = tuple(Action(seat, Move.FOLD) for seat in range(players - 1))
    return tuple(chart_for(ChartSpot(rules, folds[:seat])) for seat in range(players - 1))
