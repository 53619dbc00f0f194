import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.loopback import APP, FakeDiscord

SCORE = "KQs scores 56"
BROKEN_FORMULA = """
from railbird_core import formulas
formulas.chen = lambda hand: 1 // (hand.high - 12)
"""
SLOW_SOLVE = """
import time
from railbird_core.pushfold import game
build = game.Game.__init__
def slowly(self, setup):
    time.sleep(0.6 * (setup.table.players > 3))
    build(self, setup)
game.Game.__init__ = slowly
"""
# Tests may run as root, whom file permissions do not stop.
NO_WRITABLE_CACHE = """
from numba.core import caching
def refuse(self):
    raise PermissionError(13, "Permission denied")
getattr(caching, "_CacheLocator").ensure_cache_path = refuse
"""


@pytest.mark.parametrize(
    ("missing", "embed", "picture", "quotes"),
    [
        ("embed_links", False, True, True),
        ("attach_files", True, False, True),
        ("read_message_history", True, True, False),
    ],
)
async def test_a_missing_permission_costs_only_its_own_part(missing, embed, picture, quotes):
    async with FakeDiscord(deny=[missing]) as discord:
        await discord.start()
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
async def test_where_it_may_not_post_it_logs_the_fix_and_slash_still_works(missing, closed, open_):
    async with FakeDiscord(deny=[missing]) as discord:
        await discord.start()
        await discord.post("!score KQs", channel=closed)
        assert SCORE in (await discord.say("!score KQs", channel=open_))[0].text
        assert SCORE in (await discord.slash("score", hand="KQs", channel=closed))[0].text
        assert "can't post in this channel" in (await discord.slash("quiz", channel=closed))[0].text
        assert "Give me Send Messages" in discord.log
        assert all(request.status == 200 for request in discord.rest.requests)


async def test_failures_on_discords_side():
    async with FakeDiscord() as discord:
        await discord.start()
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


async def test_a_slow_answer_defers_holds_up_no_look_up_and_survives_its_question():
    async with FakeDiscord(sabotage=SLOW_SOLVE) as discord:
        await discord.start()
        discord.delete(await discord.post("!push AA 4p"))
        slow = asyncio.create_task(discord.slash("push", hand="KK", players="5", user="bob"))
        await discord.say("!score KQs")
        assert [reply.title[:4] for reply in discord.rest.posted] == ["KQs "]
        assert (await slow)[0].title.startswith("Push")
        assert discord.rest.posted[1].title.startswith("Push")


async def test_sigterm_finishes_the_replies_in_flight():
    async with FakeDiscord(sabotage=SLOW_SOLVE) as discord:
        await discord.start()
        [process] = discord.processes
        await discord.post("!push AA 4p")
        await discord.say("!score KQs")
        await discord.stop()
        assert process.returncode == 0 and "Traceback" not in discord.log
        assert discord.rest.posted[-1].title.startswith("Push")


async def test_an_internal_error_gets_an_apology_and_a_traceback():
    async with FakeDiscord(sabotage=BROKEN_FORMULA) as discord:
        await discord.start()
        [reply] = await discord.say("!score AKs")
        assert "Sorry" in reply.text and "ZeroDivision" not in reply.text
        assert "Traceback" in discord.log and "ZeroDivisionError" in discord.log
        assert SCORE in (await discord.say("!score KQs"))[0].text


async def test_with_nowhere_to_write_the_calculator_answers_and_quizzes_say_why():
    async with FakeDiscord(env={"RAILBIRD_DATABASE_URL": ""}, sabotage=NO_WRITABLE_CACHE) as discord:
        (discord.folder / "railbird").write_text("a file where the data folder should be")
        await discord.start()
        assert "AhKh has 56.3%" in (await discord.say("!equity AhKh vs 2s2c on 8d9h4h"))[0].text
        assert "folder can't be written" in (await discord.say("!quiz"))[0].text


@pytest.mark.parametrize("flags_say_it_is_on", [False, True])
async def test_without_the_intent_it_starts_and_names_the_switch(flags_say_it_is_on):
    async with FakeDiscord(message_content=False) as discord:
        discord.rest.claims_intent = flags_say_it_is_on
        await discord.start()
        assert SCORE in (await discord.say(f"<@{APP}> score KQs"))[0].text
        assert "`@bot score KQs`" in (await discord.slash("help"))[0].text
        assert "Message Content Intent" in discord.log


@pytest.mark.parametrize(
    ("token", "cause"), [("", "DISCORD_TOKEN is not set"), ("wrong.s3cret.token", "Discord refused")]
)
async def test_a_bad_token_names_the_fix(token, cause):
    async with FakeDiscord() as discord:
        assert await (await discord.launch(DISCORD_TOKEN=token)).wait() == 2
        assert cause in discord.log and "Reset Token" in discord.log
        assert "s3cret" not in discord.log and "Traceback" not in discord.log


async def test_a_newer_database_stops_the_start_and_is_untouched():
    async with FakeDiscord() as discord:
        with closing(sqlite3.connect(file := discord.folder / "railbird.sqlite3")) as newer:
            newer.executescript(
                "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')"
            )
        before = file.read_bytes()
        assert await (await discord.launch()).wait() == 2
        assert "Upgrade Railbird" in discord.log and file.read_bytes() == before
