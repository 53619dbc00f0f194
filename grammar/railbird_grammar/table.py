"""The table: players, seats, stacks, blinds and antes."""

import re
from dataclasses import dataclass

from railbird_core.errors import PokerError
from railbird_core.game.seats import require_players
from railbird_grammar.amounts import AMOUNT_PATTERN, Amount, amount, amounts, amounts_in
from railbird_grammar.elements import END, NUMBER, building, one_of, token, word

_SEAT_SPELLINGS = {
    "LJ": "lj|lo-?jack",
    "HJ": "hj|hi-?jack",
    "CO": "co|cut[ -]?off",
    "BTN": "btn|button|bu|dealer|otb",
    "SB": "sb|small[ -]?blind",
    "BB": "bb|big[ -]?blind",
}


def _players(match: re.Match[str]) -> int:
    if match["two"] or match["nine"]:
        return 2 if match["two"] else 9
    require_players(players := int(match["count"]))
    return players


def _seat(match: re.Match[str]) -> str:
    named = next((name for name in _SEAT_SPELLINGS if match[name]), None)
    return named or (f"UTG+{match['later']}" if match["later"] else "UTG")


@dataclass(frozen=True)
class Ante:
    """`size` is None for the usual big-blind ante of one big blind."""

    size: Amount | None
    from_big_blind: bool


@dataclass(frozen=True)
class Blinds:
    small: float
    big: float
    ante: float = 0.0


def _blinds(match: re.Match[str]) -> Blinds:
    sizes = [amounts_in(size, "A blind")[0].value for size in re.split("[/-]", match[0])]
    blinds = Blinds(*sizes) if len(sizes) > 1 else Blinds(sizes[0] / 2, sizes[0])
    if not 0 < blinds.small <= blinds.big:
        raise PokerError("Blinds go small then big, both above zero, as in 400/800")
    return blinds


_PLAYERS = (
    r"(?P<count>-?\d{1,6})[ -]?(?:players?|ppl|p|handed|max|ways?)|(?P<two>hu|heads[ -]?up)|(?P<nine>full[ -]?ring)"
)
PLAYERS = token(rf"(?:{_PLAYERS}){END}", "a number of players such as 6p", _players)
PLAYER_COUNT = one_of(
    PLAYERS.name, PLAYERS, token(rf"(?P<count>\d{{1,6}}){END}(?P<two>)(?P<nine>)", "a number", _players)
)

_SEATS = "|".join(f"(?P<{name}>{spellings})" for name, spellings in _SEAT_SPELLINGS.items())
SEAT = token(
    rf"(?:(?:on|in|from) +)?(?:the +)?(?:{_SEATS}|(?:utg|under the gun)(?:(?: ?\+ ?)?(?P<later>[1-9]))?)"
    rf"{END}(?!\+| ante(?! *[\d.]| bba))",
    "a seat such as BTN",
    _seat,
)

_IN_BLINDS = r" ?(?:bbs?|big blinds?|bigs|blinds(?! *\d+\S*/))(?: (?:deep|effective|eff))?"
STACK = token(rf"(-?{NUMBER}){_IN_BLINDS}{END}", "a stack such as 10bb", lambda match: Amount(float(match[1]), "bb"))
STACK_IN_CHIPS = token(rf"{AMOUNT_PATTERN} chips", "chips", lambda match: amounts_in(match[0], "A stack")[0])
STACK_SIZE = one_of(STACK.name, STACK, amount("A stack", "10"))
STACKS = amounts("Stacks", "17 25 6 14")
PRIZES = amounts("Prizes", "50 30 20")
_BLIND = AMOUNT_PATTERN.removeprefix("-?")
BLINDS = token(rf"{_BLIND}(?:[/-]{_BLIND}){{0,2}}", "blinds such as 400/800", _blinds)
BARE_BLINDS = token(rf"{_BLIND}(?:/{_BLIND}){{1,2}}", BLINDS.name, _blinds)

_ANTE_SIZE = token(AMOUNT_PATTERN, "an ante such as 0.1", lambda match: amounts_in(match[0], "An ante")[0])
BIG_BLIND_ANTE = one_of(
    "bba",
    # A size must follow directly and bare: in "bba 10bb", 10bb is the stack.
    token(
        rf"(?:bba|bb[ -]?ante|big[ -]blind ante)"
        rf"(?: (?!\d\d(?:\s|$))(?=[\d,.]+k?(?:\s*$|\s+(?!bb|big|players)))({AMOUNT_PATTERN}))?{END}",
        "bba",
        lambda match: Ante(amounts_in(match[1], "An ante")[0] if match[1] else None, True),
    ),
)
ANTE = one_of("an ante such as 0.1, or bba", BIG_BLIND_ANTE, building(_ANTE_SIZE, lambda size: Ante(size, False)))
NO_ANTE = building(word("no antes?"), lambda: Ante(Amount(0), False))
