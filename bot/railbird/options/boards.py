"""Settling a question's board: a texture gets its suits, and each kind of hand its combos."""

from collections.abc import Iterator

from railbird.framework.command import Arguments
from railbird_core.cards import Hand
from railbird_grammar.references import readings_in, with_readings


def on_board(values: Arguments) -> Arguments:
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
