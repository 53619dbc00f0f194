"""Starting and stopping, which take a process each."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.discord_app.sabotage import HELD_SOLVES, held, release
from tests.loopback import APP, FakeDiscord

SCORE = "KQs scores 56"
SHORT_GRACE = """
if "serve" in sys.orig_argv:
    from railbird.discord_app import responder
    responder.TO_FINISH = 0.2
"""


async def test_sigterm_finishes_the_replies_in_flight_and_leaves_one_whole_file(tmp_path):
    async with FakeDiscord(sabotage=HELD_SOLVES, cold=True) as discord:
        await discord.start()
        [process] = discord.processes
        await discord.say("!save btn 22+")
        await discord.post("!push AA 4p")
        await held(discord)
        process.terminate()
        await discord.require(lambda: "Stopping" in discord.log, 10, "begin to stop")
        assert "restarting" in (await discord.say("!score KQs"))[0].text
        release(discord)
        assert await process.wait() == 0 and "Traceback" not in discord.log
        assert discord.rest.posted[-1].title.startswith("Push")
        assert [file.name for file in discord.folder.glob("railbird.sqlite3*")] == ["railbird.sqlite3"]
        with closing(sqlite3.connect(shutil.copy(discord.folder / "railbird.sqlite3", tmp_path / "copy"))) as copy:
            assert copy.execute("SELECT text FROM saved_ranges").fetchall() == [("22+",)]


async def test_at_a_stop_whoever_cannot_be_answered_gets_a_notice():
    async with FakeDiscord(sabotage=HELD_SOLVES + SHORT_GRACE) as discord:
        await discord.start()
        [process] = discord.processes
        await discord.post("!push AA 4p")
        await held(discord)
        users = [f"user{number}" for number in range(8)]
        waiting = asyncio.gather(
            *(discord.say("!push AA 9p", user=user) for user in users),
            *(discord.slash("push", players="9", user=user) for user in users),
        )
        await discord.require(
            lambda: sum(bool(one["ack"]) for one in discord.rest.interactions.values()) == 8, 10, "defer"
        )
        discord.processes.clear()  # its end is expected
        process.terminate()
        assert {reply.title for [reply] in await waiting} == {"I'm busy"}
        assert await process.wait() == 0 and len(discord.rest.posted) == 9


async def test_with_nowhere_to_write_the_calculator_answers_and_quizzes_say_why():
    async with FakeDiscord(env={"RAILBIRD_DATABASE_URL": ""}, cold=True) as discord:
        (blocked := discord.folder / "railbird").write_text("a file where the data folder should be")
        discord.env["NUMBA_CACHE_DIR"] = str(blocked)
        await discord.start()
        assert "AhKh has 56.3%" in (await discord.say("!equity AhKh vs 2s2c on 8d9h4h"))[0].text
        assert "can't be written" in (await discord.say("!quiz"))[0].text


async def test_with_a_damaged_database_the_calculator_answers_to_any_prefix():
    async with FakeDiscord() as discord:
        (discord.folder / "railbird.sqlite3").write_text("not SQLite" * 100)
        await discord.start()
        for other_bots in ("?play despacito", "?help", "$stats"):
            await discord.post(other_bots)
        for prefix in ("?", "rb!", "!"):
            assert SCORE in (await discord.say(f"{prefix}score KQs"))[0].text
        assert len(discord.rest.posted) == 3 and "Restore it from a backup" in discord.log


@pytest.mark.parametrize("flags_say_it_is_on", [False, True])
async def test_without_the_intent_it_starts_and_names_the_switch(flags_say_it_is_on):
    async with FakeDiscord(message_content=False) as discord:
        discord.rest.claims_intent = flags_say_it_is_on
        await discord.start()
        assert SCORE in (await discord.say(f"<@{APP}> score KQs"))[0].text
        assert "`@bot equity AK vs QQ`" in (await discord.slash("help"))[0].text
        assert "Message Content Intent" in discord.log


@pytest.mark.parametrize(
    ("token", "cause"), [("", "DISCORD_TOKEN is not set"), ("wrong.s3cret.token", "Discord refused")]
)
async def test_a_bad_token_names_the_fix(token, cause):
    async with FakeDiscord() as discord:
        assert await (await discord.launch(DISCORD_TOKEN=token)).wait() == 2
        assert cause in discord.log and "Reset Token" in discord.log
        assert "s3cret" not in discord.log and "Traceback" not in discord.log


@pytest.mark.parametrize(
    ("code", "fix"), [(4004, "Reset Token"), (4010, "RAILBIRD_SHARD_IDS"), (4011, "Raise RAILBIRD_SHARD_COUNT")]
)
async def test_a_close_that_no_restart_can_mend_names_the_fix(code, fix):
    async with FakeDiscord() as discord:
        discord.gateway.closes_with = code
        assert await (await discord.launch()).wait() == 2
        assert fix in discord.log and "network" not in discord.log


async def test_a_newer_database_stops_the_start_and_is_untouched():
    async with FakeDiscord() as discord:
        with closing(sqlite3.connect(file := discord.folder / "railbird.sqlite3")) as newer:
            newer.executescript(
                "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')"
            )
        before = file.read_bytes()
        assert await (await discord.launch()).wait() == 2
        assert "Upgrade Railbird" in discord.log and file.read_bytes() == before
