"""Each player's share of the pot."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from railbird.explain.boards import LONGEST_LABEL, STREETS, board_in_words, card_row, holding, label
from railbird.explain.charts import hand_faces, heat_grid
from railbird.replies.picture import Bar, Bars, Heading, Panel, Picture
from railbird.replies.reply import Columns, Reply, Section
from railbird.replies.wording import count, described, number, odds_against, percent, read_as, sentences
from railbird_core.cards import CLASS_NAMES, CLASSES, card_names
from railbird_core.game.spot import Spot
from railbird_core.postflop.race import Race
from railbird_grammar.cards import Board
from railbird_grammar.printing import format_range
from railbird_grammar.ranges import Reading

EDGES = (0.2, 0.35, 0.5, 0.65, 0.8)
BANDS = ("Under 20", "20+", "35+", "50+", "65+", "80+")


def to_json(found: Race) -> dict[str, Any]:
    spot = found.spot
    return {
        "exact": found.exact,
        "stderr": found.stderr,
        "board": card_names(spot.board, ""),
        "players": [
            {
                "equity": share.equity,
                "win": share.win,
                "tie": share.tie,
                "stderr": share.stderr,
                "combos": left.combos,
                "range": format_range(read.dealt),
            }
            for share, left, read in zip(found.shares, spot.ranges, spot.reads, strict=True)
        ],
        "by_hand": {CLASS_NAMES[cell]: equity for cell, equity in found.by_class.items()},
    }


def names_of(readings: Sequence[Reading]) -> list[str]:
    return [_name(reading, f"Player {seat}") for seat, reading in enumerate(readings, 1)]


def _name(reading: Reading, otherwise: str) -> str:
    """As it was typed if that is short, so 15% stays 15%."""
    whole = [
        part.text for part in reading.parts if isinstance(part.weight, float) and part.weight == 1 and not part.removes
    ]
    as_typed = len(whole) == len(reading.parts) > 0 and not reading.range.hand and len(",".join(whole)) <= LONGEST_LABEL
    return ",".join(whole) if as_typed else label(reading.range, otherwise)


def reply(found: Race, readings: Sequence[Reading], board: Board | None, lone: bool) -> Reply:
    """`lone` is for one range that was given no opponent."""
    spot, names, first = found.spot, names_of(readings), found.shares[0]
    against = names[1] if spot.players == 2 else f"{spot.players - 1} others"
    lead = f"That is **{odds_against(first.equity)}**, {STREETS[len(spot.board)]}."
    if lone:
        lead += "\nYou gave one range, so it meets a random hand. Put `vs` between players."
    return Reply(
        f"{names[0]} has {percent(first.equity)} against {against}",
        lead,
        sections=[_at_showdown(found, names), right_now(found, names), read_as(_in_words(spot, board), readings)],
        footer=_accuracy(found),
        picture=_picture(found, names),
        data=to_json(found),
        spot=spot,
    )


def _at_showdown(found: Race, names: Sequence[str]) -> Section:
    first = found.shares[0]
    rows = [
        (name, *map(percent, (one.equity, one.win, one.tie))) for name, one in zip(names, found.shares, strict=True)
    ]
    split = (
        f"half of {percent(first.tie)} ties" if len(names) == 2 else f"{percent(first.equity - first.win)} from splits"
    )
    working = f"{percent(first.win)} wins + {split} = **{percent(first.equity, 2)}**" if first.tie else None
    return Section("At showdown", Columns("<>>>", [("", "Equity", "Win", "Tie"), *rows]), working)


def right_now(found: Race, names: Sequence[str]) -> Section:
    """What known hands have now, and the rule of thumb for the one that is behind."""
    # Backdoor draws would only be clutter here.
    held = (replace(one, draws=tuple(name for name in one.draws if "backdoor" not in name)) for one in found.holdings)
    lines = [f"{name} has {holding(draw)}." for name, draw in zip(names, held, strict=False)]
    if behind := found.trailer:
        outs, rule = count(behind.outs, "out"), percent(behind.by_rule, 0)
        lines.append(f"{names[behind.player]} is behind with **{outs}**: {rule} by the 4-2 rule.")
    return Section("Right now", *lines)


def _in_words(spot: Spot, board: Board | None) -> list[str]:
    lines = []
    for seat, (read, left) in enumerate(zip(spot.reads, spot.ranges, strict=True), 1):
        removal = f", {number(left.combos)} after card removal" if left.combos != read.dealt.combos else ""
        lines.append(f"Player {seat}: {described(read.dealt, 420 // spot.players)}{removal}.")
    dead = f"Dead: {card_names(spot.dead)}." if spot.dead else ""
    return [*lines, sentences(board_in_words(board, spot.board), dead)]


def _accuracy(found: Race) -> str:
    if found.exact:
        return "Exact: every deal and every board is counted."
    return (
        f"Sampled: the standard error is at most {found.stderr * 100:.2g} points, "
        f"so 19 times in 20 a figure is within ±{found.stderr * 196:.2g}."
    )


def _picture(found: Race, names: Sequence[str]) -> Picture:
    spot = found.spot
    faces = (hand_faces(hand, suits="") if (hand := read.dealt.hand) else () for read in spot.reads)
    bars = tuple(
        Bar(name, percent(one.equity), one.win, extra=one.equity - one.win, cards=cards)
        for name, one, cards in zip(names, found.shares, faces, strict=True)
    )
    panels: list[Panel] = [card_row(board=spot.board, dead=spot.dead)] if spot.board or spot.dead else []
    panels.append(Bars(bars, ("Wins", "Share of splits")))
    if by_class := found.by_class:
        values = np.array([by_class.get(cell, 0.0) for cell in range(CLASSES)])
        captions = [f"{by_class[cell] * 100:.0f}" if cell in by_class else "" for cell in range(CLASSES)]
        heading = f"{names[0]} against each of their hands" if found.charted else f"Each hand of {names[0]}"
        panels += [Heading(heading, "Equity in percent"), heat_grid(values, captions, EDGES, BANDS)]
    return Picture("Equity bars: " + ", ".join(f"{bar.label} {bar.figure}" for bar in bars) + ".", tuple(panels))
