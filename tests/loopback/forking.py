"""Starting `railbird` as a fork of a process that has imported it, which saves two seconds for each bot and worker."""

import asyncio
import multiprocessing
import os
import runpy
import sys
from contextlib import suppress
from multiprocessing import forkserver
from pathlib import Path
from unittest.mock import patch

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.loopback.warmed"])


class Forked:
    """It has what the tests use of an asyncio subprocess."""

    def __init__(self, job, folder, env, log):
        with patch.dict(os.environ, PYTHONPATH=str(Path(__file__).parents[2])):
            forkserver.ensure_running()
        self.process = FORKS.Process(target=_run, args=(job, folder, env, log))
        self.process.start()
        self.pid = self.process.pid
        self.terminate = self.process.terminate
        self.kill = self.process.kill

    @property
    def returncode(self):
        return self.process.exitcode

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return self.returncode


def _run(job, folder, env, log):
    from railbird import cli
    from railbird.runtime import jobs, workers

    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    with log.open("ab") as file:
        os.dup2(file.fileno(), sys.stdout.fileno())
        os.dup2(file.fileno(), sys.stderr.fileno())
    # Its own workers come from a second fork server, made now while there are no threads or sockets to copy.
    with patch("multiprocessing.util.spawnv_passfds", _fork_in_place_of_spawning):
        forkserver.ensure_running()
    jobs.SPAWN = workers.SPAWN = FORKS
    _customise(job)
    sys.exit(cli.main([job]))


def _fork_in_place_of_spawning(program, arguments, descriptors_kept):
    if pid := os.fork():
        return pid
    try:
        for descriptor in {int(path.name) for path in Path("/dev/fd").iterdir()} - {0, 1, 2, *descriptors_kept}:
            with suppress(OSError):
                os.close(descriptor)
        _customise("--multiprocessing-fork")
        exec(arguments[-1])  # what Python would have been given after -c
    finally:
        os._exit(0)


def _customise(argument):
    sys.orig_argv = [argument]
    runpy.run_path("sitecustomize.py")
