"""The heads-up chart of stack depths."""

from collections.abc import Mapping

from railbird.explain.charts import heat_grid
from railbird.replies.picture import Heading, Picture
from railbird.replies.reply import Reply, Section
from railbird.replies.wording import listed
from railbird_core.cards import CLASS_NAMES, CLASSES, Hand
from railbird_core.pushfold.deepest import DEEPEST, STEP, DepthChart

EDGES = (3, 6, 10, 15, DEEPEST)
BANDS = ("Under 3", "3-6", "6-10", "10-15", "15-20", "20+")
MOST_GAPS_SHOWN = 10


def reply(charts: Mapping[str, DepthChart], side: str, hand: Hand | None, stakes: str) -> Reply:
    chart = charts[side]
    gaps = {CLASS_NAMES[cell]: _depths(chart, cell) for cell in range(CLASSES) if len(chart.stretches(cell)) > 1}
    captions = [_caption(depth, name in gaps) for name, depth in zip(CLASS_NAMES, chart.largest.tolist(), strict=True)]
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
    return Reply(
        title,
        lead,
        working=[Section("Starred hands have gaps", *lines)] if lines else [],
        footer=f"Read as {side}, {stakes}. Nash in chip EV, solved every {STEP}bb; a mixed hand counts if it goes "
        "all-in at least half the time. It leaves out limps, smaller raises and prizes.",
        picture=Picture(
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


def _caption(depth: float, has_gaps: bool) -> str:
    figure = f"{DEEPEST:g}+" if depth >= DEEPEST else f"{int(depth * 10) / 10:g}"
    return f"{figure}*" if has_gaps else figure
