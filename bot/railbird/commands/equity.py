from dataclasses import replace
from typing import Annotated

import numpy as np

from railbird.arguments import BOARD, COMMON_RANGES, DEAD, PLAYERS, VS
from railbird.board import LONGEST_LABEL, STREETS, board_cards, board_in_words, card_row, holding, label, with_article
from railbird.charts import hand_faces, heat_grid
from railbird.declare import Arg, Arguments, command
from railbird.picture import Bar, Bars, Heading, Panel, Picture
from railbird.reply import Reply, Section, Table
from railbird.wording import count, described, number, odds_against, percent, read_as
from railbird_core.arrays import Floats
from railbird_core.cards import CLASS_NAMES, Cards, card_names, combo_of
from railbird_core.errors import PokerError
from railbird_core.evaluator import evaluate
from railbird_core.ranges import ANY_TWO, class_totals
from railbird_core.showdown.contest import Contest, Showdown
from railbird_core.showdown.equity import equity as showdown_of
from railbird_core.showdown.hits import Made, hits
from railbird_core.showdown.outs import chances, draws_of, true_outs
from railbird_grammar.cards import Board
from railbird_grammar.opponents import RANGES
from railbird_grammar.printing import format_range
from railbird_grammar.ranges import Reading

EDGES = (0.2, 0.35, 0.5, 0.65, 0.8)
BANDS = ("Under 20", "20+", "35+", "50+", "65+", "80+")
HOLDINGS = Arg(
    RANGES,
    "RANGE [vs RANGE [times N]]...",
    "Each player's hand or range: AKs vs QQ vs 15%",
    VS,
    keyword_optional=True,
    suggestions=("AKs vs QQ", "AhKh vs QsQc vs 7d6d", *(f"AKs vs {hands}" for hands in COMMON_RANGES)),
    takes_range=True,
    repeatable=True,
)


def _is_heavy(arguments: Arguments) -> bool:
    ranges = arguments["ranges"]
    players = arguments.get("players", max(len(ranges), 2))
    return sum(bool(one.range.cards) for one in ranges) < players and (players > 2 or "dead" in arguments)


@command(
    "To showdown",
    "equity AK vs QQ",
    "equity AhKh vs TT+,AQ+ on Qh7h2c",
    "equity AA vs random times 3",
    "equity 15% vs 40% on Kh9h4c dead 2s",
    aliases=("eq",),
    heavy=_is_heavy,
)
def equity(
    ranges: Annotated[tuple[Reading, ...], HOLDINGS],
    board: Annotated[Board | None, BOARD] = None,
    dead: Annotated[Cards, DEAD] = (),
    players: Annotated[int | None, replace(PLAYERS, help="Fill the table to this many with random hands")] = None,
) -> Reply:
    """Each player's share of the pot if all go to showdown.

    Takes 2 to 10 hands or ranges, and one alone meets a random hand. For two ranges, the chart shows each hand of the
    first.
    """
    if players and players < len(ranges):
        raise PokerError(f"You gave {len(ranges)} hands for {players} players")
    readings = [*ranges, *[Reading(ANY_TWO)] * ((players or 2) - len(ranges))]
    typed, names = [one.range for one in readings], [_name(one, seat) for seat, one in enumerate(readings, 1)]
    cards = board_cards(board, typed, dead)
    who = [
        name.lower() if name.startswith("Player") else f"player {seat} ({name})" for seat, name in enumerate(names, 1)
    ]
    contest = Contest.of(typed, cards, dead, who)
    # One hand against a range is best shown by how it fares against each hand of the range.
    flipped = len(typed) == 2 and bool(typed[0].hand) and not typed[1].hand
    result = showdown_of(Contest(contest.ranges[::-1], cards, dead) if flipped else contest)
    shares = result.shares[::-1] if flipped else result.shares
    first = shares[0]

    figures = [[percent(figure) for figure in (one.equity, one.win, one.tie)] for one in shares]
    rows = [("", "Equity", "Win", "Tie"), *((name, *row) for name, row in zip(names, figures, strict=True))]
    split = f"half of {figures[0][2]} ties" if len(typed) == 2 else f"{percent(first.equity - first.win)} from splits"
    working = f"{figures[0][1]} wins + {split} = **{percent(first.equity, 2)}**" if first.tie else None
    lines = [
        f"Player {seat}: {described(hands, 420 // len(typed))}"
        + (f", {number(left.combos)} after card removal" if left.combos != hands.combos else "")
        for seat, (hands, left) in enumerate(zip(typed, contest.ranges, strict=True), 1)
    ]
    lines = [*(f"{line}." for line in lines), board_in_words(board, cards) + f" Dead: {card_names(dead)}." * bool(dead)]

    bars = (
        Bar(
            name,
            row[0],
            one.win,
            one.equity - one.win,
            hand_faces(hands.hand, suits="") if hands.hand else (),
        )
        for name, row, one, hands in zip(names, figures, shares, typed, strict=True)
    )
    panels: list[Panel] = [card_row(board=cards, dead=dead)] if cards or dead else []
    panels.append(Bars(tuple(bars), ("Wins", "Share of splits")))
    by_class: dict[str, float] = {}
    if result.by_combo is not None and not (typed[0].hand and typed[1].hand):
        by_class, chart = _each_hand(result.by_combo, flipped, names)
        panels += chart
    against = f"against {names[1]}" if len(typed) == 2 else f"against {len(typed) - 1} others"
    return Reply(
        f"{names[0]} has {figures[0][0]} {against}",
        f"That is **{odds_against(first.equity)}**, {STREETS[len(cards)]}."
        + "\nYou gave one range, so it meets a random hand. Put `vs` between players."
        * (len(ranges) == 1 and not players),
        [Section("At showdown", Table("<>>>", rows), working), _by_outs(contest, names), read_as(lines, ranges)],
        _accuracy(result),
        Picture("Equity bars: " + ", ".join(f"{row[0]} {row[1]}" for row in rows[1:]) + ".", tuple(panels)),
        data={
            "exact": result.exact,
            "stderr": result.stderr,
            "board": card_names(cards, ""),
            "players": [
                {**vars(one), "combos": left.combos, "range": format_range(hands)}
                for one, hands, left in zip(shares, typed, contest.ranges, strict=True)
            ],
            "by_hand": by_class,
        },
    )


def _name(reading: Reading, seat: int) -> str:
    """As it was typed if that is short, so 15% stays 15%."""
    plain = [
        part.text for part in reading.parts if isinstance(part.weight, float) and part.weight == 1 and not part.removes
    ]
    as_typed = len(plain) == len(reading.parts) > 0 and not reading.range.hand and len(",".join(plain)) <= LONGEST_LABEL
    return ",".join(plain) if as_typed else label(reading.range, f"Player {seat}")


def _accuracy(result: Showdown) -> str:
    if result.exact:
        return "Exact: every deal and every board is counted."
    return (
        f"Sampled: the standard error is at most {result.stderr * 100:.2g} points, "
        f"so 19 times in 20 a figure is within ±{result.stderr * 196:.2g}."
    )


def _each_hand(by_combo: Floats, flipped: bool, names: list[str]) -> tuple[dict[str, float], list[Panel]]:
    """The first player's equity, by the class of the charted range."""
    deals, won = (class_totals(row) for row in (by_combo[0], by_combo[1] + by_combo[2] / 2))
    dealt = deals > deals.max() * 1e-12
    values = (won / np.where(dealt, deals, 1)).clip(0, 1)
    values = 1 - values if flipped else values
    by_class = {CLASS_NAMES[cell]: value for cell, value in enumerate(values.tolist()) if dealt[cell]}
    captions = [f"{by_class[name] * 100:.0f}" if name in by_class else "" for name in CLASS_NAMES]
    heading = f"{names[0]} against each of their hands" if flipped else f"Each hand of {names[0]}"
    return by_class, [Heading(heading, "Equity in percent"), heat_grid(values, captions, EDGES, BANDS)]


def _by_outs(contest: Contest, names: list[str]) -> Section:
    """What known hands have now, and the rule of thumb for the one that is behind."""
    hands, board = [one.cards for one in contest.ranges], contest.board
    if not board or not all(hands):
        return Section("")
    if len(board) == 5:
        made = hits(board).made
        held = [with_article(Made(made[combo_of(*two)])) for two in hands]
    else:  # backdoor draws would only be clutter here
        draws = draws_of(hands, board)
        held = [
            holding(replace(draw, draws=tuple(name for name in draw.draws if "backdoor" not in name))) for draw in draws
        ]
    lines = [f"{name} has {what}." for name, what in zip(names, held, strict=True)]
    values = [evaluate(two + board) for two in hands]
    if len(hands) == 2 and len(board) < 5 and values[0] != values[1]:
        behind = values.index(min(values))
        outs = len(set(true_outs(hands[behind], contest.ranges[1 - behind], board).cards) - set(contest.dead))
        rule = chances(outs).rule_of_4 if len(board) == 3 else chances(outs).rule_of_2
        lines.append(f"{names[behind]} is behind with **{count(outs, 'out')}**: {percent(rule, 0)} by the 4-2 rule.")
    return Section("Right now", *lines)
