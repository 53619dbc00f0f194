"""Arguments that several commands take."""

from dataclasses import replace

from railbird.framework.args import Arg, Role
from railbird_grammar import boards, cards, holdings, opponents, ranges, table

VS = opponents.VS_WORDS
COMMON_RANGES = ("15%", "22+,A2s+,KTs+,ATo+,KQo", "TT+,AQ+", "random")

HAND = Arg(
    cards.HAND,
    "HAND",
    "Your hole cards: KQs, 77, AhKh",
    suggestions=("AKs", "KQs", "ATo", "77", "J9s", "AhKh"),
    role=Role.HERO,
)
PLAYERS = Arg(
    table.PLAYER_COUNT,
    "Np",
    "Players in the hand, you included: 2 to 10",
    in_chat=table.PLAYERS,
    suggestions=tuple(map(str, range(2, 11))),
    role=Role.PLAYERS,
)
SEAT = Arg(
    table.SEAT,
    "SEAT",
    "Your seat",
    suggestions=("BTN", "SB", "BB", "CO", "HJ", "LJ", "UTG", "UTG+1", "UTG+2"),
    role=Role.SEAT,
)
RANGE = Arg(
    ranges.RANGE, "RANGE", "A range: TT+,AQs+ or 15%", suggestions=COMMON_RANGES, takes_range=True, role=Role.HERO
)
VS_RANGE = replace(RANGE, usage="vs RANGE", help="The opponent's hand or range", keyword=VS, role=Role.VILLAIN)
VS_HAND = replace(HAND, usage="vs HAND", keyword=VS)
BOARD = Arg(
    boards.BOARD,
    "on BOARD",
    "The flop, turn or river: Kh9h4c, or K72 two tone",
    r"on(?:(?-i: a)(?= \w{3})| the)?(?: (?:board|flop)(?: of)?)?|(?:board|flop)(?: is| was| comes| came| reads)?",
    keyword_optional=True,
    in_chat=boards.BARE_BOARD,
    role=Role.BOARD,
)
DEAD = Arg(cards.CARDS, "dead CARDS", "Cards known to be out of play: As Kd", r"dead(?: cards?)?", role=Role.DEAD)
STREET = Arg(holdings.STREET, "flop|turn", "The street: two cards to come, or one", suggestions=("flop", "turn"))
