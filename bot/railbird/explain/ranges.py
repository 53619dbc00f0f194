"""A range's size, by the parts that it was typed as."""

from math import comb

import numpy as np

from railbird.explain.charts import range_grid
from railbird.replies.picture import Heading, Picture
from railbird.replies.reply import Columns, Reply, Section
from railbird.replies.wording import count, if_too_long, number, percent, range_code, read_as, shortened
from railbird_core.cards import COMBO_CLASS, COMBOS, Cards, avoids, card_names
from railbird_core.ranges import Range
from railbird_grammar.printing import format_range
from railbird_grammar.ranges import Reading

MOST_ROWS = 15


def reply(hands: Range, reading: Reading, dead: Cards) -> Reply:
    """`hands` is the reading with the dead cards out."""
    deals = comb(52 - len(dead), 2)
    share = hands.combos / deals
    parts = _by_part(reading, dead) if len(reading.parts) <= MOST_ROWS else []
    rows = [(shortened(text, 22), number(combos)) for text, combos in (parts if len(parts) > 1 else _by_shape(hands))]
    removed = (
        f"With {card_names(dead)} dead: {number(reading.range.combos - hands.combos)} of "
        f"its {count(reading.range.combos, 'combo')} are gone."
    )
    return Reply(
        f"{count(hands.combos, 'combo')}: {percent(share)} of hands",
        range_code(hands),
        sections=[
            Section(
                "The count",
                Columns("<>", [*rows, ("Total", number(hands.combos))]),
                f"{number(hands.combos)} ÷ {deals:,} possible hands = **{percent(share)}**",
            ),
            read_as([removed] if dead else [], [reading]),
        ],
        footer="Exact. A hand named twice counts once, at its later weight.",
        picture=Picture(
            f"Hand chart of {shortened(format_range(hands), 600)}",
            (Heading(f"{percent(share)} of hands", count(hands.combos, "combo")), range_grid(hands)),
        ),
        data={
            "combos": hands.combos,
            "share": share,
            "text": format_range(hands),
            "parts": [{"text": text, "combos": combos} for text, combos in parts],
            "notes": list(reading.notes),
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
        rows.append(
            (f"{'less ' if part.removes else ''}{part.text}{weighed}", round(float(weights @ live - before), 10))
        )
    return rows


def _by_shape(hands: Range) -> list[tuple[str, float]]:
    row, column = np.divmod(COMBO_CLASS, 13)
    shapes = {"Pairs": row == column, "Suited": row < column, "Offsuit": row > column}
    return [(name, combos) for name, members in shapes.items() if (combos := float(hands.weights @ members))]
