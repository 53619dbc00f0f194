from dataclasses import replace
from typing import Annotated

from railbird.allin.options import ANTE, Stakes
from railbird.arguments import HAND
from railbird.charts import heat_grid
from railbird.declare import Arg, command
from railbird.picture import Heading, Picture
from railbird.reply import Reply, Section
from railbird.wording import ante_in_words, listed
from railbird_core.cards import CLASS_NAMES, CLASSES, Hand
from railbird_core.pushfold.deepest import DEEPEST, STEP, DepthChart, depth_charts
from railbird_grammar.elements import END, token
from railbird_grammar.table import Ante

EDGES = (3, 6, 10, 15, DEEPEST)
BANDS = ("Under 3", "3-6", "6-10", "10-15", "15-20", "20+")
MOST_GAPS_SHOWN = 10
SIDE = Arg(
    token(rf"(?:(push|shove|sb)|call|bb){END}", "push or call", lambda match: "push" if match[1] else "call"),
    "push|call",
    "The small blind's pushes (default) or the big blind's calls",
    suggestions=("push", "call"),
)


@command("Tournaments", "nash", "nash call", "nash K4o ante 0.1", aliases=("headsup",), heavy=True)
def nash(
    side: Annotated[str, SIDE] = "push",
    hand: Annotated[Hand | None, replace(HAND, help="A hand to look up")] = None,
    ante: Annotated[Ante | None, ANTE] = None,
) -> Reply:
    """The heads-up chart: the largest stack at which each hand pushes or calls.

    Find your hand, and go all-in if the effective stack is no more than its number.
    """
    each, big_blinds = Stakes(ante=ante).antes()
    charts = dict(zip(("push", "call"), depth_charts(each, big_blinds), strict=True))
    chart = charts[side]
    gaps = {CLASS_NAMES[cell]: _depths(chart, cell) for cell in range(CLASSES) if len(chart.stretches(cell)) > 1}
    captions = [
        ("20+" if depth >= DEEPEST else f"{int(depth * 10) / 10:g}") + "*" * (name in gaps)
        for name, depth in zip(CLASS_NAMES, chart.largest.tolist(), strict=True)
    ]
    title = f"Heads-up: how deep each hand can {side}"
    lead = (
        f"In the {'small' if side == 'push' else 'big'} blind, **{side}** when the "
        "effective stack is at most the hand's number."
    )
    if hand:
        title = f"Heads-up, {CLASS_NAMES[hand.cell]} can {side} at {_depths(chart, hand.cell)}"
        other = "call" if side == "push" else "push"
        lead += f"\nFrom the other seat it can {other} at {_depths(charts[other], hand.cell)}."
    lines = [f"**{name}** {depths}" for name, depths in gaps.items()]
    if len(lines) > MOST_GAPS_SHOWN:
        lines[MOST_GAPS_SHOWN - 1 :] = [f"Also {listed(list(gaps)[MOST_GAPS_SHOWN - 1 :])}."]
    stakes = ante_in_words(each, big_blinds)
    return Reply(
        title,
        lead,
        [Section("Starred hands have gaps", *lines)],
        f"Read as {side}, {stakes}. Nash in chip EV, solved every {STEP}bb; a "
        "mixed hand counts if it goes all-in at least "
        "half the time. It leaves out limps, smaller raises and prizes.",
        Picture(
            f"Heads-up chart of the largest stack at which each hand can {side}, in big blinds.",
            (
                Heading(f"Heads-up: {side} up to this stack", f"In big blinds, {stakes}"),
                heat_grid(chart.largest, captions, EDGES, BANDS, (hand.cell,) if hand else ()),
            ),
        ),
        data={
            "side": side,
            "largest_stack": dict(zip(CLASS_NAMES, chart.largest.tolist(), strict=True)),
            "gaps": {name: [list(run) for run in chart.stretches(CLASS_NAMES.index(name))] for name in gaps},
        },
    )


def _depths(chart: DepthChart, cell: int) -> str:
    stretches = chart.stretches(cell) or [(1.0, 1.0)]
    if stretches == [(1.0, DEEPEST)]:
        return "every stack on the chart"
    return listed([f"{low:g}bb" if low == high else f"{low:g} to {high:g}bb" for low, high in stretches])
