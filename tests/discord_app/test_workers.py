"""`railbird worker`: two real ones, on a real PostgreSQL, behind the real bot."""

import asyncio
import subprocess
import sys

import pytest
from sqlalchemy import create_engine

from railbird.storage.database import writing
from railbird.storage.remote_jobs import SCHEMA
from tests.asking import reply
from tests.commands.test_solve import TURN
from tests.discord_app.sabotage import EAGER
from tests.discord_app.test_solving import ENDLESS, answer_to, finished
from tests.loopback import FakeDiscord
from tests.loopback.process import customise, end, launch
from tests.sampling import WHOLE

WORKER = [sys.executable, "-m", "railbird", "worker"]
IMPATIENT = """
import datetime
from railbird.runtime import remote_worker
from railbird.storage import remote_jobs
remote_worker.RECONNECT_AFTER = remote_jobs.HEARTBEAT = 0.3
remote_jobs.SILENCE = datetime.timedelta(seconds=4)
"""


@pytest.fixture
async def start_worker(postgres_url, unused_port, tmp_path):
    customise(tmp_path, unused_port, EAGER + IMPATIENT)
    started = []

    async def start(name):
        log = tmp_path / f"{name}.log"
        env = {"RAILBIRD_DATABASE_URL": postgres_url, "RAILBIRD_SOLVE_FOLDER": name}
        started.append(await launch("worker", tmp_path, env, log, cold=WHOLE))
        return started[-1], lambda words: log.read_text().count(words)

    yield start
    for worker in started:
        await end(worker, kill=True)


@pytest.mark.rough
async def test_two_workers_share_the_jobs_and_one_that_is_killed_costs_one_message(postgres_url, start_worker):
    workers = [await start_worker("first"), await start_worker("second")]
    async with FakeDiscord(
        {"RAILBIRD_DATABASE_URL": postgres_url}, sabotage=EAGER + IMPATIENT, hurried=False
    ) as discord:
        await discord.start()
        await discord.require(lambda: all(said("Waiting") for _, said in workers), 90, "get workers")
        [doomed] = await discord.say(f"!{ENDLESS}")
        busy, survivor = await discord.require(
            lambda: next((pair for pair in (workers, workers[::-1]) if pair[0][1]("begins")), None), 30, "send the job"
        )
        [stopped] = await discord.say(f"!{ENDLESS}", user="bob")
        await discord.require(lambda: survivor[1]("begins"), 30, "use the other worker")
        [queued] = await discord.say(f"!{TURN}", user="carol")
        assert queued.embed["description"] == "2 jobs ahead of yours."
        assert "one long job" in (await discord.say(f"!{TURN}", user="bob"))[0].embed["description"]
        busy[0].kill()
        await discord.click(stopped, "Stop", user="bob")
        assert "Stopped short" in (await finished(discord, stopped)).embed["description"]
        answer = await finished(discord, queued)
        assert (answer.title, "Check" in answer.buttons, len(answer.files)) == (reply(TURN).title, True, 1)
        assert "worker that had your question stopped" in (await finished(discord, doomed)).embed["description"]
        assert "not in the tree" in (await answer_to(discord, f"{TURN} after call")).embed["description"]
        survivor[0].terminate()
        assert await asyncio.wait_for(survivor[0].wait(), 20) == 0
        with writing() as connection:  # as if it had just been killed, so that the job is sent to nobody
            connection.exec_driver_sql(f"INSERT INTO {SCHEMA}.procrastinate_workers DEFAULT VALUES")
        assert (await answer_to(discord, TURN)).title == answer.title  # which the bot solves itself


async def test_a_worker_listens_again_after_the_database_comes_back(postgres_url, start_worker):
    worker, said = await start_worker("only")
    server, _, name = postgres_url.rpartition("/")
    admin = create_engine(f"{server}/postgres", isolation_level="AUTOCOMMIT")
    async with FakeDiscord({"RAILBIRD_DATABASE_URL": postgres_url}) as discord:
        await discord.start()
        await discord.require(lambda: said("Waiting"), 90, "get a worker")
        with admin.connect() as connection:
            connection.exec_driver_sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
            connection.exec_driver_sql(
                f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"
            )
            await discord.require(lambda: said("Trying again") or said("not currently accepting"), 60, "lose it")
            connection.exec_driver_sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        admin.dispose()
        await discord.require(lambda: said("Waiting") == 2, 60, "connect again")
        assert (await answer_to(discord, TURN)).title.startswith("OOP")
        assert said("is done") and worker.returncode is None


def test_without_postgresql_it_says_what_it_needs():
    ended = subprocess.run(WORKER, capture_output=True, text=True, check=False)
    assert ended.returncode == 2 and "PostgreSQL" in ended.stderr
