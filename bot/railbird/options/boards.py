"""Settling what waits for the rest of a line: a texture's suits, and the combos of a kind of hand or a seat."""

from collections.abc import Iterator
from dataclasses import replace

from railbird.framework.command import Arguments
from railbird_core.cards import Hand
from railbird_grammar.opponents import Pusher
from railbird_grammar.ranges import read_range
from railbird_grammar.references import readings_in, with_readings
from railbird_grammar.seat_ranges import with_seats


def on_board(values: Arguments) -> Arguments:
    """The options, with each kind of hand worked out on their board."""
    if not (board := values.get("board")):
        return values
    settled = {**values, "board": (board := board.around(tuple(_known_cards(values))))}
    for name, value in values.items():
        if any(reading.kinds for reading in readings_in(value)):
            settled[name] = with_readings(value, lambda reading: reading.on(board.cards))
    return settled


def _known_cards(values: Arguments) -> Iterator[int]:
    yield from values.get("dead", ())
    for value in values.values():
        if isinstance(value, Hand):
            yield from value.cards
        for reading in readings_in(value):
            yield from reading.laid_out.cards if reading.laid_out else ()


def seated(values: Arguments, deals_flops: bool, may_solve: bool) -> Arguments:
    """With each seat's range from the charts. On a board, a seat that `call` would take to be all-in is one too."""
    if board := values.get("board"):
        values = {name: _as_range(value) for name, value in values.items()}
    if not any(reading.seats for reading in readings_in(tuple(values.values()))):
        return values
    filled = with_seats(tuple(values.values()), bool(board) or deals_flops, values.get("seat"), may_solve)
    return dict(zip(values, filled, strict=True))


def _as_range(value: object) -> object:
    if type(value) is tuple:
        return tuple(map(_as_range, value))
    if isinstance(value, Pusher) and value.seat and not value.pushes:
        return replace(value, pushes=read_range(value.seat))
    return value
