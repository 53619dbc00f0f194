"""Buttons stay in old messages, and questions in old databases, so their forms are promised."""

import json
import re
import time

import pytest

from railbird.discord_app.layout import Allowed, lay_out
from railbird.model.asker import Asker
from railbird.quiz.question_maker import set_question
from railbird.storage import kept
from railbird_core.puzzles import TOPICS
from tests.asking import press, reply

pytestmark = pytest.mark.rough

ANN = Asker(7, "ann", channel=10, guild=100, can_host=True)
IN_PUBLIC = Asker(7, "ann", channel=10, guild=100, can_whisper=False)
QUESTION_FIELDS = {
    "topic": str,
    "title": str,
    "spot": str,
    "choices": list,
    "answer": int,
    "notes": list,
    "working": str,
    "command": str,
    "heading": str,
    "cards": list,
    "seats": list,
}


def ids(shown):
    buttons = lay_out(shown, Allowed()).to_send()["view"].children
    return [re.sub(r"\d{6,}", "ID", button.custom_id) for button in buttons]


def test_button_ids():
    assert ids(reply("quiz odds", ANN)) == [*(f"railbird:answer:ID:{place}" for place in range(4)), "railbird:stop:ID"]
    assert ids(drill := reply("drill odds", ANN)) == [f"railbird:drill:ID:{place}" for place in range(4)]
    assert ids(press(drill.buttons[0].action, ANN).reply) == ["railbird:next:odds"]
    assert ids(reply("drill push,call hard", IN_PUBLIC)) == ["railbird:start:push,call hard"]
    assert ids(reply("drill", IN_PUBLIC)) == ["railbird:start:"]
    assert ids(reply("forget me", ANN)) == ["railbird:forget:7", "railbird:keep:7"]


@pytest.mark.parametrize(
    ("action", "command"),
    [
        ("start:", "drill"),
        ("start:outs", "drill"),
        ("next:odds", "drill"),
        ("forget:7", "forget"),
        ("keep:7", "forget"),
    ],
)
def test_a_button_of_an_old_message_works(action, command):
    assert press(action, ANN).as_json()["command"] == command


@pytest.mark.parametrize("topic", TOPICS)
def test_the_stored_fields_of_a_question(topic):
    stored = json.loads(json.dumps(set_question(topic, 0).stored()))
    assert {name: type(stored[name]) for name in QUESTION_FIELDS} == QUESTION_FIELDS
    assert all([type(part) for part in row] == [str, list] for row in stored["cards"])
    assert all([type(part) for part in row] == [str, str, str, bool] for row in stored["seats"])


@pytest.mark.parametrize(
    ("question", "typed"),
    [
        ("push|0J9s|13p", "push J9s 3p"),
        ("chart|0A5s|1bb|4vs btn", "chart A5s bb vs btn"),
        ("call|0AQo|1bb|2vs btn|36p|415bb", "call AQo bb vs btn 6p 15bb"),
        ("equity|0AK vs QQ|1on Kh9h4c", "equity AK vs QQ on Kh9h4c"),
        (
            "solve|0AA,QQ|1vs KK|2on 2c2d3h3s7d|3pot 100|4stack 100|5bets 100%",
            "solve AA,QQ vs KK on 2c2d3h3s7d pot 100 stack 100 bets 100%",
        ),
    ],
)
def test_a_question_in_an_id_of_release_650a7b8_means_the_same(question, typed):
    assert press(f"working:{question}", ANN).reply.title == f"The working: {reply(typed).title}"


def test_a_review_that_release_650a7b8_kept_opens():
    hand = (
        "railbird-hand:1;1;PokerStars;$;2 0;200 200 180.50 150;0 0 1 2;0 0 0 0;0 77 0 0;Qs8s4d2c7h,AhQd,,AhQd,,;1;"
        "00f0 01r5 02f1 03c5 13x0 11r4 13r14 11c14 23x0 21x0 33r20 31r60 33f20;;"
    )
    kept.store("83c6", 7, json.dumps({"command": "review", "words": {"hand": hand}, "named": {}}), time.time())
    found = press("then:river:#83c6", ANN).reply.data
    assert (found["hero"], found["board"], found["pot"], found["net"]) == ("AhQd", "Qs8s4d2c7h", 79, 38)
