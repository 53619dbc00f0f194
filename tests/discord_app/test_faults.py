"""One bot process, through what Discord, its servers and its own bugs can do to it."""

import asyncio
import os
import signal

import pytest
import pytest_asyncio

from tests.discord_app.sabotage import BROKEN_FORMULA, EAGER, HELD_SOLVES, held, release
from tests.loopback import FakeDiscord
from tests.loopback.world import CHANNELS

pytestmark = pytest.mark.asyncio(loop_scope="module")
SCORE = "KQs scores 56"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running():
    async with FakeDiscord(sabotage=BROKEN_FORMULA + EAGER + HELD_SOLVES) as fake:
        await fake.start()
        yield fake


@pytest_asyncio.fixture(loop_scope="module")
async def discord(running):
    running.rest.requests.clear(), running.rest.posted.clear()
    yield running
    running.rest.uploads_limited = False
    await running.deny()


@pytest.mark.parametrize(
    ("missing", "embed", "picture", "quotes"),
    [
        ("embed_links", False, True, True),
        ("attach_files", True, False, True),
        ("read_message_history", True, True, False),
    ],
)
async def test_a_missing_permission_costs_only_its_own_part(discord, missing, embed, picture, quotes):
    await discord.deny(missing)
    [reply] = await discord.say("!score KQs")
    assert SCORE in reply.text
    assert (bool(reply["embeds"]), bool(reply.files), "message_reference" in reply.sent) == (embed, picture, quotes)
    assert all(request.status == 200 for request in discord.rest.requests)


@pytest.mark.parametrize(
    ("missing", "closed", "open_"),
    [
        ("send_messages", "general", "dm"),
        ("view_channel", "general", "dm"),
        ("send_messages_in_threads", "thread", "general"),
    ],
)
async def test_where_it_may_not_post_it_logs_the_fix_and_slash_still_works(discord, missing, closed, open_):
    warnings = discord.log.count("Give me Send Messages")
    await discord.deny(missing)
    await discord.post("!score KQs", channel=closed)
    assert SCORE in (await discord.say("!score KQs", channel=open_))[0].text
    assert SCORE in (await discord.slash("score", hand="KQs", channel=closed))[0].text
    assert "can't post in this channel" in (await discord.slash("quiz", channel=closed))[0].text
    assert discord.log.count("Give me Send Messages") == warnings + 1
    assert all(request.status == 200 for request in discord.rest.requests)


async def test_failures_on_discords_side(discord):
    for status in (429, 500, 503, 403):
        start = len(discord.rest.posted)
        discord.fail_sends(status)
        assert SCORE in (await discord.say("!score KQs"))[0].text
        assert len(discord.rest.posted) == start + 1
    for status in (429, 500, 503):
        discord.fail_sends(status)
        assert SCORE in (await discord.slash("score", hand="KQs"))[0].text
    await discord.gateway.drop()
    await discord.connected()
    assert SCORE in (await discord.say("!score KQs"))[0].text


async def test_a_slow_answer_defers_holds_up_no_look_up_or_click_and_survives_its_question(discord):
    [quiz] = await discord.say("!quiz odds 300s", channel="other")
    discord.rest.posted.clear()
    discord.delete(await discord.post("!push AA 4p"))
    await held(discord)
    drills = [asyncio.create_task(discord.slash("drill", topic="push", user=f"user{number}")) for number in range(5)]
    await discord.say("!score KQs")
    assert "Locked in" in (await discord.click(quiz, "A"))[0].title
    assert [reply.title[:4] for reply in discord.rest.posted] == ["KQs "] and not any(one.done() for one in drills)
    release(discord)
    assert {reply.title for [reply] in await asyncio.gather(*drills)} <= {"Push or fold?", "I'm busy"}
    assert discord.rest.posted[1].title.startswith("Push")
    await discord.click(quiz, "Stop")


async def test_a_defer_that_lands_and_is_retried_still_gets_its_answer(discord):
    discord.rest.receipts_to_lose = 1
    slow = asyncio.create_task(discord.slash("push", hand="KK", players="4", stack="9"))
    await held(discord)
    await discord.require(lambda: 400 in [one.status for one in discord.rest.requests], 30, "retry its defer")
    release(discord)
    assert (await slow)[0].title.startswith("Push")


async def test_a_worker_that_dies_costs_one_clear_message(discord):
    dying = asyncio.create_task(discord.say("!push AA 4p 8bb"))
    os.kill(await held(discord), signal.SIGKILL)
    assert "Ask again" in (await dying)[0].text
    release(discord)
    assert (await discord.say("!push AA 5p"))[0].title.startswith("Push")


async def test_a_job_shows_its_progress_and_only_its_asker_can_stop_it(discord):
    [progress] = await discord.say("!nash ante 0.25")
    await held(discord)
    assert progress.title == "Solving"
    assert "one long job" in (await discord.say("!nash"))[0].text
    assert SCORE in (await discord.say("!score KQs"))[0].text
    assert "someone else's" in (await discord.click(progress, "Stop", user="bob"))[0].text
    await discord.click(progress, "Stop")
    release(discord)
    await discord.require(lambda: discord.current(progress).title == "Stopped", 30, "stop the job")
    assert not discord.current(progress).buttons


async def test_where_uploads_are_limited_everything_goes_on_without_pictures(discord):
    discord.rest.uploads_limited = True
    for [reply] in (await discord.say("!score KQs"), await discord.slash("score", hand="KQs")):
        assert SCORE in reply.title and not reply.files and "image" not in reply.embed
    [first] = await discord.say("!quiz odds 2")

    def posts(words):
        discord.pass_time(5)
        return words in discord.rest.posted[-1].text

    await discord.require(lambda: posts("Round 2"), 30, "ask the second question")
    assert discord.current(first).title.startswith("The answer")
    await discord.require(lambda: posts("The podium"), 30, "end the quiz")  # or it would end in a later test


async def test_in_an_archived_thread_the_answer_comes_as_a_new_message(discord):
    await discord.say("!quiz odds", channel="thread")
    discord.rest.archived.add(CHANNELS["thread"])

    def revealed():
        discord.pass_time(5)
        return [one for one in discord.rest.posted[1:] if one["channel_id"] == CHANNELS["thread"]]

    assert (await discord.require(revealed, 30, "show the answer"))[0].title.startswith("The answer")


async def test_an_internal_error_gets_an_apology_and_a_traceback(discord):
    [reply] = await discord.say("!score AKs")
    assert "Sorry" in reply.text and "ZeroDivision" not in reply.text
    assert "Traceback" in discord.log and "ZeroDivisionError" in discord.log
    assert SCORE in (await discord.say("!score KQs"))[0].text
