import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import railbird
import railbird_core
import railbird_grammar
from railbird.replies.reply import Button
from railbird.terminal.chat import Conversation
from tools.hands import hand


def run(*arguments, typed="", flags=()):
    return subprocess.run(
        [sys.executable, *flags, "-m", "railbird", *arguments], input=typed, capture_output=True, encoding="utf-8"
    )


def test_one_answer():
    done = run("!score", "KQs")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "KQs scores 56 and plays like 77")


def test_a_refusal_has_a_caret_and_status_2():
    done = run("score", "AAs")
    assert done.returncode == 2
    assert "  score AAs\n        ^\n" in done.stdout


def test_piped_lines_get_one_json_object_each():
    first, second = map(json.loads, run("--json", typed="score KQs\n\nscore AAs\n").stdout.splitlines())
    assert (first["ok"], first["command"], first["data"]["simple"]) == (True, "score", 56)
    assert (second["ok"], second["error"]["message"], second["error"]["column"]) == (
        False,
        "A pair cannot be suited: AAs",
        7,
    )


def test_a_drill_is_played_by_typing_its_buttons():
    asked, marked, second, again, stats = map(
        json.loads, run("--json", typed="drill outs\nb\nB\nnext\nstats\n").stdout.splitlines()
    )
    assert second["error"]["message"].startswith("You have answered")
    assert marked["data"]["correct"] == (marked["data"]["answer"] == asked["data"]["choices"][1])
    assert again["data"]["topic"] == "outs"
    assert stats["data"]["topics"] == {"outs": {"correct": marked["data"]["correct"], "answered": 1}}


def test_a_history_is_piped_or_named_as_a_file():
    Path("hand.txt").write_text(hand(2))
    ways = [
        run("--json", typed=hand(2)),
        run("--json", "review", typed=hand(2)),
        run("--json", "--file", "hand.txt", "review"),
    ]
    assert [json.loads(done.stdout)["data"]["site"] for done in ways] == ["PokerStars"] * 3


def test_a_file_in_and_a_picture_out():
    Path("range.txt").write_text("AA\nKK\n", encoding="utf-16")
    assert run("--file", "range.txt", "--png", "chart.png", "range").stdout.startswith("12 combos")
    assert Image.open("chart.png").width > 600


@pytest.mark.parametrize("question", ["score KQs", "push J9s 3p", "equity AK vs QQ", "chart A5s bb vs btn"])
def test_a_look_up_imports_nothing_slow(question):
    imported = {line.split("|")[-1].strip() for line in run(question, flags=["-X", "importtime"]).stderr.splitlines()}
    assert "numpy" in imported
    assert not imported & {"numpy.polynomial", "numpy.random"}
    assert not imported & {"numba", "discord", "sqlalchemy", "pydantic", "PIL", "chardet", "rapidfuzz", "asyncio"}


def test_flags_go_anywhere_and_a_word_may_start_with_a_dash():
    assert "negative" in json.loads(run("icm", "5k", "-3k", "--json", "pay", "70", "30").stdout)["error"]["message"]
    misused = run("--jsno", "score", "KQs")
    assert misused.returncode == 2 and "unknown option '--jsno'" in misused.stderr


def test_the_public_names():
    assert railbird.ask("range QQ+")["data"]["combos"] == 18
    assert (railbird.__all__, railbird_core.__all__) == (["ask"], ["PokerError", "Range"])
    assert railbird_grammar.__all__ == ["GrammarError", "format_range", "parse_range"]


@pytest.mark.parametrize("typed", ["raise", "I raise to 2.5", "B"])
def test_play_takes_an_action_in_its_own_words(typed):
    conversation = Conversation(as_json=True)
    conversation.buttons = [Button("A: Fold", "fold"), Button("B: Raise to 2.5", "raise"), Button("C: All-in 9", "all")]
    assert conversation._button_named(typed).action == "raise" and conversation._button_named("jam").action == "all"
    assert conversation._button_named("raise 7") is None
