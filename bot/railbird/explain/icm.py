"""What each stack is worth in prizes."""

from functools import partial
from typing import Any

from railbird.replies.picture import Bar, Bars, Heading, Picture
from railbird.replies.reply import Columns, Reply, Section
from railbird.replies.wording import (
    money,
    number,
    percent,
)
from railbird_core.game.spot import Spot
from railbird_core.tournament.chop import Chop


def to_json(found: Chop) -> dict[str, Any]:
    return {"values": found.by_icm, "chip_chop": found.by_chips, "chip_share": found.chip_share}


def _worth(found: Chop, value: float, unit: str) -> str:
    return money(f"{value:,.{0 if sum(found.table.prizes) >= 10_000 else 2}f}", unit)


def each_stack(found: Chop, unit: str) -> Section:
    rows = [
        (number(stack), _worth(found, value, unit), _worth(found, split, unit))
        for stack, value, split in zip(found.table.stacks, found.by_icm, found.by_chips, strict=True)
    ]
    return Section("Each stack", Columns(">>>", [("Stack", "ICM", "Chip chop"), *rows]))


def reply(found: Chop, unit: str) -> Reply:
    chips, prizes, values = found.table.stacks, found.table.prizes, found.by_icm
    worth, pool, leader = partial(_worth, found, unit=unit), sum(prizes), chips.index(max(chips))
    bars = (
        Bar(f"{number(stack)} ({percent(stack / sum(chips), 0)} of chips)", worth(value), value / pool)
        for stack, value in zip(chips, values, strict=True)
    )
    locked = f"first pays everyone {worth(prizes[-1])}, then " if len(prizes) == len(chips) else ""
    how = Section(
        "How",
        "ICM gives each place in turn to those left, in proportion to their chips.",
        f"A chip chop {locked}splits the {'rest' if locked else 'whole pool'} by chips.",
        "Nobody takes more than first prize.",
    )
    each = ", ".join(f"{number(stack)} is worth {worth(value)}" for stack, value in zip(chips, values, strict=True))
    return Reply(
        f"The biggest stack is worth {worth(values[leader])}",
        f"It has **{percent(chips[leader] / sum(chips))}** of the chips and "
        f"**{percent(values[leader] / pool)}** of the prizes.",
        sections=[each_stack(found, unit)],
        working=[how],
        footer=f"Read as prizes of {' / '.join(money(number(prize), unit) for prize in prizes)}. "
        "Exact for the Malmuth-Harville model, which leaves out skill, position and the blinds.",
        picture=Picture(
            f"Bars of each stack's value: {each}.",
            (Heading("What the stacks are worth", f"ICM share of {worth(pool)}"), Bars(tuple(bars))),
        ),
        data=to_json(found),
        spot=Spot(found.table),
    )
