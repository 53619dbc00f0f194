from math import comb
from typing import Annotated

import numpy as np

from railbird.arguments import DEAD, RANGE
from railbird.charts import range_grid
from railbird.declare import command
from railbird.picture import Heading, Picture
from railbird.reply import Reply, Section, Table
from railbird.wording import count, if_too_long, number, percent, range_code, read_as, shortened
from railbird_core.cards import COMBO_CLASS, COMBOS, Cards, avoids, card_names
from railbird_core.errors import PokerError
from railbird_core.ranges import Range
from railbird_grammar.printing import format_range
from railbird_grammar.ranges import Reading

MOST_ROWS = 15


@command(
    "Before the flop",
    "range TT+,AQs+,AKo",
    "range 15%",
    "range 22+,A2s+ dead As Kd",
    cousins=("push", "hits", "equity"),
)
def range_(range_: Annotated[Reading, RANGE], dead: Annotated[Cards, DEAD] = ()) -> Reply:
    """Count a range's combos and draw it.

    A pair is 6 combos, a suited hand 4 and an offsuit hand 12. `help ranges` shows the notation.
    """
    hands = range_.range.without(dead)
    if dead and not hands.combos:
        raise PokerError(f"With {card_names(dead)} dead, no hand of that range is left")
    deals = comb(52 - len(dead), 2)
    share = hands.combos / deals
    parts = _by_part(range_, dead) if len(range_.parts) <= MOST_ROWS else []
    rows = [(shortened(text, 22), number(combos)) for text, combos in (parts if len(parts) > 1 else _by_shape(hands))]
    removed = (
        f"With {card_names(dead)} dead: {number(range_.range.combos - hands.combos)} of "
        f"its {count(range_.range.combos, 'combo')} are gone."
    )
    return Reply(
        f"{count(hands.combos, 'combo')}: {percent(share)} of hands",
        range_code(hands),
        [
            Section(
                "The count",
                Table("<>", [*rows, ("Total", number(hands.combos))]),
                f"{number(hands.combos)} ÷ {deals:,} possible hands = **{percent(share)}**",
            ),
            read_as([removed] if dead else [], [range_]),
        ],
        "Exact. A hand named twice counts once, at its later weight.",
        Picture(
            f"Hand chart of {shortened(format_range(hands), 600)}",
            (Heading(f"{percent(share)} of hands", count(hands.combos, "combo")), range_grid(hands)),
        ),
        data={
            "combos": hands.combos,
            "share": share,
            "text": format_range(hands),
            "parts": [{"text": text, "combos": combos} for text, combos in parts],
            "notes": list(range_.notes),
        },
        full_text=if_too_long(hands),
    )


def _by_part(reading: Reading, dead: Cards) -> list[tuple[str, float]]:
    """What each part adds to those before it, so that the rows sum to the total."""
    weights, live, rows = np.zeros(COMBOS), avoids(dead), []
    for part in reading.parts:
        before = weights @ live
        part.apply_to(weights)
        weighed = f" at {number(part.weight * 100)}%" if isinstance(part.weight, float) and part.weight != 1 else ""
        rows.append(("less " * part.removes + part.text + weighed, round(float(weights @ live - before), 10)))
    return rows


def _by_shape(hands: Range) -> list[tuple[str, float]]:
    row, column = np.divmod(COMBO_CLASS, 13)
    shapes = {"Pairs": row == column, "Suited": row < column, "Offsuit": row > column}
    return [(name, combos) for name, members in shapes.items() if (combos := float(hands.weights @ members))]
