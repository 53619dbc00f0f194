"""How a range meets a board."""

from collections.abc import Mapping
from typing import Any

from railbird.explain.boards import board_in_words, card_row, name_of
from railbird.replies.picture import Bar, Bars, Heading, Panel, Picture
from railbird.replies.reply import Columns, Reply, Section
from railbird.replies.wording import count, described, number, percent, read_as, sentence, sentences
from railbird_core.cards import Cards, card_names
from railbird_core.postflop.breakdown import Breakdown
from railbird_core.postflop.hits import Made
from railbird_grammar.cards import Board
from railbird_grammar.ranges import Reading

Counts = Mapping[Made, float] | Mapping[str, float]


def to_json(found: Breakdown) -> dict[str, Any]:
    made = {kind.name.lower(): size for kind, size in found.made.items()}
    return {"total": found.total, "made": made, "draws": found.draws, "flushes": found.flushes}


def reply(found: Breakdown, reading: Reading, board: Board, cards: Cards, dead: Cards) -> Reply:
    total, strong, paired = found.total, found.share_from(Made.TOP_PAIR), found.share_from(Made.UNDERPAIR)
    panels: list[Panel] = [card_row(board=cards, dead=dead), Heading("Made hands", count(total, "combo"))]
    panels.append(_bars(found.made, total))
    if any(found.draws.values()):
        panels += [Heading("Draws"), _bars(found.draws, total)]
    gutshots = "Open-ended includes double gutshots: both have eight outs." if found.draws["open_ended"] else ""
    return Reply(
        f"Top pair or better: {percent(strong)} of the range",
        f"Of its **{count(total, 'combo')}**, {percent(paired)} have a pair or better and {percent(1 - paired)} don't.",
        sections=[
            Section("Made hands", _table(found.made, total)),
            Section("The flushes", _table(found.flushes, total)),
            Section("Draws, which overlap", _table(found.draws, total)),
            read_as([f"{described(reading.range)} before card removal.", board_in_words(board, cards)], [reading]),
        ],
        footer=sentences("Exact.", gutshots),
        picture=Picture(
            f"Bars of how the range meets {card_names(cards)}. Top pair or better: {percent(strong)}.", tuple(panels)
        ),
        data=to_json(found),
    )


def _table(counts: Counts, total: float) -> Columns | None:
    rows = [(sentence(name_of(kind)), number(size, 1), percent(size / total)) for kind, size in counts.items() if size]
    return Columns("<>>", rows) if rows else None


def _bars(counts: Counts, total: float) -> Bars:
    shares = ((sentence(name_of(kind)), size / total) for kind, size in counts.items() if size)
    return Bars(tuple(Bar(name, percent(share), share) for name, share in shares))
