"""Putting the charts' ranges in the places of a line's seats. Seats that meet imply each other's action."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from railbird_core.charts.library import shipped_rules
from railbird_core.charts.meetings import Holding, SeatedPlayer, meet
from railbird_core.charts.rules import Rules, require_chartable
from railbird_core.errors import PokerError
from railbird_core.game.actions import Move
from railbird_core.game.named_actions import RAISE_ACTS
from railbird_core.game.seats import seat_names, seat_number, usual_table_size
from railbird_core.game.styles import LIVE_OPEN, POOLS
from railbird_grammar.parts import Part
from railbird_grammar.references import readings_in, with_readings
from railbird_grammar.seats import Seated, SeatRange
from railbird_grammar.styles import style_of

_DEEDS = {Move.CHECK: "check", Move.CALL: "call", Move.ALL_IN: "all-in"}


def with_seats(value: Any, sees_flop: bool = False, own_seat: str | None = None, may_solve: bool = True) -> Any:
    """`own_seat` is that of a player whose hand is known. Unless it `may_solve`, it can raise `NotShipped`."""
    asked = list(dict.fromkeys(seat for reading in readings_in(value) for seat in reading.seats))
    if not asked:
        return value
    everyone = asked + ([SeatRange(own_seat)] if own_seat else [])
    rules = _rules(everyone)
    groups = [everyone]
    if len({one.seat for one in everyone}) < len(everyone) or all(one.defends for one in everyone):
        groups = [[one] for one in asked]  # they are to be compared, or each answers the same raise
    parts = {seat: part for group in groups for seat, part in _met(rules, group, sees_flop, may_solve)}
    return with_readings(value, lambda reading: reading.seated(parts))


def _rules(everyone: Sequence[SeatRange]) -> Rules:
    names = [name for one in everyone for name in (one.seat, one.facing) if name]
    players, stacks = ({getattr(one, what) for one in everyone} - {None} for what in ("players", "stack"))
    if len(players) > 1 or len(stacks) > 1:
        raise PokerError("Seats that meet sit at one table. Give its size and its depth once")
    depth = stacks.pop() if stacks else 100.0
    require_chartable(depth)
    return shipped_rules(
        players.pop() if players else usual_table_size(names), depth, any(one.antes for one in everyone)
    )


def _read_on(one: SeatRange, group: Sequence[SeatRange]) -> str:
    """A pool is the whole table's, and a large open says that the game is live."""
    pools = [other.read for other in group if other.read in POOLS]
    is_live = any((other.size or 0) >= LIVE_OPEN for other in group)
    return one.read or next(iter(pools), "live" if is_live else "")


def _met(
    rules: Rules, group: Sequence[SeatRange], sees_flop: bool, may_solve: bool
) -> Iterator[tuple[SeatRange, Part]]:
    table = rules.table
    number = partial(seat_number, players=table.players)
    sitters = [
        SeatedPlayer(
            number(one.seat),
            one.act,
            number(one.facing) if one.facing else None,
            one.defends,
            style_of(_read_on(one, group)),
        )
        for one in group
    ]
    meeting = meet(rules, sitters, sees_flop, may_solve)
    for one, holding in zip(group, meeting.holdings, strict=True):
        name, deed = _words(holding, one.defends)
        note = (
            f"{name} is the chart's {deed}, at {table.players}p "
            f"{rules.stack:g}bb{' bba' if table.big_blind_ante else ''}: "
            f"{holding.hands.share:.1%} of hands."
        )
        if read := _read_on(one, group):
            note += f" It is bent to the {read} {'pool' if read in ('live', 'online') else 'type'}."
        if one.size and one.size != holding.action.to:
            note += f" Its open is to {holding.action.to:g}bb: for another size, use chart."
        if holding.stray:
            note += " It all but never does that, so these are the hands that lose least by it."
        part = Part(name, np.zeros(0, int)).standing_for(holding.hands.weights, note)
        seated = Seated(table.order_after_flop.index(holding.action.seat), meeting.pot, meeting.stack)
        yield one, replace(part, seated=seated)


def _words(holding: Holding, defends: bool) -> tuple[str, str]:
    stage = holding.stage
    move = holding.action.move
    names = seat_names(holding.stage.rules.table.players)
    raises = len(stage.raisers)
    deed = "defence" if defends else _DEEDS.get(move) or RAISE_ACTS[raises].value
    if not raises:
        return names[stage.seat], "limp" if deed == "call" else deed
    faced = "all-in" if stage.faces_all_in else RAISE_ACTS[raises - 1].value
    return names[stage.seat], f"{deed} facing {names[stage.raisers[-1]]}'s {faced}"
