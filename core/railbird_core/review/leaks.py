"""Where a player loses most, and how often they do things beside how often the solver would with the same hands."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from railbird_core.game.actions import Move
from railbird_core.review.grades import Ending, Grade, Group, Totals, summed
from railbird_core.review.showdowns import BetFaced, ContestedHand, solver_showdowns
from railbird_core.review.situations import BETS_FACED, Situation, SpotFilter, least_depth

MOST_LEAKS = 3
# A leak is a habit, so it is named only with so many decisions, with mistakes that recur, and at a real cost.
LEAST_DECISIONS = 20
LEAST_MISTAKES = 5
LEAST_MISTAKEN_SHARE = 0.05
LEAST_RATE = 0.5  # in big blinds for 100 hands
DRILLED_DEPTHS = (15, 25, 40, 60, 100)
PASSIVE = (Move.CHECK, Move.CALL)


class Frequency(NamedTuple):
    chances: int
    own: float | None
    by_solver: float | None  # None until some of them are judged


class Leak(NamedTuple):
    situation: Situation
    move: Move  # the one that lost most. A check counts as a call
    frequency: Frequency
    mistakes: int
    loss: float  # in big blinds
    rate: float  # in big blinds for 100 hands
    error: float  # the rate's standard error
    drill: SpotFilter


@dataclass
class Tally:
    """All that is counted of a player's hands."""

    totals: dict[Group, Totals] = field(default_factory=dict)
    endings: Counter[Ending] = field(default_factory=Counter)
    contested: dict[int, ContestedHand] = field(default_factory=dict)  # by number

    @property
    def hands(self) -> int:
        return self.endings.total()

    @property
    def overall(self) -> Totals:
        return summed(self.totals.values())

    def add(self, grade: Grade, is_new: bool = True) -> None:
        """Count a decision. One that is not new was counted before it was judged."""
        group = Group(grade.situation, grade.move, grade.has_checked)
        self.totals[group] = summed((self.totals.get(group, Totals()), Totals.of(grade)._replace(decisions=is_new)))

    def add_bet_faced(self, number: int, ending: Ending, place: int, bet: BetFaced) -> None:
        """Note a bet after the flop, or its verdict once it is judged."""
        self.contested.setdefault(number, ContestedHand(ending)).bets[place] = bet

    def within(self, situations: Collection[Situation]) -> dict[Group, Totals]:
        return {group: totals for group, totals in self.totals.items() if group.situation in situations}

    @property
    def leaks(self) -> list[Leak]:
        """The costliest first."""
        found = filter(None, (_leak(situation, self.within([situation]), self.hands) for situation in Situation))
        return sorted(found, key=lambda leak: -leak.loss)[:MOST_LEAKS]

    def frequencies(self) -> dict[str, Frequency]:
        """The usual figures of play after the flop, by their names in JSON."""
        facing = self.within([Situation.FACING_CBETS, *BETS_FACED.values()])
        flops = self.hands - self.endings[Ending.NO_FLOP]
        won = self.endings[Ending.WON_SHOWDOWN]
        showdowns = won + self.endings[Ending.LOST_SHOWDOWN]
        reached, won_share = solver_showdowns(self.endings, self.contested.values())
        return {
            "cbet": _frequency(self.within([Situation.CBETS]), Move.RAISE),
            "fold_to_cbet": _frequency(self.within([Situation.FACING_CBETS]), Move.FOLD),
            "turn_barrel": _frequency(self.within([Situation.TURN_BARRELS]), Move.RAISE),
            "river_barrel": _frequency(self.within([Situation.RIVER_BARRELS]), Move.RAISE),
            "check_raise": _frequency({group: facing[group] for group in facing if group.has_checked}, Move.RAISE),
            "call_to_showdown": _frequency(self.within([Situation.FACING_RIVER_BETS]), Move.CALL),
            "went_to_showdown": Frequency(flops, _share(showdowns, flops), _share(reached, flops)),
            "won_at_showdown": Frequency(showdowns, _share(won, showdowns), won_share),
        }


def _share(part: float | None, whole: int) -> float | None:
    return part / whole if part is not None and whole else None


def _of_move(totals: Mapping[Group, Totals], move: Move) -> Totals:
    moves = PASSIVE if move in PASSIVE else (move,)
    return summed(one for group, one in totals.items() if group.move in moves)


def _frequency(totals: Mapping[Group, Totals], move: Move) -> Frequency:
    """Over the decisions that are judged, or over them all while none is."""
    every = summed(totals.values())
    taken = _of_move(totals, move)
    if not every.judged:
        return Frequency(every.decisions, _share(taken.decisions, every.decisions), None)
    passive = every.judged - every.fold_share - every.raise_share
    by_solver = {Move.FOLD: every.fold_share, Move.RAISE: every.raise_share}.get(move, max(passive, 0))
    return Frequency(every.judged, taken.judged / every.judged, by_solver / every.judged)


def _leak(situation: Situation, totals: Mapping[Group, Totals], hands: int) -> Leak | None:
    every = summed(totals.values())
    if every.judged < LEAST_DECISIONS or every.mistakes < max(LEAST_MISTAKES, LEAST_MISTAKEN_SHARE * every.judged):
        return None
    rate = 100 * every.loss / hands
    error = 100 * sqrt(max(every.squares - every.loss**2 / hands, 0)) / hands
    if rate < LEAST_RATE:
        return None
    move = max((Move.FOLD, Move.CALL, Move.RAISE), key=lambda move: _of_move(totals, move).loss)
    depth = min(DRILLED_DEPTHS, key=lambda depth: abs(depth - every.depth / every.mistakes))
    drill = SpotFilter(
        situation=situation, depth=max(depth, least_depth(situation)), has_ante=2 * every.antes > every.mistakes
    )
    return Leak(situation, move, _frequency(totals, move), every.mistakes, every.loss, rate, error, drill)
