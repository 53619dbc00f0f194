"""The JSON is promised for good: a key may be added, and none may go or change its type."""

import re
from functools import cache
from pathlib import Path

import pytest

from railbird.model.asker import Asker
from railbird.storage import rounds
from tests.asking import data, press, reply
from tests.surface.shapes import shape, snapshot
from tools.hands import session

pytestmark = pytest.mark.rough

MANAGER = Asker(1, "ann", 2, 3, manager=True, can_host=True)


@cache
def promised():
    entries = (entry.partition("\n") for entry in snapshot("json_keys.txt").split("\n\n"))
    return [(question.replace(" SESSION", "\n" + session(40)), set(keys.split())) for question, _, keys in entries]


def test_every_promised_key_is_there_with_its_type():
    lost = [(question[:80], keys - shape(data(question, asker=MANAGER))) for question, keys in promised()]
    assert [(question, keys) for question, keys in lost if keys] == []


def test_every_documented_key_is_promised():
    page = (Path(__file__).parents[2] / "docs/terminal.md").read_text("utf-8")
    rows = re.findall(r"^\| `([a-z]+)`[^|]*\| (.+) \|$", page.partition("## JSON")[2].partition("## Python")[0], re.M)
    assert len(rows) > 15
    for command, cell in rows:
        pinned = " ".join(" ".join(keys) for question, keys in promised() if question.split()[0] == command)
        documented = re.findall(r"\w+", " ".join(re.findall("`([^`]+)`", cell)))
        assert set(documented) <= set(re.findall(r"\w+", pinned)), command


def test_the_keys_of_what_buttons_and_a_quiz_give():
    marked = press(reply("drill outs", MANAGER).buttons[0].action, MANAGER).reply.data
    assert shape(marked) >= {"correct:bool", "answer:text", "command:text", "streak:number"}
    assert shape(data("stats", asker=MANAGER)) >= {"topics.outs.correct:number", "topics.outs.answered:number"}
    asked = reply("quiz odds", MANAGER)
    press(asked.buttons[0].action, MANAGER), rounds.finish(rounds.get(asked.round), 0)
    leaders = {f"leaders[].{key}" for key in ("place:number", "name:text", "correct:number", "answered:number")}
    assert shape(data("leaderboard", asker=MANAGER)) >= leaders
    assert [press(action, MANAGER).reply.data["deleted"] for action in ("keep:1", "forget:1")] == [False, True]
