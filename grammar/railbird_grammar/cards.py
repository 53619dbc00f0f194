"""Cards, hands and boards."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import product

from railbird_core.cards import RANK_WORDS, RANKS, SUITS, Cards, Hand, card_name, rank_plural
from railbird_core.errors import PokerError
from railbird_grammar.elements import END, FLAGS, one_of, token

RANK = "(?:10|[2-9TJQKA])"
SUIT = "[cdhs]"
SUITEDNESS = r"(?:[ -]?(?:suited|off[ -]?suit(?:ed)?|unsuited|off)|[so])"
# AhKh, Ah Kh or AKhh
TWO_CARDS = (
    rf"(?:(?P<r1>{RANK})(?P<s1>{SUIT}) *(?P<r2>{RANK})(?P<s2>{SUIT})"
    rf"|(?P<r3>{RANK})(?P<r4>{RANK})(?P<s3>{SUIT})(?P<s4>{SUIT}))"
)
_PLURALS = {**{rank_plural(rank): rank for rank in range(13)}, "twos": 0, "rockets": 12}
_SINGULARS = {**{name: rank for rank, name in enumerate(RANK_WORDS)}, "two": 0}
PAIR_BY_NAME = rf"(?:pocket )?({'|'.join(_PLURALS)})"
_RANK_BY_NAME = "|".join(_SINGULARS)
RANKS_BY_NAME = rf"({_RANK_BY_NAME})[ -]({_RANK_BY_NAME})({SUITEDNESS})?"


def rank_of(text: str) -> int:
    name = text.lower()
    if len(name) <= 2:
        return RANKS.index("T" if name == "10" else name.upper())
    return (_PLURALS | _SINGULARS)[name]


def card_of(rank: str, suit: str) -> int:
    return rank_of(rank) * 4 + SUITS.index(suit.lower())


def is_suited(suffix: str | None) -> bool | None:
    return suffix.strip(" -")[0] in "sS" if suffix else None


def hand_of(first: str, second: str, suffix: str | None) -> Hand:
    low, high = sorted((rank_of(first), rank_of(second)))
    if low == high and suffix:
        pair = RANKS[high] * 2
        raise PokerError(
            f"A pair cannot be suited: {pair}s"
            if is_suited(suffix)
            else f"A pair is always offsuit: write {pair}, not {pair}o"
        )
    return Hand(high, low, is_suited(suffix))


def hand_of_two_cards(match: re.Match[str]) -> Hand:
    names = ("r1", "s1", "r2", "s2") if match["r1"] else ("r3", "s3", "r4", "s4")
    rank, suit, other_rank, other_suit = match.group(*names)
    return Hand.of_cards(*_distinct((card_of(rank, suit), card_of(other_rank, other_suit))))


def _distinct(cards: Cards) -> Cards:
    card, count = Counter(cards).most_common(1)[0]
    if count > 1:
        raise PokerError(f"{card_name(card)} is there twice, and the deck has only one")
    return cards


def _cards(match: re.Match[str]) -> Cards:
    return _distinct(tuple(card_of(*card) for card in re.findall(f"({RANK})({SUIT})", match[0], FLAGS)))


@dataclass(frozen=True)
class Board:
    """A flop, turn or river. Given by ranks alone, it is rainbow and has no `cards` yet."""

    ranks: tuple[int, ...]
    cards: Cards = ()

    def __post_init__(self) -> None:
        if not 3 <= len(self.ranks) <= 5:
            raise PokerError(f"A board has 3, 4 or 5 cards, not {len(self.ranks)}")

    def around(self, known: Cards) -> Cards:
        """The cards, with suits chosen to avoid the known cards if it has none."""
        if self.cards:
            return self.cards
        for suits in product((3, 2, 1, 0), repeat=len(self.ranks)):
            cards = tuple(rank * 4 + suit for rank, suit in zip(self.ranks, suits, strict=True))
            if len(set(suits)) == min(len(suits), 4) and len(set(cards) - set(known)) == len(cards):
                return cards
        raise PokerError("The cards left in the deck can't make that rainbow board. Give its suits")


def _board(match: re.Match[str]) -> Board:
    cards = _cards(match)
    return Board(tuple(card >> 2 for card in cards), cards)


_CARD_LIST = rf"[\['(]?{RANK}{SUIT}(?:(?:[ ,|/-]|turn|river)*{RANK}{SUIT})*{END}[\]')]?"

HAND = one_of(
    "a hand such as AKs",
    token(rf"{TWO_CARDS}{END}(?![+-])", "two cards", hand_of_two_cards),
    token(
        rf"({RANK})(?:(?<![2-9])[ -]|[ -](?![2-9]))?({RANK})({SUITEDNESS})?{END}(?![+-])",
        "two ranks",
        lambda match: hand_of(match[1], match[2], match[3]),
    ),
    token(PAIR_BY_NAME + END, "a pair", lambda match: hand_of(match[1], match[1], None)),
    token(
        RANKS_BY_NAME + END,
        "two ranks",
        lambda match: hand_of(match[1], match[2], match[3]),
    ),
)
CARDS = token(_CARD_LIST, "cards such as As Kd", _cards)
# Without "on", only three or more cards can be a board.
BARE_BOARD = token(rf"(?=\[?(?:{RANK}{SUIT} ?){{3}}){_CARD_LIST}", "cards", _board)
BOARD = one_of(
    "a board such as Kh9h4c",
    token(_CARD_LIST, "cards", _board),
    token(
        rf"({RANK}(?:[ ,-]*{RANK})*)(?: ?(?:rainbow|r))?{END}",
        "ranks",
        lambda match: Board(tuple(map(rank_of, re.findall(RANK, match[1], FLAGS)))),
    ),
)
