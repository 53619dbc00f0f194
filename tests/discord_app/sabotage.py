"""Faults to plant in the bot's processes before they start."""

BROKEN_FORMULA = """
if "serve" in sys.orig_argv:
    from railbird_core.preflop import formulas
    chen = formulas.chen
    formulas.chen = lambda hand: chen(hand) // (hand.name != "AKs")
"""
# A job shows its progress at once, and a solve that is meant to go on for ever leaves the cores to other tests.
EAGER = """
import time, railbird.runtime.jobs
from railbird_core.solver import cfr
railbird.runtime.jobs.REFRESH = 0.2
eager_solve = cfr.solve
class Dawdling:
    def __init__(self, progress):
        self.progress = progress
    def report(self, done):
        self.progress.report(done)
        time.sleep(0.2)
    stopped = property(lambda self: self.progress.stopped)
cfr.solve = lambda outline, accuracy, progress, threads: eager_solve(
    outline, accuracy, Dawdling(progress) if accuracy < 0.0002 else progress, threads
)
"""
# A solve for four players, or with an ante of a quarter, says who runs it and waits until the test lets it go.
HELD_SOLVES = """
if "--multiprocessing-fork" in sys.orig_argv:
    import pathlib, time
    from railbird_core.pushfold import game
    build, seen = game.PushFoldGame.__init__, set()
    def held(self, setup):
        table = setup.pot.table
        if (table.players == 4 or table.ante == 0.25) and table not in seen:
            seen.add(table)
            pathlib.Path("holding").write_text(str(os.getpid()))
            pathlib.Path("holding").replace("held")
            while pathlib.Path("held").exists():
                time.sleep(0.01)
        build(self, setup)
    game.PushFoldGame.__init__ = held
"""


async def held(discord):
    """The id of the process whose solve is held."""
    await discord.require((discord.folder / "held").exists, 60, "start solving")
    return int((discord.folder / "held").read_text())


def release(discord):
    (discord.folder / "held").unlink()
