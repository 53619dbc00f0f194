"""The push/fold model's error against real deals, for the hands whose decision it could change."""

import numpy as np

from railbird_core.game.seats import seat_names
from railbird_core.game.table import Table
from tools.bench.timing import header, row
from tools.simulation import simulate

BATCHES = 60
BORDERLINE = 0.3  # big blinds
NINE = (12.0, 25.0, 7.0, 18.0, 9.0, 30.0, 14.0, 5.0, 20.0)
SPOTS = (
    ("2 players, 10bb", Table((10.0,) * 2), 0),
    ("3 players, 10bb", Table((10.0,) * 3), 0),
    ("9 players, 10bb", Table((10.0,) * 9), 0),
    ("9 players, 10bb", Table((10.0,) * 9), 6),
    ("9 players, 10bb", Table((10.0,) * 9), 7),
    ("4 unequal stacks, ICM", Table((17.0, 25.0, 6.0, 14.0), prizes=(50.0, 30.0, 20.0)), 1),
    ("9 unequal stacks, ICM", Table(NINE, big_blind_ante=1.0, prizes=(50.0, 30.0, 20.0)), 5),
)


def run() -> None:
    header("Table", "Seat", "Folded cards", "Model's EV less real, bb", "Model's all-fold less real, points")
    for name, table, hero in SPOTS:
        for bunching in (False, True) if hero else (False,):
            deals = simulate(table, hero, 3 * BATCHES if bunching else BATCHES, bunching)
            near = np.abs(deals.model_ev) < BORDERLINE
            gaps = (deals.model_ev - deals.gained)[near], 100 * (deals.model_fold - deals.all_folded)[near]
            errors = (
                f"{gap.mean():+.{digits}f} ± {gap.std() / len(gap) ** 0.5:.{digits}f}"
                for gap, digits in zip(gaps, (3, 2), strict=True)
            )
            folded = "real" if bunching else "unknown"
            row(name, seat_names(table.players)[hero], folded if hero else "none", *errors)
