"""The bot's process, pointed at the loopback Discord and unable to reach anything else."""

import asyncio
import contextlib
import os
import signal
import sys

from tests.loopback.forking import Forked

SITECUSTOMIZE = """\
import os, sys, traceback
def loopback_only(event, args):
    if event in ("socket.connect", "socket.sendto") and isinstance(args[1], tuple):
        host = args[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = args[0]
    else:
        return
    if host not in (None, "127.0.0.1", "localhost"):
        raise PermissionError("loopback only: refused %s to %r" % (event, host))
try:
    sys.addaudithook(loopback_only)
    if "serve" in sys.orig_argv:  # the bot, and not one of its workers
        import discord, yarl
        discord.http.Route.BASE = "http://127.0.0.1:{port}/api/v10"
        discord.asset.Asset.BASE = "http://127.0.0.1:{port}/cdn"
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("ws://127.0.0.1:{port}/ws")
except BaseException:  # Python would only warn, then run the bot unpatched.
    traceback.print_exc()
    os._exit(97)
"""
# The test turns the clock, and the bot neither warms up nor spaces out its logins.
HURRIED = """
import pathlib, time
if "serve" in sys.orig_argv:
    real_time = time.time
    time.time = lambda: real_time() + float(pathlib.Path("seconds_passed").read_text())
    from railbird.discord_app import client
    from railbird.quiz.host import Host
    from railbird.runtime import scheduler
    Host.__init__.__defaults__ = (time.time,)
    client.LOGIN_GAP, client.TICK, client.TICK_WHEN_DOWN = 0.05, 0.1, 0.1
    async def no_warm_up(self):
        self.compiled = True
    scheduler.Scheduler.warm_up = no_warm_up
"""


class BotExited(RuntimeError):
    """The bot's process ended while a test waited on it. The text holds its log."""


async def launch(job, folder, env, log, cold):
    """`railbird serve` or `railbird worker`, in a folder that `customise` has prepared."""
    outer = {name: value for name, value in os.environ.items() if not name.startswith(("RAILBIRD_", "DISCORD_"))}
    env = outer | {"PYTHONUNBUFFERED": "1", "XDG_DATA_HOME": str(folder), "PYTHONPATH": str(folder)} | env
    with log.open("ab") as file:
        if not cold:
            return Forked(job, folder, env, log)
        return await asyncio.create_subprocess_exec(
            sys.executable, "-m", "railbird", job, env=env, cwd=folder, stdout=file, stderr=file, start_new_session=True
        )


def customise(folder, port, sabotage):
    """`sabotage` is Python that runs first, in each process that starts in the folder and in each of its workers."""
    (folder / "sitecustomize.py").write_text(SITECUSTOMIZE.format(port=port) + sabotage)


async def end(process, kill):
    """SIGTERM, then SIGKILL after 10 s. With `kill`, a crash."""
    if process.returncode is None and not kill:
        process.terminate()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), 10)
    if process.returncode is None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)  # the group that launch() made
        await process.wait()
