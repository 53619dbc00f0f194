"""Solving in far fewer rounds, for the tests that hold for a rough solve too."""

from railbird_core.charts import chart
from railbird_core.charts import solver as chart_solver
from railbird_core.game.state import FLOP, TURN
from railbird_core.pushfold import advice
from railbird_core.pushfold import solver as push_fold
from railbird_core.puzzles import strategy as puzzles
from railbird_core.solver import cfr, request
from railbird_core.street import solver as street


def roughen(patch):
    """`patch` is a MonkeyPatch."""
    patch.setattr(street, "ESTIMATED_ROUNDS", dict.fromkeys(street.ESTIMATED_ROUNDS, 10))
    patch.setattr(street, "STYLED_ROUNDS", 10)
    patch.setattr(cfr, "FIRST_CHECK", 8)
    patch.setitem(request.USUAL_ACCURACY, FLOP, 0.1)
    patch.setitem(request.USUAL_ACCURACY, TURN, 0.1)
    patch.setitem(request.MOST_CELLS, TURN, 0)
    patch.setattr(chart_solver, "LONGER", (0.25,))
    patch.setattr(chart_solver, "MOST_EXTRA", 1)
    patch.setattr(push_fold, "GOOD_ENOUGH", 0.01)


def roughen_push_fold(patch):
    """Further still. The bot's process does without it, since its tests know the EV of a push."""
    patch.setattr(push_fold, "FEWEST_ROUNDS", 20)


def forget_solves():
    """Empty the caches in memory, so that rough and full solves never mix."""
    chart._solved.clear()
    for cached in (push_fold.solve, advice.solved_advice, puzzles._dealt_after_flop):
        cached.cache_clear()
