"""Ways to split the prizes at a last table."""

from dataclasses import dataclass

import numpy as np

from railbird_core.game.table import Table
from railbird_core.tournament.icm import chip_chop, prize_values


@dataclass(frozen=True)
class Chop:
    """Each list is by seat, in the prizes' unit."""

    table: Table
    by_icm: list[float]
    by_chips: list[float]
    chip_share: list[float]  # the whole pool, in proportion to chips


def chop(table: Table) -> Chop:
    stacks, prizes = table.stacks, table.prizes
    return Chop(
        table,
        by_icm=prize_values(np.array([stacks]), prizes)[0].tolist(),
        by_chips=chip_chop(stacks, prizes),
        chip_share=[sum(prizes) * stack / sum(stacks) for stack in stacks],
    )
