"""The solvers as a policy: each street after the flop is solved from the ranges that the last one left."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from railbird_core.cards import Cards
from railbird_core.game.actions import Action, Move
from railbird_core.game.spot import Spot
from railbird_core.game.state import BOARD_SIZES, FLOP, PlayedAction, nearest_choice
from railbird_core.policy.brief import Brief, Effort
from railbird_core.policy.by_chart import ChartPolicy
from railbird_core.policy.solves import Solved, error_of
from railbird_core.policy.strategy import Answer, Basis, NoStrategy, NoVerdict, Strategy
from railbird_core.policy.walks import taking, trimmed
from railbird_core.ranges import ANY_TWO, Range
from railbird_core.solver.lines import Path
from railbird_core.solver.node_strategy import SELDOM, NodeStrategy, agreeing
from railbird_core.solver.request import SolveRequest
from railbird_core.solver.tree import Node, TooBig

Ranges = dict[int, Range]


def strategy_of_node(solved: Solved, path: Path, explains: bool = True) -> Strategy:
    """`explains` adds how each bet is met."""
    found = _strategy(solved, solved.at(path))
    if not explains:
        return found
    answers = {
        pick: _answer(solved, path.then(pick)) for pick, choice in enumerate(found.choices) if choice.move is Move.RAISE
    }
    is_styled = len(solved.solution.strategies) == 4 and solved.solution.strategies.ndim == 3
    return replace(
        found, answers=answers, balanced=_strategy(solved, solved.at(path, balanced=True)) if is_styled else None
    )


def _strategy(solved: Solved, at_node: NodeStrategy) -> Strategy:
    error = error_of(solved, at_node.path.end)
    # A mean strategy is untrained for a hand that hardly gets here.
    shares = np.where(at_node.arrives < SELDOM, 0, at_node.strategy)
    return Strategy(
        basis=Basis.SOLVER,
        choices=at_node.path.end.choices,
        shares=agreeing(shares, at_node.evs, error),
        evs=at_node.evs,
        weights=at_node.weights,
        error=error,
        ranges=at_node.still_in,
        estimated_with=len(solved.game.ranges) if solved.is_estimated else 0,
    )


def _answer(solved: Solved, path: Path) -> Answer:
    first = solved.at(path)
    all_fold = float(first.mix(first.weights)[0])
    while (path := path.then(0)).end.choices:
        following = solved.at(path)
        all_fold *= following.mix(following.weights)[0]
    return Answer(first.path.end.state.waiting[0], first.strategy[0], all_fold)


def _lacks_raise(node: Node) -> bool:
    return node.state.may_raise(node.state.waiting[0]) and node.choices[-1].move is not Move.RAISE


class Seen(NamedTuple):
    """One action of a street, with the solve that it was in."""

    solved: Solved
    path: Path
    rough: bool


class SolverPolicy:
    def __init__(self, played: Spot, charts: ChartPolicy, brief: Brief) -> None:
        self.played = played
        self.charts = charts
        self.brief = brief
        self.ranges: Ranges = {}
        self.street_ranges: dict[int, Ranges] = {}
        self.rough = False
        self.why_not: NoVerdict | None = None
        self._seen: list[Seen] = []
        self._walking = self._along_the_hand()

    def seen(self, place: int) -> Seen | None:
        """The solve at an action after the flop, by its place among those. Nothing later is solved."""
        while len(self._seen) <= place and (following := next(self._walking, None)):
            self._seen.append(following)
        return self._seen[place] if place < len(self._seen) else None

    def at(self, spot: Spot) -> Strategy | NoStrategy:
        seen = self.seen(sum(one.street > 0 for one in spot.actions))
        if not seen:
            live = {seat: hands for seat, hands in self.ranges.items() if seat in spot.state.live}
            return NoStrategy(self.why_not or NoVerdict.OUT_OF_TURN, live)
        found = strategy_of_node(seen.solved, seen.path, explains=not self.brief.is_of_session)
        return replace(found, rough=seen.rough, street_ranges=self.street_ranges[spot.state.street])

    def _along_the_hand(self) -> Iterator[Seen]:
        effort = self.brief.effort
        is_wanted = self.played.hand or self.brief.has_usual_sizes
        if not is_wanted or effort is Effort.GLANCE:
            self.why_not = NoVerdict.UNSOLVED if is_wanted else NoVerdict.CARDS_UNKNOWN
            return
        end = len(self.charts.line)
        charted, self.rough = self.charts.ranges_on_flop()
        self.ranges = dict.fromkeys(self.played.states[end].live, ANY_TWO) | charted
        for street in range(FLOP, self.played.state.street + 1):
            line = self.played.decisions_on(street)
            board = self.played.board[: BOARD_SIZES[street]]
            self.street_ranges[street] = (
                {seat: self._held_by(seat, board) for seat in line[0].state.live} if line else {}
            )
            bets_made = 0
            while line:
                done = 0
                for seen in self._solved_from(line, bets_made):
                    done += 1
                    yield seen
                if not done or self.why_not:
                    return
                bets_made += sum(one.move is Move.RAISE for one in line[:done])
                line = line[done:]

    def _solved_from(self, line: Sequence[PlayedAction], bets_made: int) -> Iterator[Seen]:
        """Each action of a street's line, up to one that balanced play all but never takes."""
        start = line[0].state
        if start.to_act != line[0].seat:
            return
        request = self._request(line, min(bets_made, 1) if self.brief.offers_reraises else bets_made)
        if self.brief.effort is Effort.QUICK and len(start.live) > 2 and not self.brief.solves.find(request):
            self.why_not = NoVerdict.UNSOLVED
            return
        solves = self.brief.solves
        if self.brief.offers_reraises and bets_made:  # someone is waiting, and so small a tree settles sooner
            solves = replace(solves, haste=2 * solves.haste)
        try:
            solved = solves.solved(request)
        except TooBig:
            request = replace(request, exact=False, is_lean=True, further_size=None)
            solved = solves.solved(request)
        styled = dict(self.brief.styles)
        path = Path((), solved.root, request.board)
        for one in line:
            node = path.end
            if node.state.to_act != one.seat or (
                self.brief.offers_reraises and one is not line[0] and _lacks_raise(node)
            ):
                return
            yield Seen(solved, path, self.rough)
            pick = nearest_choice(node.choices, one)
            if pick is None or one.state is self.played.state:
                return
            balanced = solved.at(path, balanced=True)
            is_styled = one.seat in styled
            weights, is_off_line = taking(solved.at(path) if is_styled else balanced, balanced, pick, is_styled)
            self.ranges[one.seat] = Range(weights / weights.max())
            self.rough |= is_off_line and not is_styled and one.seat != self.played.hero
            if is_off_line:
                return
            path = path.then(pick)

    def _request(self, line: Sequence[PlayedAction], bets_made: int) -> SolveRequest:
        played = self.played
        brief = self.brief
        start = line[0].state
        board = played.board[: BOARD_SIZES[start.street]]
        what_if = brief.what_if if brief.what_if and brief.what_if.street == start.street else None
        actions = [
            Action(one.seat, one.move, one.to if one.move is Move.RAISE else 0)
            for one in line
            if one.state is not played.state and not brief.has_usual_sizes
        ]
        return SolveRequest(
            ranges=tuple(self._held_by(seat, board) for seat in start.live),
            board=board,
            table=played.table,
            start=start,
            raise_to=what_if.times if what_if else None,
            exact=brief.effort is Effort.DEEP,
            is_lean=True,
            styles=brief.styles,
            bets_made=bets_made,
            played=tuple(actions),
            hero=None if brief.has_usual_sizes else played.hero,
            further_size=what_if.share if what_if else None,
        )

    def _held_by(self, seat: int, board: Cards) -> Range:
        """A range that the known cards have emptied is no guide, so it is any two again."""
        played = self.played
        own = played.hand
        hands = (self.brief.stated if seat != played.hero else None) or self.ranges[seat]
        if not hands.without(board + (own.cards if own else ())).combos and seat != played.hero:
            hands = ANY_TWO
        weights = hands.without(board).weights
        return trimmed(
            weights if weights.any() else ANY_TWO.without(board).weights,
            own.combos if own and seat == played.hero else None,
        )
