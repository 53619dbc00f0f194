"""Each player's share of the pot."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from railbird.explain.boards import STREETS, board_in_words, card_row, holding, name_for
from railbird.explain.charts import equity_grid, hand_faces
from railbird.replies.picture import Bar, Bars, Heading, Panel, Picture
from railbird.replies.reply import Columns, Next, Reply, Section
from railbird.replies.wording import count, described, number, odds_against, percent, read_as, sentences
from railbird_core.cards import CLASS_NAMES, card_names
from railbird_core.game.spot import Spot
from railbird_core.postflop.race import Race
from railbird_grammar.boards import Board
from railbird_grammar.printing import format_range
from railbird_grammar.range_reading import Reading


def to_json(found: Race, by_class: Mapping[int, float]) -> dict[str, Any]:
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
                "live": live,
                "range": format_range(read.dealt),
            }
            for share, left, live, read in zip(found.shares, spot.ranges, found.live, spot.reads, strict=True)
        ],
        "by_hand": {CLASS_NAMES[cell]: equity for cell, equity in by_class.items()},
    }


def names_of(readings: Sequence[Reading]) -> list[str]:
    return [name_for(reading, f"Player {seat}") for seat, reading in enumerate(readings, 1)]


def reply(
    found: Race, readings: Sequence[Reading], board: Board | None, by_class: Mapping[int, float], lone: bool
) -> Reply:
    """`lone` is for one range that was given no opponent."""
    spot = found.spot
    names = names_of(readings)
    first = found.shares[0]
    against = names[1] if spot.players == 2 else f"{spot.players - 1} others"
    lead = f"That is **{odds_against(first.equity)}**, {STREETS[len(spot.board)]}."
    if lone:
        lead += "\nYou gave one range, so it meets a random hand. Put `vs` between players."
    return Reply(
        f"{names[0]} has {percent(first.equity)} against {against}",
        lead,
        sections=[right_now(found, names), read_as(_in_words(found, board), readings)],
        working=[_at_showdown(found, names)],
        next=list(_likely_next(spot)),
        footer=_accuracy(found),
        picture=_picture(found, names),
        working_picture=_each_hand(found, names),
        data=to_json(found, by_class),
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
        outs = count(behind.outs, "out")
        rule = percent(behind.by_rule, 0)
        lines.append(f"{names[behind.player]} is behind with **{outs}**: {rule} by the 4-2 rule.")
    return Section("Right now", *lines)


def _likely_next(spot: Spot) -> Iterator[Next]:
    if spot.players != 2 or spot.dead:
        return
    hand, other = (read.dealt.hand for read in spot.reads)
    if hand and other and not spot.board:
        yield Next("The usual odds", "as matchup")
    if hand and 0 < len(spot.board) < 5:
        yield Next("My outs", "as outs")
    if spot.board and not other:
        yield Next("Count combos", "as combos") if hand else Next("Whose board?", "as hits")


def _in_words(found: Race, board: Board | None) -> list[str]:
    spot = found.spot
    players = []
    for read, live in zip(spot.reads, found.live, strict=True):
        removal = f", {number(live)} after card removal" if live != read.dealt.combos else ""
        players.append(f"{described(read.dealt, 140 // spot.players)}{removal}")
    dead = f"Dead: {card_names(spot.dead)}." if spot.dead else ""
    return [sentences(" vs ".join(players) + ".", board_in_words(board), dead)]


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
    return Picture("Equity bars: " + ", ".join(f"{bar.label} {bar.figure}" for bar in bars) + ".", tuple(panels))


def _each_hand(found: Race, names: Sequence[str]) -> Picture | None:
    if not found.by_class:
        return None
    heading = f"{names[0]} against each of their hands" if found.charted else f"Each hand of {names[0]}"
    return Picture(
        f"Hand chart of equity. {heading}.", (Heading(heading, "Equity in percent"), equity_grid(found.by_class))
    )
