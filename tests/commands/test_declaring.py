"""The framework, tried with a command of the test's own."""

from dataclasses import dataclass
from typing import Annotated

import pytest

from railbird.dispatch.answering import at_once, respond
from railbird.dispatch.requests import Options
from railbird.framework.args import OptionGroup
from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.framework.document import Document
from railbird.model.asker import TERMINAL
from railbird.options.common import HAND, PLAYERS, SEAT
from railbird.replies.reply import Reply
from railbird_core.cards import Hand
from railbird_core.game.spot import Spot
from railbird_core.game.table import Table
from tests.asking import press


@dataclass(frozen=True)
class Place(OptionGroup):
    players: Annotated[int, PLAYERS] = 6
    seat: Annotated[str, SEAT] = "BB"


@command(Subject.PREFLOP, "echo AKs", order="seat", most_bytes=100_000)
def echo(context: Context, hand: Annotated[Hand, HAND], place: Place, document: Document | None = None) -> Reply:
    """Say what it was given."""
    return Reply(f"{hand.name} {place.seat} {place.players} {context.last.players}", document.text[:9])


def ask(file):
    request = Options(echo, {"hand": "AKs", "seat": "co"}, Document(file))
    return at_once(respond(request, Context(TERMINAL, last=Spot(Table.deep(3))))).reply


def test_a_command_gets_its_group_its_context_and_a_whole_document():
    shown = ask("Seat 1: Я".encode() * 8000)
    assert (shown.title, shown.lead) == ("AKs CO 6 3", "Seat 1: Я")
    assert [part.option for part in echo.parameters] == ["seat", "hand", "players"]
    assert "the limit is 97 KiB" in ask(b"x" * 100_001).lead


@pytest.mark.parametrize("action", ["nonsense", "answer:1", "answer:x:y", "keep:1:2", ""])
def test_a_button_that_is_not_ours_is_refused(action):
    assert press(action, TERMINAL).refusal.message == "I don't know that button"
