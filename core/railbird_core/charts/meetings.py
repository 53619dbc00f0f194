"""What players hold who are known only by their seats, and the pot that they meet in."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from railbird_core.cards import CLASS_SIZE
from railbird_core.charts.chart import Chart, chart_for, shipped_charts
from railbird_core.charts.lines import played_out
from railbird_core.charts.rules import Rules, limping_range
from railbird_core.charts.spots import ChartSpot
from railbird_core.charts.stages import Stage
from railbird_core.charts.tree import Actions
from railbird_core.errors import PokerError
from railbird_core.game.actions import Action, Move
from railbird_core.game.named_actions import RAISE_ACTS, Act, NamedAction
from railbird_core.game.seats import seat_names
from railbird_core.game.state import PlayedAction
from railbird_core.game.styles import Style
from railbird_core.ranges import Range
from railbird_core.street.leaning import in_style


class SeatedPlayer(NamedTuple):
    """`act` is the last thing that the player is said to have done, and `facing` whose raise that answered."""

    seat: int
    act: Act | None = None
    facing: int | None = None
    defends: bool = False  # any hand that does not fold
    style: Style | None = None


class Holding(NamedTuple):
    hands: Range
    stage: Stage  # at which the player last acted
    action: Action
    stray: bool  # the solver all but never does that, so these are the hands that lose least by it


class Meeting(NamedTuple):
    holdings: tuple[Holding, ...]
    pot: float
    stack: float
    line: Actions


class NotShipped(PokerError):
    """The chart would have to be solved, and the caller has no time for that."""


def usual_opener(seat: int, players: int) -> int:
    """The seat before, or for a blind the button."""
    if not seat:
        raise PokerError(f"{seat_names(players)[0]} acts first, so it faces no raise. Name a later seat")
    return min(seat - 1, max(players - 3, 0))


def meet(rules: Rules, players_in: Sequence[SeatedPlayer], sees_flop: bool, may_solve: bool = True) -> Meeting:
    """Whoever is not said to have made the last raise has called it. Before the flop, a named raise stands as it is."""
    line = played_out(rules, _named_actions(players_in, rules.table.players, sees_flop))
    stages = list(accumulate(line, Stage.after, initial=Stage.opening(rules)))
    holdings = []
    for player in players_in:
        place = max(place for place, one in enumerate(line) if one.seat == player.seat and one.move is not Move.FOLD)
        holdings.append(_holding(ChartSpot(rules, line[:place]), line[place], player, sees_flop, may_solve))
    last = stages[-1].state
    return Meeting(tuple(holdings), last.pot, min(last.behind[player.seat] for player in players_in), line)


def _named_actions(players_in: Sequence[SeatedPlayer], players: int, sees_flop: bool) -> list[NamedAction]:
    seats = sorted({one.seat for one in players_in} | {one.facing for one in players_in if one.facing is not None})
    limps = [NamedAction(one.seat, Act.LIMP) for one in players_in if one.act is Act.LIMP]
    raisers = {RAISE_ACTS.index(one.act): one for one in players_in if one.act in RAISE_ACTS}
    said = {one.seat: one.act for one in players_in}
    if shover := next((one for one in players_in if one.act is Act.ALL_IN), None):
        opens = [] if shover.facing is None else [NamedAction(shover.facing, Act.OPEN)]
        calls = [NamedAction(one.seat, Act.CALL) for one in players_in if one is not shover and one.act is not Act.OPEN]
        return [*opens, NamedAction(shover.seat, Act.ALL_IN), *calls]
    if limps and not raisers:
        return limps + [NamedAction(seat, Act.CALL) for seat in seats if said.get(seat) is not Act.LIMP]
    order = {level: one.seat for level, one in raisers.items()}
    opener = next((one for one in players_in if one.facing is not None and one.facing > one.seat), None)
    if not order and opener and opener.facing is not None:  # a later seat can only have 3-bet
        order = {0: opener.seat, 1: opener.facing}
    if not order:
        passive = {one.seat for one in players_in if one.act or one.defends or one.facing is not None} | {players - 1}
        order[0] = usual_opener(seats[0], players) if seats[0] in passive else seats[0]
    if 0 not in order and order.get(2, -1) > order.get(1, players) > seats[0]:  # a cold 4-bet
        order[0] = seats[0]
    for level in reversed(range(top := max(order))):
        if level not in order:
            answered = raisers[level + 1].facing if level + 1 in raisers else None
            others = [seat for seat in seats if seat != order[level + 1]]
            guess = usual_opener(order[top], players) if top % 2 else players - 1
            order[level] = order.get(level + 2, answered if answered is not None else (*others, guess)[0])
    named = {one.seat for one in raisers.values()}
    callers = {one.seat for one in players_in if one.seat != order[top] and (sees_flop or one.seat not in named)}
    if early := [seat for seat in callers if seat < order[0] and said[seat] is not Act.LIMP]:
        names = seat_names(players)
        raise PokerError(f"{names[min(early)]} acts before {names[order[0]]}, so it can't have called that open")
    raises = [NamedAction(seat, RAISE_ACTS[level]) for level, seat in sorted(order.items())]
    return [*limps, *raises, *(NamedAction(seat, Act.CALL) for seat in sorted(callers))]


def _holding(spot: ChartSpot, action: Action, player: SeatedPlayer, sees_flop: bool, may_solve: bool) -> Holding:
    stage = spot.stage
    if stage.is_assumed(action):
        return Holding(limping_range(player.style), stage, action, stray=False)
    chart = _quickest_chart(spot, may_solve)
    if player.style:
        chart = _in_style(chart, player.style)
    if player.defends or (action.move is Move.RAISE and not sees_flop):
        hands = chart.range_that(Move.RAISE, Move.ALL_IN, Move.CALL if player.defends else Move.RAISE)
        return Holding(hands, stage, action, stray=False)
    alike = [choice for choice in chart.choices if choice.move is action.move]
    nearest = alike[0] if alike else chart.choices[-1]
    often, stray = chart.taking(nearest)
    return Holding(Range.of_classes(np.round(often, 2)), stage, action, stray or not alike)


def _quickest_chart(spot: ChartSpot, may_solve: bool) -> Chart:
    """A shipped chart, with a crowd's first callers taken as folds if need be. Failing that, it is solved."""
    if charts := shipped_charts(spot):
        return charts[-1]
    others = (one.seat for one in spot.line if one.move is Move.CALL and one.seat != spot.stage.seat)
    caller = next((seat for seat in others if seat not in spot.stage.raisers), None)
    stage = Stage.opening(spot.rules)
    line = []
    for action in spot.line if caller is not None else ():
        if action.seat in stage.state.live:
            usual = next((one for one in stage.choices() if one.move is action.move), action)
            line.append(Action(action.seat, Move.FOLD) if action.seat == caller else usual)
            stage = stage.after(line[-1])
    if line and len(stage.state.live) > 1:
        return _quickest_chart(ChartSpot(spot.rules, tuple(line)), may_solve)
    if not may_solve:
        raise NotShipped("No shipped chart covers that action")
    return chart_for(spot)


def _in_style(chart: Chart, style: Style) -> Chart:
    stage = chart.spot.stage
    choices = [PlayedAction(stage.state, choice) for choice in chart.choices]
    play = chart.play
    strategy = in_style(play.strategy, play.evs, chart.arrives * CLASS_SIZE, choices, len(stage.raisers), style)
    return replace(chart, play=play._replace(strategy=strategy).cleaned())
