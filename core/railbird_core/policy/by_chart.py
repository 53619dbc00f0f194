"""The charts as a policy: a shipped one where the real table is near enough, and else a solve of that table."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import log

import numpy as np

from railbird_core.charts.chart import ROUNDS, Chart, charts_along, shipped_charts
from railbird_core.charts.library import shipped_rules
from railbird_core.charts.plays import Play, error_at
from railbird_core.charts.rules import Rules, limping_range
from railbird_core.charts.spots import ChartSpot
from railbird_core.charts.stages import Stage
from railbird_core.errors import PokerError
from railbird_core.game.actions import AGGRESSIVE, Action, IllegalAction, Move
from railbird_core.game.spot import Spot
from railbird_core.game.state import DUST, PREFLOP, PlayedAction
from railbird_core.policy.brief import Brief, Effort
from railbird_core.policy.strategy import Basis, NoStrategy, NoVerdict, Strategy
from railbird_core.ranges import Range

COMMITS = 0.7  # of the stack: a raise to this much is as good as all-in
# How far a raise or a stack may be from a shipped chart's, as a ratio, for that chart to stand for it.
NEAR = 1.12
NEAR_IN_SESSION = 1.7
DEEP_ENOUGH = 80  # big blinds, past which a different stack changes little
HASTY_ROUNDS = 50


def strategy_of_chart(chart: Chart) -> Strategy:
    balanced = chart.play.balanced
    return replace(_strategy(chart, chart.play), balanced=_strategy(chart, balanced) if balanced else None)


def _strategy(chart: Chart, play: Play) -> Strategy:
    stage = chart.spot.stage
    holds = {**chart.holds, stage.seat: chart.arrives}
    return Strategy(
        basis=Basis.ICM if stage.rules.table.prizes else Basis.CHART,
        choices=tuple(PlayedAction(stage.state, choice) for choice in chart.choices),
        shares=play.strategy,
        evs=play.evs,
        weights=chart.arrives,
        error=error_at(stage),
        ranges={seat: Range.of_classes(often / often.max()) for seat, often in holds.items()},
        rough=any(stray.seat != stage.seat for stray in chart.strays),
    )


class ChartPolicy:
    def __init__(self, played: Spot, brief: Brief) -> None:
        self.played = played
        self.brief = brief
        self.line = played.decisions_on(PREFLOP)
        self.near = NEAR_IN_SESSION if brief.is_of_session else NEAR
        self.styles = tuple((seat, style) for seat, style in brief.styles if style.matters_before_flop)
        self.is_out_of_turn = False
        self._charts: dict[int, Chart] = {}  # by the place of a real action

    def at(self, spot: Spot) -> Strategy | NoStrategy:
        if chart := self.chart_at(len(spot.steps)):
            return strategy_of_chart(chart)
        return NoStrategy(NoVerdict.OUT_OF_TURN if self.is_out_of_turn else NoVerdict.UNSOLVED, {})

    def ranges_on_flop(self) -> tuple[dict[int, Range], bool]:
        """The ranges of those who came in by choice, and whether any is people's and not the chart's."""
        last = self._last_wanted()
        chart = self.chart_at(last) if last >= 0 else None
        if not chart:
            return {one.seat: limping_range() for one in self.line if one.move is not Move.FOLD}, True
        seat = chart.spot.stage.seat
        often, is_off_line = chart.taking(self._action(self.line[last], chart.spot.stage, chart.choices))
        holds = {**chart.holds, seat: often}
        live = self.played.states[len(self.line)].live
        ranges = {seat: Range.of_classes(often / often.max()) for seat, often in holds.items() if seat in live}
        return ranges, any(stray.seat != self.played.hero for stray in chart.strays) or (
            is_off_line and seat != self.played.hero
        )

    def _last_wanted(self) -> int:
        """The place of the last action that a verdict or a range depends on."""
        sees_flop = bool(self.played.board) and self.played.hero in self.played.states[len(self.line)].live
        counts = [one.move is not Move.FOLD if sees_flop else one.seat == self.played.hero for one in self.line]
        return int(np.flatnonzero(counts).max(initial=-1))

    def chart_at(self, place: int) -> Chart | None:
        """One solve serves the whole line. A fold or a limp before it starts is a game of its own."""
        for last in dict.fromkeys((max(self._last_wanted(), place), place)):
            if place not in self._charts and (charts := self._charts_until(last)):
                self._charts = dict(enumerate(charts, last + 1 - len(charts))) | self._charts
        return self._charts.get(place)

    def _charts_until(self, last: int) -> Sequence[Chart] | None:
        with suppress(PokerError):
            if (rules := self._shipped_rules(last)) and (charts := shipped_charts(self._spot(rules, last, True))):
                return charts
        if self.brief.effort is Effort.GLANCE:
            return None
        table = self.played.table
        rules = Rules(table) if table.rake.share else Rules.usual(table)
        try:
            spot = self._spot(replace(rules, styles=self.styles), last, usual_sizes=False)
        except PokerError:
            self.is_out_of_turn = True
            return None
        return charts_along(
            spot, rounds=HASTY_ROUNDS if self.brief.is_of_session else round(ROUNDS / self.brief.solves.haste)
        )

    def _shipped_rules(self, last: int) -> Rules | None:
        """The nearest shipped table, if it can stand for the real one."""
        table = self.played.table
        hero = self.played.hero
        is_special = table.extra_blinds or table.prizes or table.bounties or table.rake.share or self.styles
        entered = {one.seat for one in self.line[: last + 1] if one.move is not Move.FOLD} - {hero}
        rivals = entered or set(self.line[last].state.live) - {hero}
        depths = [min(table.stacks[hero], table.stacks[seat]) for seat in rivals]
        if is_special or not table.small_blind or not depths:
            return None
        antes = table.ante * table.players + table.big_blind_ante + table.dead_money
        rules = shipped_rules(table.players, max(depths), antes > 0.4)
        if self.brief.is_of_session:
            return rules
        is_deep = min(depths) >= DEEP_ENOUGH
        is_near = all(abs(log(depth / rules.stack)) <= log(NEAR_IN_SESSION if is_deep else NEAR) for depth in depths)
        return rules if is_near and abs(antes - rules.table.big_blind_ante) < 0.3 else None

    def _spot(self, rules: Rules, last: int, usual_sizes: bool) -> ChartSpot:
        """The model's spot at the real action in this place."""
        stage = Stage.opening(rules)
        line: list[Action] = []
        for one in self.line[: last + 1]:
            if stage.state.to_act != one.seat:
                raise IllegalAction("The model has another player to act")
            usual = stage.choices()
            line.append(self._action(one, stage, usual if usual_sizes else None))
            stage = stage.after(line[-1])
        *before, own = line
        # A usual action leaves the tree as it is, so the solve from before it was taken still serves.
        is_named = own not in usual and last < len(self.played.steps)
        return ChartSpot(rules, tuple(before), own if is_named else None)

    def _action(self, played: PlayedAction, stage: Stage, offered: Sequence[Action] | None) -> Action:
        """A real action at the model's table. A raise takes the size of one that is `offered`, if any are."""
        seat = stage.seat
        state = stage.state
        if played.move in (Move.FOLD, Move.CHECK):
            return Action(seat, Move.FOLD if state.to_call(seat) > DUST else Move.CHECK)
        if played.move is not Move.RAISE or stage.faces_all_in:
            return Action(seat, Move.CALL if state.to_call(seat) > DUST else Move.CHECK)
        most = played.state.effective_most(seat)
        size = max(round(played.to, 2), state.level + state.least_raise)
        if played.to >= COMMITS * most or size >= state.most(seat):
            return Action(seat, Move.ALL_IN)
        if offered is None:
            return Action(seat, Move.RAISE, size)
        usual = next(choice for choice in offered if choice.move in AGGRESSIVE)
        if abs(log(size / state.total_of(usual))) > log(self.near):
            raise IllegalAction("No shipped chart has that size")
        return usual
