"""Quizzes on both databases, with a clock that the test turns and a room that it can break."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import pytest

from railbird.framework.context import Inline
from railbird.model.asker import Asker
from railbird.model.round import Quiz
from railbird.model.syllabus import Syllabus
from railbird.quiz import drilling, stock
from railbird.quiz.host import PAUSE, Gone, Host
from railbird.quiz.question_maker import set_question
from railbird.storage import dailies, drills, misses, rounds
from railbird_core.puzzles.levels import Level
from tests.asking import data, press, refusal, reply

pytestmark = [pytest.mark.rough, pytest.mark.usefixtures("migrated", "database_url")]
ANN = Asker(1, "ann", channel=10, guild=100, can_host=True)
BOB = replace(ANN, user=2, name="bob")
BOSS = replace(ANN, user=3, name="boss", manager=True)
DAY = 86400


class InThreads(Inline):
    async def run(self, cost, work, *arguments):
        return await asyncio.to_thread(work, *arguments)


class Room:
    def __init__(self):
        self.messages = []
        self.now = time.time()
        self.fault = None
        self.dies_after_posting = False

    def serves(self, guild):
        return True

    async def post(self, channel, reply, key):
        if self.fault:
            raise self.fault
        self.messages.append(reply)
        if self.dies_after_posting:
            raise ConnectionError
        return len(self.messages)

    async def find(self, channel, action):
        return next(
            (id for id, shown in enumerate(self.messages, 1) if action in [one.action for one in shown.buttons]), None
        )

    async def edit(self, channel, message, reply):
        if self.fault:
            raise self.fault
        self.messages[message - 1] = reply

    async def wait(self, seconds):
        """Two new hosts take every step at once, as if two processes had just restarted."""
        self.now += seconds
        for _ in range(3):
            hosts = [Host(self, InThreads(), lambda: self.now) for _ in range(2)]
            await asyncio.gather(*(host.tick() for host in hosts))
            await asyncio.gather(*(host.settle() for host in hosts))

    def start(self, question):
        self.messages.append(asked := reply(question, ANN))
        rounds.posted(rounds.get(asked.round), len(self.messages), self.now)

    def answer(self, asker, right):
        asked = next(shown for shown in reversed(self.messages) if shown.round)
        answer = rounds.get(asked.round).question.answer
        return press(asked.buttons[answer if right else int(not answer)].action, asker).reply


@pytest.fixture
def room():
    return Room()


def points(span="all", asker=ANN):
    return {row["name"]: row["correct"] for row in data(f"leaderboard {span}", asker=asker)["leaders"]}


async def test_a_quiz_from_first_question_to_podium(room):
    room.start("quiz outs 2")
    assert room.answer(ANN, True).title.startswith("Locked in")
    assert room.answer(BOB, False).private
    assert room.answer(BOB, True).title.startswith("You already answered")
    await room.wait(29)
    assert (points(), data("stats", asker=ANN)["answered"]) == ({}, 0)  # nothing leaks while it is open
    late = room.messages[0].buttons[0].action
    await room.wait(1)
    assert press(late, BOSS).reply.title == "Too late"
    assert [section.name for section in room.messages[0].sections] == [
        "The room: 1 of 2 right",
        "The working",
        "See for yourself",
    ]
    await room.wait(PAUSE)
    room.answer(ANN, True), room.answer(BOB, True)
    await room.wait(30)
    assert [shown.title[:10] for shown in room.messages] == ["The answer", "The answer", "The podium"]
    assert "**ann** wins with 2 points" in room.messages[2].lead
    assert points() == points("week") == points("month") == {"ann": 2, "bob": 1}
    assert points(asker=replace(ANN, guild=200)) == {}
    assert data("stats", asker=BOB) | {"streak": 1, "topics": {"outs": {"correct": 1, "answered": 2}}} == data(
        "stats", asker=BOB
    )
    assert reply("quiz", ANN).round  # the channel is free again


async def test_old_points_leave_the_week_and_the_month(room):
    room.now -= 40 * DAY
    room.start("quiz odds")
    room.answer(ANN, True)
    await room.wait(30)
    assert (points("week"), points("month"), points("all")) == ({}, {}, {"ann": 1})


async def test_who_can_stop_it(room):
    room.start("quiz odds 5")
    room.answer(BOB, True)
    assert "already running" in refusal("quiz", BOB)["message"]
    assert "moderator" in refusal("quiz stop", BOB)["message"]
    old_button = room.messages[0].buttons[-1].action
    assert press(old_button, replace(BOB, moderator=True)).reply.title == "Quiz stopped"
    await room.wait(5)
    assert (room.messages[-1].title, points()) == ("The podium (quiz stopped)", {"bob": 1})
    room.start("quiz odds 5")
    assert press(old_button, ANN).status == 2


async def test_stopping_between_rounds_posts_no_more_questions(room):
    room.start("quiz odds 5")
    await room.wait(30)
    reply("quiz stop", ANN)
    await room.wait(60)
    assert [shown.title[:10] for shown in room.messages] == ["The answer", "The podium"]


async def test_answers_that_race_the_close_are_scored_or_refused(room):
    room.start("quiz odds")
    players = [replace(ANN, user=user, name=str(user)) for user in range(100, 160)]
    round_ = rounds.get(room.messages[0].round)
    with ThreadPoolExecutor(8) as pool:
        early = [pool.submit(room.answer, player, True) for player in players[:30] * 2]
        pool.submit(rounds.close, round_, room.now)
        late = [pool.submit(room.answer, player, True) for player in players[30:]]
    accepted = sum(future.result().title.startswith("Locked in") for future in early + late)
    assert (
        accepted
        == sum(rounds.votes(round_).by_choice)
        == sum(data("stats", asker=player)["correct"] for player in players)
        >= 30
    )


async def test_a_failed_reveal_is_retried_and_scores_once(room):
    room.start("quiz odds")
    room.answer(ANN, True)
    room.fault = ConnectionError()
    await room.wait(30)
    room.fault = None
    await room.wait(rounds.LEASE)
    assert room.messages[0].title.startswith("The answer") and points() == {"ann": 1}


async def test_a_deleted_message_ends_the_quiz_and_keeps_its_points(room):
    room.start("quiz odds 5")
    room.answer(ANN, True)
    room.fault = Gone()
    await room.wait(30)
    assert (rounds.due(room.now + DAY), rounds.running_in(ANN.channel), points()) == ([], None, {"ann": 1})


async def test_a_daily_question_is_posted_once_and_stays_open_until_the_next(room):
    assert "Manage Server" in refusal("daily 18:00", ANN)["message"]
    reply("daily 18:00 Asia/Tokyo odds", BOSS)
    room.dies_after_posting = True
    await room.wait(dailies.of_channel(10).due - room.now)
    room.dies_after_posting = False
    await room.wait(DAY - 1)
    assert len(room.messages) == 1
    room.answer(ANN, True)
    await room.wait(1)
    assert ([bool(shown.buttons) for shown in room.messages], points()) == ([False, True], {"ann": 1})
    await room.wait(5 * DAY)  # missed days are not made up
    assert len(room.messages) == 3
    reply("daily off", BOSS)
    await room.wait(2 * DAY)
    assert [bool(shown.buttons) for shown in room.messages] == [False] * 3


async def test_a_deleted_channel_ends_its_daily(room):
    reply("daily 18:00", BOSS)
    room.fault = Gone(channel_deleted=True)
    await room.wait(DAY)
    assert dailies.of_channel(10) is None


async def test_named_topics_take_turns_at_their_level(room):
    room.start("quiz odds, outs hard 3")
    for _ in range(2):
        await room.wait(30)
        await room.wait(PAUSE)
    assert [shown.footer.split(" · ")[1] for shown in room.messages] == ["Pot odds", "Outs", "Pot odds"]
    assert rounds.running_in(ANN.channel).topic == "odds,outs hard"


async def test_a_mixed_action_scores_and_the_reveal_shows_each_cost(room):
    question = next(one for one in map(partial(set_question, "chart"), range(99)) if len(one.right_choices) > 1)
    other = next(place for place, cost in enumerate(question.costs) if not cost and place != question.answer)
    wrong = question.costs.index(max(question.costs))
    asked = rounds.start(Quiz(1, 100, 10, 1, "chart", 1, 30, "!"), question, room.now, leased=False)
    await room.wait(0)
    press(f"answer:{asked.id}:{other}", ANN), press(f"answer:{asked.id}:{wrong}", BOB)
    await room.wait(30)
    assert points() == {"ann": 1, "bob": 0} and question.choices[other] in room.messages[0].title
    assert f"{max(question.costs):g} bb" in " ".join(room.messages[0].sections[0].blocks[1:])
    assert [data("stats", asker=one)["lost_bb"] for one in (ANN, BOB)] == [{"chart": 0}, {"chart": max(question.costs)}]
    assert "lost over time" in reply("stats", BOB).picture.alt


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_learnt(monkeypatch):
    question = set_question("outs", 0)
    now = time.time()
    monkeypatch.setattr(drilling, "time", SimpleNamespace(time=lambda: now))
    press(f"drill:{drills.add(ANN.user, 'outs', question, now)}:{int(not question.answer)}", ANN)
    waits = []
    for right in (True, False, True, True, True, True, True):
        asked = reply("drill mistakes", ANN)
        assert asked.lead == question.spot
        press(asked.buttons[question.answer if right else int(not question.answer)].action, ANN)
        due = data("drill mistakes", asker=ANN)["due"]
        waits.append(due and round(due - now))
        now = due or now
    assert waits == [DAY, 600, DAY, 3 * DAY, 7 * DAY, 21 * DAY, None]


def test_only_the_latest_mistakes_and_losses_are_kept(monkeypatch):
    monkeypatch.setattr(misses, "MOST_MISSES", 2), monkeypatch.setattr(misses, "MOST_LOSSES", 3)
    questions = [set_question("chart", seed) for seed in range(5)]
    for at, question in enumerate(questions):
        for asker in (ANN, BOB)[: 1 + (not at)]:
            drills.answer(
                drills.add(asker.user, "", question, at), asker, question.costs.index(max(question.costs)), at
            )
    assert [misses.soonest(one.user).question.spot for one in (ANN, BOB)] == [questions[3].spot, questions[0].spot]
    assert [one.at for one in misses.losses_of(ANN.user)] == [2, 3, 4]


async def test_a_slow_kind_of_question_is_made_ahead_once_it_has_been_asked_for():
    class Refusing(Inline):
        async def run(self, cost, work, *arguments):
            raise AssertionError("It was not ready")

    wanted = Syllabus(("bounty",), Level.HARD)
    first = await stock.new_question(Inline(), wanted)
    await stock.restock(Inline())
    assert await stock.new_question(Refusing(), wanted) != first
    with pytest.raises(AssertionError):
        await stock.new_question(Refusing(), wanted)
