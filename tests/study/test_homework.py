"""A coach sets work, and sees the results of those who take it."""

import time
from dataclasses import replace
from datetime import date

import pytest

from railbird.model.asker import Asker
from railbird.storage import homework
from railbird_grammar.days import DAY
from tests.asking import data, press, refusal, reply
from tests.commands.test_every_command import assert_fits
from tests.study.test_kept_hands import SHOVE

pytestmark = [pytest.mark.rough, pytest.mark.usefixtures("migrated")]

ANN = Asker(1, "ann", 2, 3)
BOB = replace(ANN, user=2, name="@everyone *bob*")
COACH = replace(ANN, user=3, name="coach", moderator=True)


def questions(number=1):
    [listed] = [one for one in homework.listed_on(ANN.guild) if one.number == number]
    return homework.get(ANN.guild, listed.id).questions


def take(notice, asker, choices):
    shown = press(notice.buttons[0].action, asker).reply
    for choice in choices:
        assert shown.private
        shown = press(press(shown.buttons[choice].action, asker).reply.buttons[0].action, asker).reply
    return shown


def test_everyone_gets_the_same_questions_and_only_a_coach_sees_the_others_results(database_url):
    notice = reply("homework 3 bb vs btn preflop due friday", COACH)
    asked = questions()
    wrong = [one.costs.index(max(one.costs)) for one in asked]
    assert take(notice, ANN, [one.answer for one in asked]).title == "Homework 1: 3 of 3 right"
    assert take(notice, BOB, wrong[:2]).lead == asked[2].spot
    results = notice.buttons[1].action
    shown = press(results, COACH).reply
    lost = pytest.approx(max(asked[0].costs) + max(asked[1].costs))
    assert [tuple(one.values()) for one in shown.data["results"]] == [("ann", 3, 3, 0), (BOB.name, 0, 2, lost)]
    assert r"\@everyone \*bob\*" in shown.lead and "1 finished, of 2" in shown.title
    assert_fits(shown)
    assert [one["name"] for one in press(results, ANN).reply.data["results"]] == ["ann"]
    assert press(results, replace(COACH, guild=9)).status == 2 and "ann" not in str(reply("homework 1", BOB))
    press("forget:2", BOB)
    assert len(press(results, COACH).reply.data["results"]) == 1 and data("stats", asker=ANN)["correct"] == 3


def test_each_question_is_answered_once_in_order_and_before_the_date(monkeypatch):
    notice = reply("homework 2 odds due tomorrow", COACH)
    first = press(notice.buttons[0].action, ANN).reply.buttons
    skipping = first[0].action.replace(":0:0", ":1:0")
    assert [press(action, ANN).status for action in (skipping, first[0].action, first[1].action)] == [2, 0, 2]
    monkeypatch.setattr(time, "time", lambda: notice.data["due"] + 1)
    assert "past its date" in press(skipping, ANN).refusal.message and "closed" in reply("homework", ANN).lead


def test_hands_of_the_library_are_set_with_their_result_hidden(database_url):
    reply(f"review share\n{SHOVE}", ANN)
    assert "no hand 2" in refusal("homework hands 1 2 due friday", COACH)["message"]
    notice = reply("homework hands 1 due in 3 days", COACH)
    assert press(notice.buttons[0].action, BOB).reply.title == "Fold or call?" and questions()[0].answer == 0
    assert "Manage Messages" in refusal("homework 1 delete", ANN)["message"]
    reply("homework 1 delete", COACH)
    assert "deleted" in press(notice.buttons[0].action, BOB).refusal.message


@pytest.mark.parametrize(
    ("question", "asker", "cause"),
    [
        ("homework odds due friday", ANN, "Manage Messages"),
        ("homework odds", COACH, "Give the date"),
        ("homework odds due 2020-01-01", COACH, "from today"),
        ("homework odds due 2027-02-30", COACH, "no date"),
        ("homework 21 odds due friday", COACH, "1 to 20"),
        ("homework", replace(COACH, guild=None), "server"),
    ],
)
def test_what_cannot_be_set_says_why(question, asker, cause):
    assert cause in refusal(question, asker)["message"]


def test_days_count_from_today():
    wednesday = date(2025, 1, 1)
    ahead = {
        "Friday": 2,
        "wed": 7,
        "tomorrow": 1,
        "in two weeks": 14,
        "next week": 7,
        "2025/1/31": 30,
        "next friday": 9,
        "jan 8": 7,
        "8th of January": 7,
        "dec 31": 364,
        "last 3 days": -3,
    }
    assert {text: (DAY.parse_string(text)[0].as_of(wednesday) - wednesday).days for text in ahead} == ahead
    assert DAY.parse_string("monday")[0].as_of(wednesday, is_past=True) == date(2024, 12, 30)
    assert DAY.parse_string("august")[0].span(wednesday) == (date(2024, 8, 1), date(2024, 9, 1))


def test_a_date_is_moved_only_when_that_is_said():
    first = data("homework 2 odds due tomorrow", asker=COACH)
    assert "move" in refusal("homework 1 due friday", COACH)["message"]
    assert "Manage Messages" in refusal("homework 1 move friday", ANN)["message"]
    reply("homework 1 extend to in 3 days", COACH)
    assert [one["due"] - first["due"] for one in data("homework", asker=ANN)["homework"]] == [2 * 86400]
