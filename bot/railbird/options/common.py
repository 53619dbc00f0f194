"""Arguments that several commands take."""

from collections.abc import Iterable
from dataclasses import replace

from railbird.framework.args import Arg
from railbird_core.cards import Cards
from railbird_core.ranges import Range
from railbird_grammar import cards, ranges, table
from railbird_grammar.cards import Board

VS = r"vs\.?|v\.?|versus|against"
COMMON_RANGES = ("15%", "22+,A2s+,KTs+,ATo+,KQo", "TT+,AQ+", "random")

HAND = Arg(cards.HAND, "HAND", "Your hole cards: KQs, 77, AhKh", suggestions=("AKs", "KQs", "ATo", "77", "J9s", "AhKh"))
PLAYERS = Arg(
    table.PLAYER_COUNT,
    "Np",
    "Players in the hand, you included: 2 to 10",
    in_chat=table.PLAYERS,
    suggestions=tuple(map(str, range(2, 11))),
)
SEAT = Arg(table.SEAT, "SEAT", "Your seat", suggestions=("BTN", "SB", "BB", "CO", "HJ", "LJ", "UTG", "UTG+1", "UTG+2"))
RANGE = Arg(ranges.RANGE, "RANGE", "A range: TT+,AQs+ or 15%", suggestions=COMMON_RANGES, takes_range=True)
VS_RANGE = replace(RANGE, usage="vs RANGE", help="The opponent's hand or range", keyword=VS)
VS_HAND = replace(HAND, usage="vs HAND", keyword=VS)
BOARD = Arg(
    cards.BOARD,
    "on BOARD",
    "The flop, turn or river: Kh9h4c",
    r"on(?: a| the)?(?: (?:board|flop)(?: of)?)?|board|flop",
    keyword_optional=True,
    in_chat=cards.BARE_BOARD,
)
DEAD = Arg(cards.CARDS, "dead CARDS", "Cards known to be out of play: As Kd", r"dead(?: cards?)?")


def board_cards(board: Board | None, ranges: Iterable[Range] = (), dead: Cards = ()) -> Cards:
    return board.around((*dead, *(card for hands in ranges for card in hands.cards))) if board else ()
