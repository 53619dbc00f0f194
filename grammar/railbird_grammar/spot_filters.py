"""A kind of spot, in the words that people use: bb vs btn 25bb bba, 3bet pots, turn, facing c-bets."""

import re
from typing import Any

import pyparsing as pp

from railbird_core.charts.rules import require_chartable
from railbird_core.errors import PokerError
from railbird_core.game.state import STREET_NAMES
from railbird_core.review.situations import ANY_SPOT, Situation, SpotFilter
from railbird_grammar.amounts import Amount
from railbird_grammar.elements import END, building, mark, one_of, token, word
from railbird_grammar.opponents import VS_WORDS
from railbird_grammar.reading import Slot, read
from railbird_grammar.table import PLAYERS, SEAT, STACK

Detail = dict[str, Any]

COUNT_AND_SEAT = rf"\d+ bb (?:{VS_WORDS})"  # "10 bb vs btn" is ten questions in the big blind
SHORT_STACK = 20.0
_FACING = rf"(?:facing|{VS_WORDS}|fold(?:ing)? to) (?:an? )?"
# Tried in order, so that a name comes before any that it starts with.
_SITUATIONS = {
    Situation.FIRST_IN: r"first in|rfi|opens|opening",
    Situation.FACING_LIMPS: rf"{_FACING}limp(?:er)?s?",
    Situation.BLIND_DEFENCE: r"(?:(?:big )?blind|bb) defen[cs]e|defending(?: the| my)? (?:big blind|bb|blinds?)",
    Situation.FACING_OPENS: rf"{_FACING}opens?|3[ -]?betting",
    Situation.FACING_THREE_BETS: rf"{_FACING}3-?bets?",
    Situation.FACING_FOUR_BETS: rf"{_FACING}4-?bets?",
    Situation.FACING_SHOVES: rf"{_FACING}(?:shoves?|jams?|all[ -]?ins?)",
    Situation.CBETS: r"(?:flop )?c-?bet(?:s|ting)?",
    Situation.TURN_BARRELS: r"(?:turn |double )?barrels?",
    Situation.RIVER_BARRELS: r"(?:river|triple) barrels?",
    Situation.FLOP_LEADS: r"flop leads?",
    Situation.TURN_LEADS: r"turn (?:leads?|probes?)",
    Situation.RIVER_LEADS: r"river (?:leads?|probes?)",
    Situation.FACING_CBETS: rf"{_FACING}(?:flop )?c-?bets?",
    Situation.FACING_FLOP_BETS: rf"{_FACING}(?:flop bets?|donks?)",
    Situation.FACING_TURN_BETS: rf"{_FACING}turn (?:bets?|barrels?)",
    Situation.FACING_RIVER_BETS: rf"{_FACING}river (?:bets?|barrels?)",
    Situation.FACING_RAISES: rf"{_FACING}(?:check[ -])?raises?",
}
_POTS = r"(?:(limped)|(single[ -]raised|raised)|(3[ -]?bet)|(4[ -]?bet))[ -]pots?|srps?"
_DETAIL_NAMES = {
    "in_position": "position",
    "versus": "opponent",
    "has_ante": "ante",
    "raises": "kind of pot",
    "situation": "kind of spot",
}


def _depth(stack: Amount) -> Detail:
    require_chartable(stack.value)
    return {"depth": round(stack.value, 1)}


def _street(match: re.Match[str]) -> Detail:
    return {"street": STREET_NAMES.index(match[1].lower().replace("-", ""))}


def joined(*filters: SpotFilter) -> SpotFilter:
    """One filter from the parts of one."""
    unsaid = vars(ANY_SPOT)
    return _spot_filter(
        *({name: value for name, value in vars(one).items() if value != unsaid[name]} for one in filters)
    )


def _spot_filter(*details: Detail) -> SpotFilter:
    found: Detail = {}
    for name, value in (item for detail in details for item in detail.items()):
        if found.setdefault(name, value) != value:
            raise PokerError(f"That gives the {_DETAIL_NAMES.get(name, name)} twice. Name one spot")
    if (found.get("seat"), found.get("situation")) == ("BB", Situation.FACING_OPENS):
        found["situation"] = Situation.BLIND_DEFENCE
    return SpotFilter(**found)


_DETAIL = one_of(
    "a spot",
    token(
        rf"(?:{'|'.join(f'(?P<{one.name}>{spellings})' for one, spellings in _SITUATIONS.items())}){END}",
        "a kind of spot",
        lambda match: {"situation": Situation[str(match.lastgroup)]},
    ),
    token(rf"(?:{_POTS}){END}", "a kind of pot", lambda match: {"raises": (match.lastindex or 2) - 1}),
    token(rf"(?:(?:on )?the )?(pre-?flop|flop|turn|river)s?{END}", "a street", _street),
    building(word("bvb|blinds? (?:vs|v|versus|on) blinds?"), lambda: {"seat": "BB", "versus": "SB"}),
    building(word("check[ -]?rais(?:es?|ing)"), lambda: {"situation": Situation.FACING_CBETS, "in_position": False}),
    building(word("ip|in position"), lambda: {"in_position": True}),
    building(word("oop|out of position"), lambda: {"in_position": False}),
    building(word("short[ -]?stack(?:s|ed)?"), lambda: {"depth": SHORT_STACK}),
    building(word(rf"{VS_WORDS}|facing") + SEAT, lambda seat: {"versus": seat}),
    building(pp.Opt(word("as(?: the)?")) + SEAT, lambda seat: {"seat": seat}),
    building(pp.And([PLAYERS]), lambda players: {"players": players}),
    building(~mark(COUNT_AND_SEAT) + pp.Opt(word("at")) + STACK, _depth),
    building(word(r"bba|(?:with )?antes?"), lambda: {"has_ante": True}),
)
SPOT_FILTER = building(_DETAIL + (pp.Opt(mark(",|in (?!position)")) + _DETAIL)[0, 8], _spot_filter).set_name(
    "a spot such as bb vs btn 25bb bba, 3bet pots, turn or facing c-bets"
)


def filter_of(text: str) -> SpotFilter:
    """From a filter's own `text`."""
    found: SpotFilter = read([Slot("spot", SPOT_FILTER)], text).values.get("spot", ANY_SPOT)
    return found
