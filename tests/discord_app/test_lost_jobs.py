"""Jobs that never get to answer, with the real process."""

import os

import pytest

from railbird.storage.database import reading
from railbird.storage.schema import running_jobs
from tests.discord_app.sabotage import EAGER
from tests.discord_app.test_solving import ENDLESS, finished
from tests.loopback import FakeDiscord

SLASH = {"oop": "30%", "vs": "40%", "board": "Ks8d3h6c", "bets": "33% 75%", "accuracy": "0.01%"}


def on_record():
    with reading() as connection:
        return len(connection.execute(running_jobs.select()).all())


@pytest.fixture
async def bot():
    async with FakeDiscord({"RAILBIRD_DATABASE_URL": os.environ["RAILBIRD_DATABASE_URL"]}, sabotage=EAGER) as discord:
        await discord.start()
        yield discord


async def test_after_a_kill_each_job_says_so_and_can_run_again(bot):
    [typed] = await bot.say(f"!{ENDLESS}")
    [slashed] = await bot.slash("solve", user="bob", **SLASH)
    await bot.require(lambda: on_record() == 2, 30, "note both jobs")
    await bot.restart(kill=True)
    [told] = await bot.click(typed, "Stop")
    assert "was lost" in told.text and "Run it again" in told.buttons
    bot.pass_time(30)
    for shown in (typed, slashed):
        assert "was lost" in (await finished(bot, shown)).text
    assert not on_record()
    [again] = await bot.click(bot.current(typed), "Run it again")
    await bot.click(again, "Stop")
    assert "Stopped short" in (await finished(bot, again)).text


async def test_a_job_ends_before_its_interaction_does(bot):
    [shown] = await bot.slash("solve", **SLASH)
    bot.pass_time(14.5 * 60)
    ended = await finished(bot, shown)
    assert "15 minutes" in ended.text and "Run it again" in ended.buttons
    assert not on_record()
