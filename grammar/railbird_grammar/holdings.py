"""Made hands and draws by name, and the rules of `narrow` that use them."""

import re
from dataclasses import dataclass

import numpy as np
import pyparsing as pp

from railbird_core.arrays import Floats
from railbird_core.cards import COMBOS, Cards
from railbird_core.errors import PokerError
from railbird_core.postflop.hits import Made, hits
from railbird_grammar.amounts import CHANCE
from railbird_grammar.elements import END, FLAGS, at_most, building, mark, one_of, token, word
from railbird_grammar.ranges import RANGE, Reading

MOST_RULES = 12

_OPEN_ENDED = r"open ?-?end(?:ed|ers?)(?: straight)?(?: draws?)?|oesd|up and down"
_GUTSHOT = r"(?:gut ?shots?|gutters?|inside)(?: straight)?(?: draws?)?"
# Longer names come before the names that they start with. A space also stands for "_" or "-".
_NAMES: dict[str, tuple[str, ...] | tuple[Made, ...]] = {
    "combo draws?": ("combo_draw",),
    "nut flush draws?|nfd": ("nut_flush_draw",),
    "back ?door flush draws?|bdfd": ("backdoor_flush_draw",),
    "flush draws?|fd": ("flush_draw",),
    _OPEN_ENDED: ("open_ended",),
    _GUTSHOT: ("gutshot",),
    "straight draws?": ("open_ended", "gutshot"),
    "(?:any )?draws?": ("flush_draw", "open_ended", "gutshot"),
    "over ?cards": ("overcards",),
    "nut flush(?:es)?": ("nut_flush",),
    "second nut flush(?:es)?": ("second_nut_flush",),
    "lower flush(?:es)?": ("lower_flush",),
    "straight flush(?:es)?": (Made.STRAIGHT_FLUSH,),
    "quads|four of a kind": (Made.QUADS,),
    "full houses?|boats?": (Made.FULL_HOUSE,),
    "flush(?:es)?": (Made.FLUSH,),
    "straights?": (Made.STRAIGHT,),
    "sets?": (Made.SET,),
    "trips": (Made.TRIPS,),
    "three of a kind": (Made.TRIPS, Made.SET),
    "(?:two|2) ?pairs?": (Made.TWO_PAIR,),
    "over ?pairs?": (Made.OVERPAIR,),
    "top pairs?": (Made.TOP_PAIR,),
    "low pocket pairs?|pair below second": (Made.LOW_POCKET_PAIR,),
    "(?:pocket )?pair below top|pocket pair": (Made.POCKET_PAIR,),
    "(?:second|2nd|middle|mid) pairs?": (Made.SECOND_PAIR,),
    "(?:weak|bottom|third|3rd) pairs?": (Made.WEAK_PAIR,),
    "under ?pairs?": (Made.UNDERPAIR,),
    "(?:one |a )?pair": tuple(made for made in Made if Made.UNDERPAIR <= made <= Made.OVERPAIR),
    "ace high": (Made.ACE_HIGH,),
    "plays (?:the )?board": (Made.PLAYS_BOARD,),
    "nothing": (Made.NOTHING,),
    "air|no pair|high card": (Made.NOTHING, Made.ACE_HIGH),
}
_STRONGER_DRAWS = {"gutshot": ("open_ended", "flush_draw"), "open_ended": ("flush_draw",)}


@dataclass(frozen=True)
class Kind:
    """Hands by what they have made of the board."""

    text: str
    members: tuple[str, ...] | tuple[Made, ...]
    or_better: bool

    def matches(self, board: Cards) -> Floats:
        if not board:
            raise PokerError(f'"{self.text}" needs a board. Add one, as in on Kh9h4c')
        now, found = hits(board), np.zeros(COMBOS, bool)
        named = now.draws | now.flushes
        for member in self.members:
            if isinstance(member, Made):
                found |= now.made >= member if self.or_better else now.made == member
                continue
            found |= named[member]
            if self.or_better and member.endswith("_flush"):
                found |= now.strength >= now.strength[found].min(initial=now.strength.max() + 1)
            elif self.or_better:  # a stronger draw, or what a draw hopes to become
                for stronger in _STRONGER_DRAWS.get(member, ()):
                    found |= named[stronger]
                found |= now.made >= Made.STRAIGHT
        return found.astype(float)


@dataclass(frozen=True)
class Rule:
    """How often some hands take the action. With no `what`, it is the rest."""

    what: tuple[Kind | Reading, ...]
    chance: float

    def matches(self, board: Cards) -> Floats:
        found = [one.matches(board) if isinstance(one, Kind) else one.range.weights for one in self.what]
        return np.max(found, axis=0) if found else np.ones(COMBOS)


def _kind(match: re.Match[str]) -> Kind:
    *names, better = match.groups()
    members = next(members for members, name in zip(_NAMES.values(), names, strict=True) if name)
    return Kind(match[0].lower(), members, bool(better))


def _rules(*rules: Rule) -> tuple[Rule, ...]:
    if not all(rule.what for rule in rules[:-1]):
        raise PokerError('The first match counts, so "rest" must come last')
    return rules


_ANY_NAME = "|".join(f"({names.replace(' ', '[ _-]')})" for names in _NAMES)
_KIND = token(rf"(?:{_ANY_NAME})( ?\+| or better)?{END}", "a kind of hand", _kind)
_WHAT = one_of("a range, or a kind of hand such as top pair+", _KIND, RANGE)
_REST = word("(?:the )?rest|else|otherwise|everything else|others?")
_RULE = building(
    (_REST | _WHAT + pp.ZeroOrMore(pp.Opt(mark(r",|or\b|and\b")) + _WHAT)).set_name(_WHAT.name)
    - mark("=|->", '"=" and how often those hands do it')
    - CHANCE,
    lambda *items: Rule(items[:-1], items[-1]),
)
RULES = building(
    _RULE + at_most(MOST_RULES - 1, pp.Opt(mark(r"[,;]|and\b")) + _RULE, f"The limit is {MOST_RULES} rules"), _rules
).set_name("rules such as set+ = 100%, rest = 20%")

_DRAW_NAMES = {
    "flush": r"(?:nut )?flush(?: draw)?|n?fd",
    "open_ended": rf"{_OPEN_ENDED}|double (?:gut ?shot|gutter|belly buster)|straight draw",
    "gutshot": _GUTSHOT,
    "overcards": r"(?:two |2 )?over(?:card)?s",
    "overcard": r"(?:one |1 |an )?over(?:card)?",
    "set": r"(?:pocket )?pair to (?:a )?set|set",
}
_ANY_DRAW = "|".join(f"(?P<{name}>{spellings})" for name, spellings in _DRAW_NAMES.items())
_UNNAMED_DRAW = rf"(?:an? )?(?:{'|'.join(_DRAW_NAMES.values())})"
_STRAIGHT_RANKS, _PAIRING_OUTS = {"open_ended": 2, "gutshot": 1}, {"overcards": 6, "overcard": 3}


def _outs_of_draws(match: re.Match[str]) -> int:
    """A card that completes both a flush and a straight counts once."""
    named = {found.lastgroup for found in re.finditer(_ANY_DRAW, match[0], FLAGS)}
    straight_ranks = max(_STRAIGHT_RANKS.get(str(name), 0) for name in named)
    outs = 9 + 3 * straight_ranks if "flush" in named else 4 * straight_ranks
    if "set" in named:
        outs += 2
    return outs + max(_PAIRING_OUTS.get(str(name), 0) for name in named)


# A number of outs stands alone: in "outs 22 on 7h9sJh", 22 is a hand.
_ALONE = r"(?: outs?)?(?:(?: on)?(?: the)? (?:flop|turn))?[\s?.']*$"
OUTS = one_of(
    "a number of outs, or a draw such as flush draw",
    token(rf"(-?\d{{1,6}}(?:\.\d)?){_ALONE}", "outs", lambda match: float(match[1])),
    token(rf"{_UNNAMED_DRAW}(?:(?:[ ,+&]|and|with|plus)+{_UNNAMED_DRAW}){{0,3}}{_ALONE}", "a draw", _outs_of_draws),
)
