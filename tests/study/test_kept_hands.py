"""Keeping hands, finding them again, sharing and exporting them, on both databases."""

import csv
import io
import time
from dataclasses import replace
from datetime import date
from pathlib import Path
from zipfile import ZipFile

import pytest
from pytest import approx
from sqlalchemy import select

from railbird.dispatch.answer_buttons import with_buttons
from railbird.dispatch.answering import answer
from railbird.dispatch.follow_ups import FollowUp
from railbird.dispatch.requests import Typed
from railbird.dispatch.saved_question import EarlierAnswer
from railbird.model import kept_hand
from railbird.model.asker import Asker
from railbird.storage import kept, schema
from railbird.storage.database import reading
from railbird.terminal.chat import Conversation
from railbird_core.game.actions import Move
from railbird_core.review.grades import MODEL_VERSION
from railbird_grammar.histories.exporting import open_hand_history
from railbird_grammar.histories.reading import hands_in
from railbird_grammar.prose.telling import told_hand
from tests.asking import ask, data, press, refusal, reply
from tests.commands.test_every_command import assert_fits
from tests.review.test_histories import SAMPLES, STARS
from tests.study.planted import file_of, hands
from tests.study.test_leaks import DEFENCE, OPENS, THREE_BETS

pytestmark = [pytest.mark.rough, pytest.mark.usefixtures("migrated")]

ANN = Asker(1, "ann", 2, 3)
BOB = replace(ANN, user=2, name="bob")
MOD = replace(ANN, user=3, name="mod", moderator=True)
SHOVE = "10bb 6max, UTG shoves, I call in the BB with 72o"
RIVER = "12bb. I open 8h8c on the BTN to 2, BB calls. Flop 8s8d2c x x. Turn Kh x x. River 3d he bets 4, I fold"


def everything():
    with reading() as connection:
        return str([connection.execute(select(table)).all() for table in schema.metadata.tables.values()])


def numbers(question, asker=ANN):
    return [hand["number"] for hand in data(question, asker=asker)["hands"]]


def test_nothing_is_kept_unless_asked_and_the_same_hand_only_once(database_url):
    file = file_of(hands(OPENS, 12))
    reply("review", ANN, file), reply(f"review {SHOVE}", ANN)
    assert data("hands", asker=ANN)["total"] == 0
    assert data("review keep", asker=ANN, file=file)["kept"] == 12
    assert data("review keep #again", asker=ANN, file=file_of(hands(OPENS, 12, first=9)))["kept"] == 9
    assert reply("review 3 keep", ANN, file).lead.startswith("**Already kept** as `!hands 3`")
    assert [data(question, asker=ANN)["total"] for question in ("hands", "hands #again")] == [21, 12]
    assert data("hands", asker=BOB)["total"] == 0 and "no hand 3" in refusal("hands 3", BOB)["message"]


def test_no_name_is_kept_and_forget_me_erases_every_hand(database_url):
    me = replace(ANN, user=987654321)
    reply("review keep", me, STARS.partition("*** FLOP")[0].encode())
    reply(f"review keep share\nZebedee the dentist is on tilt and likes to trap. {SHOVE}", me)
    reply(f"review share\n{SHOVE.replace('72o', '83o')}", BOB), reply("play btn first in", me)
    assert numbers("hands", me) == [2, 1] == numbers("library")
    assert not any(name in everything() for name in ("Ann", "Cy_", "Wren", "Zebedee"))
    press(f"forget:{me.user}", me)
    assert "987654321" not in everything() and numbers("library") == [2] and numbers("hands", me) == []


def test_filters(database_url):
    reply(f"review keep #Bluff #home\n{SHOVE}", ANN)
    reply(f"review keep tag home\n{RIVER}", ANN)
    [old] = hands(THREE_BETS, 1)
    reply("review keep", ANN, file_of([replace(old, day=date(2020, 2, 29))]))
    expected = {
        "": [3, 2, 1],
        "mistakes": [2, 1],
        "over 5bb": [2],
        "river": [2],
        "preflop mistakes": [1],
        "facing 3-bets": [3],
        "btn vs bb": [2],
        "btn vs sb 100bb": [3],
        "single raised pots": [2],
        "3bet pots": [],
        "10bb": [2, 1],
        "bba": [],
        "#home": [2, 1],
        "#home #bluff": [1],
        "tagged blu": [],
        "today": [2, 1],
        "last week #home river": [2],
        "before 2020-03-01": [3],
        "february 2020": [3],
        "on 2020-02-29": [3],
        "29 Feb 2020": [3],
        "march 2020": [],
        "in position": [3, 2],
        "oop": [1],
        "vs utg": [1],
        "since 2020-02-29 before 2021-01-01": [3],
    }
    assert {wanted: numbers(f"hands {wanted}") for wanted in expected} == expected
    assert "year first" in refusal("hands since 1/2/2020", ANN)["message"]
    assert [data(f"leaks {wanted}", asker=ANN)["decisions"] for wanted in ("", "#bluff", "preflop #home")] == [7, 1, 2]
    assert data("export #home", asker=ANN)["hands"] == 2
    assert data("hands 2", asker=ANN)["decisions"] == data(f"review {RIVER}")["decisions"]


def test_pages_tags_and_deleting(database_url):
    reply("review keep", ANN, file_of(hands(OPENS, 13)))
    first = reply("hands co", ANN)
    assert [one["number"] for one in press(first.buttons[-1].action, ANN).reply.data["hands"]] == [3, 2, 1]
    assert press(first.buttons[0].action, ANN).as_json()["command"] == "review"
    reply("hands 4 #a", ANN), reply("hands 5 #a", ANN), reply("hands 13 delete", ANN)
    assert [data(f"hands 6 {change}", asker=ANN)["tags"] for change in ("#b #c", "add #d", "untag #b", "untag")] == [
        ["b", "c"],
        ["b", "c", "d"],
        ["c", "d"],
        [],
    ]
    assert data("hands #a delete", asker=ANN) == {"deleted": 0, "total": 2}
    assert data("hands #a delete all 2", asker=ANN)["deleted"] == 2
    reply(f"review keep\n{SHOVE}", ANN)
    assert numbers("hands") == [14, 12, 11, 10, 9, 8, 7, 6, 3, 2] and data("leaks", asker=ANN)["decisions"] == 11


def test_an_upload_past_the_limit_is_refused_whole(monkeypatch):
    monkeypatch.setattr(kept_hand, "MOST_KEPT", 10)
    reply("review keep", ANN, file_of(hands(OPENS, 8)))
    assert "room for 2 more" in refusal("review keep", ANN, file_of(hands(OPENS, 11)))["message"]
    assert data("review keep", asker=ANN, file=file_of(hands(OPENS, 10)))["kept"] == 2


def test_leaks_are_those_of_the_sessions_and_plot_their_trend(database_url, monkeypatch):
    bad = [*hands(DEFENCE, 40, Move.FOLD), *hands(THREE_BETS, 30, Move.FOLD)]
    mended = list(hands(DEFENCE, 60, first=100))
    now = time.time()
    for days, played in enumerate((bad, mended)):
        monkeypatch.setattr(time, "time", lambda days=days: now + 86400 * days)
        reply("review keep", ANN, file_of(played))
    shown = reply("leaks", ANN)
    at_once = data("review", file=file_of(bad, mended))
    assert len(at_once["leaks"]) == 2 and shown.data["leaks"] == [approx(leak) for leak in at_once["leaks"]]
    before, after = shown.data["trend"]
    assert (before["hands"], after["hands"], after["bb_per_100"]) == (70, 60, 0) and before["bb_per_100"] > 10
    assert shown.picture and shown.data["hands"] == 130
    assert_fits(shown)
    drill, listed = (press(one.action, ANN).reply.data for one in shown.buttons[:2])
    assert drill["topic"] == "chart" and listed["total"] == shown.data["leaks"][0]["mistakes"]
    assert data("drill my leaks", asker=ANN)["topic"] == "chart" and data("drill my leaks", asker=BOB) == {"leaks": []}


def test_what_was_kept_unjudged_is_judged_later(database_url):
    river = replace(told_hand(RIVER).record, site="x")
    file = file_of([river], hands(OPENS, 1))
    reply("review keep", ANN, file), reply("review keep deep", BOB, file)
    first = reply("leaks", ANN)
    assert (first.data["judged"], first.data["decisions"]) == (2, 5)
    later = press(first.buttons[-1].action, ANN).reply
    assert later.data == data("leaks", asker=BOB) and later.data["loss_bb"] > 8 and not later.buttons


def test_a_library_is_its_servers_and_only_the_sharer_or_a_moderator_changes_it(database_url):
    reply(f"review keep #mine\n{SHOVE}", ANN)
    assert numbers("library", BOB) == []
    assert "`!library 1`" in reply("hands 1 share #calls", ANN).lead
    assert numbers("library #calls facing shoves", BOB) == [1] and numbers("library", replace(BOB, guild=9)) == []
    assert data("library 1", asker=BOB)["hero"] == data("hands 1", asker=ANN)["hero"]
    assert all(
        "Manage Messages" in refusal(f"library {line}", BOB)["message"] for line in ("1 delete", "1 #x", "delete")
    )
    assert "server" in refusal(f"review share\n{SHOVE}", replace(ANN, guild=None))["message"]
    assert data("library 1 delete", asker=MOD)["deleted"] == 1 and numbers("hands") == [1]


@pytest.mark.parametrize("question", ["hands", "hands 1", "hands 1 delete", "leaks", "export", "play"])
def test_in_a_channel_what_is_personal_waits_behind_its_askers_button(question):
    reply(f"review keep\n{SHOVE}", ANN)
    in_public = replace(ANN, can_whisper=False)
    shown, _ = with_buttons(ask(question, in_public), in_public)
    [show_me] = shown.buttons
    assert (
        not (shown.data or shown.picture or shown.download)
        and "someone else's" in press(show_me.action, BOB).reply.lead
    )
    assert numbers("hands") == [1] and press(show_me.action, ANN).reply.data


def test_a_button_under_a_kept_hand_keeps_nothing_for_whoever_presses_it():
    shown, question = with_buttons(ask(f"review keep share\n{RIVER}", ANN), ANN)
    kept.hold(question.key, ANN.user, question.question)
    assert press(shown.buttons[0].action, BOB).status == 0 and numbers("hands", BOB) == []


def test_an_export_has_everything_and_reads_back_as_the_same_hands(database_url):
    reply("review keep #one", ANN, file_of(hands(DEFENCE, 5, Move.FOLD))), reply(f"review keep\n{RIVER}", ANN)
    packed = reply("export", ANN).download.data
    with ZipFile(io.BytesIO(packed)) as archive:
        by_hand, decisions = (
            list(csv.DictReader(io.StringIO(archive.read(name).decode()))) for name in ("hands.csv", "decisions.csv")
        )
    assert [row["tags"] for row in by_hand] == ["one"] * 5 + [""] and {row["model"] for row in decisions} == {
        str(MODEL_VERSION)
    }
    assert sum(float(row["loss_bb"]) for row in decisions) == approx(data("leaks", asker=ANN)["loss_bb"], abs=0.01)
    assert [data("review keep", asker=asker, file=packed)["kept"] for asker in (ANN, BOB)] == [0, 6]
    assert len(numbers("hands #one", BOB)) == 5 and not data("review", file=packed)["skipped_files"]


def test_the_terminal_saves_an_export_over_no_other_file():
    Path("railbird-hands.zip").write_text("mine")
    conversation = Conversation(as_json=True)
    saved = [conversation.answer(line) for line in (f"review {SHOVE}", "keep #x", "export")][-1].reply.data["file"]
    assert Path("railbird-hands.zip").read_text() == "mine" and "hands.ohh" in ZipFile(saved).namelist()


def posts_told(words):
    return told_hand(f"{words} I open AsKs in the CO to 12, BB calls. Flop Kd7c2h x b10 f").record


@pytest.mark.parametrize(
    "record",
    [
        *(hands_in([text])[0][0].read().record for text in SAMPLES.values()),
        *map(
            posts_told,
            ("1/2 with a 4 straddle.", "1/2 with a 2 bb ante.", "1/2 ante 0.25."),
        ),
        told_hand("1/2 4 handed. Button straddles to 5, SB calls, I fold TsTd in the BB").record,
        told_hand(
            "1/2 heads up. I open AsKs in the SB to 6, BB shoves, I call. He shows QdQc. Board Kd7d2c3h9s"
        ).record,
    ],
)
def test_a_hand_comes_back_from_open_hand_history_as_it_was(record):
    [written], _ = hands_in([open_hand_history(record)])
    again = written.read().record
    facts = ("key", "posts", "straddler", "actions", "cards", "net", "pot", "day", "is_tournament")
    assert [getattr(again, name) for name in facts] == [getattr(record, name) for name in facts]


@pytest.mark.parametrize("form", ["keep #x {}", "keep #x, {}", "{} keep #x", "{}. keep #x", "keep this one #x\n{}"])
def test_a_typed_hand_is_kept_wherever_that_is_said(form):
    reply(f"review {form.format(SHOVE)}", ANN)
    assert numbers("hands #x") == [1]


@pytest.mark.parametrize("told", ["keep getting coolered. {}", "share my pain: {}", "{}, and that is what I keep"])
def test_a_story_that_only_uses_the_word_is_not_kept(told):
    reply(f"review {told.format(SHOVE)}", ANN)
    assert numbers("my hands") == numbers("library") == []


def test_a_follow_up_to_a_kept_hand_stays_private_and_shares_no_private_tag():
    reply(f"review keep #tilt\n{SHOVE}", ANN)
    opened = EarlierAnswer(ask("hands 1", ANN).asked)
    in_a_channel = replace(ANN, can_whisper=False)
    for line in ("why", "at 12bb", "share"):
        assert answer(FollowUp(opened, Typed(line)), in_a_channel).reply.withheld
    assert numbers("library") == []
    reply("hands 1 share", ANN)
    listed = reply("library", BOB)
    assert listed.data["hands"][0]["tags"] == [] and f"by <@{ANN.user}>" in listed.lead


def test_opening_a_hand_gives_the_list_its_full_verdict_and_a_what_if_does_not():
    reply("review keep", ANN, file_of([told_hand(RIVER).record, *hands(OPENS, 1)]))
    assert data("hands river", asker=ANN)["hands"][0]["loss_bb"] == 0  # it is not judged yet
    opened = ask("hands 1", ANN)
    lost = data("hands river", asker=ANN)["hands"][0]["loss_bb"]
    assert lost >= opened.reply.data["decisions"][-1]["loss_bb"] > 8
    answer(FollowUp(EarlierAnswer(opened.asked), Typed("he's a maniac")), ANN)
    assert data("hands river", asker=ANN)["hands"][0]["loss_bb"] == lost


def test_an_upload_that_is_not_all_judged_says_that_its_loss_is_too_low(monkeypatch):
    now = time.time()
    for days, more in enumerate(([], [told_hand(RIVER).record])):
        monkeypatch.setattr(time, "time", lambda days=days: now + 86400 * days)
        reply("review keep", ANN, file_of(hands(DEFENCE, 50, first=50 * days), more))
    shown = reply("leaks", ANN)
    assert [one["unjudged"] for one in shown.data["trend"]] == [0, 3]
    assert "at least" in shown.title and "Not all judged" in shown.picture.alt


def test_a_pokernow_hand_has_the_day_of_its_log():
    assert hands_in([SAMPLES["PokerNow"]])[0][0].read().record.day == date(2026, 3, 1)


def test_words_beside_a_file_are_never_dropped_in_silence():
    file = file_of(hands(OPENS, 2))
    assert "right after" in refusal("review keep deep #home", ANN, file)["message"]
    assert "right after" in refusal(f"review keep deep #home\n{SHOVE}", ANN)["message"]
    assert 'Left out: "any thoughts"' in reply("review any thoughts", ANN, file).footer
    assert data("review keep  #home deep", asker=ANN, file=file)["kept"] == len(numbers("hands #home")) == 2
