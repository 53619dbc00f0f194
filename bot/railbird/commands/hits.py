from collections.abc import Mapping
from typing import Annotated

from railbird.arguments import BOARD, DEAD, RANGE
from railbird.board import board_cards, board_in_words, card_row, name_of
from railbird.declare import command
from railbird.picture import Bar, Bars, Heading, Panel, Picture
from railbird.reply import Reply, Section, Table
from railbird.wording import count, described, number, percent, read_as, sentence
from railbird_core.cards import Cards, card_names, require_distinct
from railbird_core.errors import PokerError
from railbird_core.showdown.hits import Made
from railbird_core.showdown.hits import hits as hits_on
from railbird_grammar.cards import Board
from railbird_grammar.ranges import Reading


@command("To showdown", "hits 22+,AT+,KQs on Kh9h4c", "hits 15% on 8s7s6d2c", cousins=("combos",))
def hits(range_: Annotated[Reading, RANGE], board: Annotated[Board, BOARD], dead: Annotated[Cards, DEAD] = ()) -> Reply:
    """How a range meets a board: its made hands and its draws.

    Each combo counts once among the made hands, and may have draws too. A pair on the board is nobody's pair.
    """
    cards = board_cards(board, [range_.range], dead)
    require_distinct(("the hand", range_.range.cards), ("the board", cards), ("the dead cards", dead))
    left, now = range_.range.without(cards + dead), hits_on(cards)
    if not left.combos:
        raise PokerError(f"With {card_names(cards + dead)} gone, no hand of that range is left")
    total = left.combos
    made = {kind: float(left.weights @ (now.made == kind)) for kind in reversed(Made)}
    draws, flushes = (
        {name: float(left.weights @ has) for name, has in kinds.items()} for kinds in (now.draws, now.flushes)
    )
    strong, paired = (float(left.weights @ (now.made >= least)) / total for least in (Made.TOP_PAIR, Made.UNDERPAIR))

    def table(counts: Mapping[Made, float] | Mapping[str, float]) -> Table | None:
        rows = [
            (sentence(name_of(kind)), number(size, 1), percent(size / total)) for kind, size in counts.items() if size
        ]
        return Table("<>>", rows) if rows else None

    def bars(counts: Mapping[Made, float] | Mapping[str, float]) -> Bars:
        shares = ((sentence(name_of(kind)), size / total) for kind, size in counts.items() if size)
        return Bars(tuple(Bar(name, percent(share), share) for name, share in shares))

    panels: list[Panel] = [card_row(board=cards, dead=dead), Heading("Made hands", count(total, "combo")), bars(made)]
    if any(draws.values()):
        panels += [Heading("Draws"), bars(draws)]
    return Reply(
        f"Top pair or better: {percent(strong)} of the range",
        f"Of its **{count(total, 'combo')}**, {percent(paired)} have a pair or better and {percent(1 - paired)} don't.",
        [
            Section("Made hands", table(made)),
            Section("The flushes", table(flushes)),
            Section("Draws, which overlap", table(draws)),
            read_as([f"{described(range_.range)} before card removal.", board_in_words(board, cards)], [range_]),
        ],
        "Exact." + " Open-ended includes double gutshots: both have eight outs." * bool(draws["open_ended"]),
        Picture(
            f"Bars of how the range meets {card_names(cards)}. Top pair or better: {percent(strong)}.", tuple(panels)
        ),
        data={
            "total": total,
            "made": {kind.name.lower(): size for kind, size in made.items()},
            "draws": draws,
            "flushes": flushes,
        },
    )
