from dataclasses import replace
from typing import Annotated

import numpy as np

from railbird.allin.options import PAY, STACKS, prizes_of, require_stack_count
from railbird.declare import command
from railbird.picture import Bar, Bars, Heading, Picture
from railbird.reply import Reply, Section, Table
from railbird.wording import money, number, percent
from railbird_core.errors import PokerError
from railbird_core.icm import chip_chop, prize_values, require_prizes
from railbird_grammar.amounts import Amount


@command("Tournaments", "icm 5000 3000 2000 pay 50 30 20", "icm 12,400 8.1k 3200 pay $650 $350", aliases=("chop",))
def icm(
    stacks: Annotated[
        tuple[Amount, ...], replace(STACKS, usage="STACKS", help="Every stack: 5000 3000 2000", keyword_optional=True)
    ],
    pay: Annotated[tuple[Amount, ...], PAY],
) -> Reply:
    """What each stack is worth in prize money, beside a chop by chips.

    Your chance of first place is your share of the chips, and each later place is shared the same way among those left.
    """
    require_stack_count(stacks)
    chips, (prizes, unit) = [stack.value for stack in stacks], prizes_of(pay)
    if not min(chips):
        raise PokerError("A stack of zero is out of the tournament. Leave it out, and its prize too")
    require_prizes(prizes, len(chips))
    values: list[float] = prize_values(np.array([chips]), prizes)[0].tolist()
    chop, pool = chip_chop(chips, prizes), sum(prizes)

    def worth(value: float) -> str:
        return money(f"{value:,.{0 if pool >= 10_000 else 2}f}", unit)

    leader = chips.index(max(chips))
    rows = [
        (number(stack), worth(value), worth(split)) for stack, value, split in zip(chips, values, chop, strict=True)
    ]
    bars = (
        Bar(f"{number(stack)} ({percent(stack / sum(chips), 0)} of chips)", worth(value), value / pool)
        for stack, value in zip(chips, values, strict=True)
    )
    locked = f"first pays everyone {worth(prizes[-1])}, then " if len(prizes) == len(chips) else ""
    return Reply(
        f"The biggest stack is worth {worth(values[leader])}",
        f"It has **{percent(chips[leader] / sum(chips))}** of the chips and "
        f"**{percent(values[leader] / pool)}** of the prizes.",
        [
            Section("Each stack", Table(">>>", [("Stack", "ICM", "Chip chop"), *rows])),
            Section(
                "How",
                "ICM gives each place in turn to those left, in proportion to their chips.",
                f"A chip chop {locked}splits the {'rest' if locked else 'whole pool'} by chips.",
            ),
        ],
        f"Read as prizes of {' / '.join(money(number(prize), unit) for prize in prizes)}. "
        "Exact for the Malmuth-Harville "
        "model, which leaves out skill, position and the blinds.",
        Picture(
            "Bars of each stack's value: " + ", ".join(f"{row[0]} is worth {row[1]}" for row in rows) + ".",
            (Heading("What the stacks are worth", f"ICM share of {worth(pool)}"), Bars(tuple(bars))),
        ),
        data={"values": values, "chip_chop": chop, "chip_share": [pool * stack / sum(chips) for stack in chips]},
    )
