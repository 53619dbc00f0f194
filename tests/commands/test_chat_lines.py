"""Each line is read as it was meant, or refused in a sentence."""

from pathlib import Path

import pytest

from tests.asking import data, refusal

pytestmark = pytest.mark.rough

LINES = (Path(__file__).parent / "chat_lines.txt").read_text("utf-8").splitlines()[2:]


def figures(question):
    """Less what depends on the spelling: a kind of hand has no combos that the board blocks."""
    found = dict(data(question), notes=None, parts=None)
    if isinstance(found.get("players"), list):
        found["players"] = [dict(player, combos=None, range=None) for player in found["players"]]
    return found


@pytest.mark.parametrize(("typed", "meant"), [line.split(" => ") for line in LINES if " => " in line])
def test_it_is_read_as_meant(typed, meant):
    assert figures(typed) == figures(meant)


@pytest.mark.parametrize(("typed", "cause"), [line.split(" !! ") for line in LINES if " => " not in line])
def test_it_is_refused_in_a_sentence(typed, cause):
    message = refusal(typed)["message"]
    assert cause in message and len(message) < 200 and not {"{", "Re:", "Suppress"} & set(message.split())
