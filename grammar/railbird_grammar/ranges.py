"""A whole range: parts with weights, less other parts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pyparsing as pp

from railbird_core.cards import COMBOS
from railbird_core.errors import PokerError
from railbird_core.ranges import WEIGHT_DIGITS, Range
from railbird_grammar.cleaning import clean, typed_position
from railbird_grammar.elements import END, NUMBER, Form, building, excerpt, mark, token, word
from railbird_grammar.errors import GrammarError
from railbird_grammar.parts import FORMS, Part
from railbird_grammar.reading import Slot, read

# After a colon, 0.5 is a fraction and 50 a percentage. Between 1 and this, either could be meant.
SMALLEST_PERCENT = 5


@dataclass(frozen=True)
class Reading:
    """A range, with the parts that it was typed as and what had to be assumed."""

    laid_out: Range | None  # None while a part refers to a range that is kept elsewhere
    parts: tuple[Part, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def range(self) -> Range:
        if self.laid_out is None:
            raise PokerError(f"There is no saved range called ${excerpt(self.references[0])}")
        return self.laid_out

    @property
    def references(self) -> list[str]:
        return [] if self.laid_out else [part.refers_to for part in self.parts if part.refers_to]

    def resolved(self, named: Mapping[str, Range]) -> "Reading":
        if not self.references:
            return self
        return _reading([part.standing_for(named[part.refers_to]) if part.refers_to else part for part in self.parts])


def _weight(number: str, percent: bool) -> float:
    value = float(number)
    if not percent and 1 < value < SMALLEST_PERCENT:
        raise PokerError(f"A weight runs from 0 to 1. If you mean {number} percent, write {number}%")
    weight = value / 100 if percent or value > 1 else value
    if not 0 <= weight <= 1:
        raise PokerError(f"A weight runs from 0 to 1, or 0% to 100%, not {number}")
    if 0 < weight < 10**-WEIGHT_DIGITS:
        raise PokerError(f"That weight is too small to keep: the least is {10**-WEIGHT_DIGITS:.{WEIGHT_DIGITS}f}")
    return weight


def _trailing_weight(match: re.Match[str]) -> float:
    if not match[2]:
        raise PokerError(f'Expected a weight after "{match[1]}", as in AKs:0.5 or AKs@50')
    return _weight(match[2], match[1] == "@" or bool(match[3]))


def _weighed(*items: Part | list[Part] | float) -> list[Part]:
    """Gather parts, and scale them by the weights found among them."""
    parts = [
        part for item in items if not isinstance(item, float) for part in (item if isinstance(item, list) else [item])
    ]
    for weight in items:
        if isinstance(weight, float):
            for part in parts:
                part.weight, part.label = part.weight * weight, None
    return parts


def _removed(*items: Part | list[Part]) -> list[Part]:
    parts = _weighed(*items)
    for part in parts:
        if part.removes:
            raise PokerError("One exception can't hold another. List the hands to leave out")
        part.removes = True
    return parts


def _tagged(weight: float, *rest: list[Part] | float) -> list[Part]:
    *items, closing = rest
    if closing != weight:
        raise PokerError(f"[{weight * 100:g}] is closed by a different weight")
    return _weighed(weight, *items)


def _laid_out(parts: list[Part]) -> Range:
    weights = np.zeros(COMBOS)
    for part in parts:
        part.apply_to(weights)
    return Range(weights)


def _reading(*items: list[Part]) -> Reading:
    parts, label_note = _weighed(*items), []
    if any(part.refers_to for part in parts):
        return Reading(None, tuple(parts))
    if parts[0].label and len(parts) > 1 and not parts[1].removes:
        width, rounding = parts[0].label
        if abs(_laid_out(parts[1:]).share - width) <= rounding:
            label_note = [f"{excerpt(parts.pop(0).text)} is taken as the chart's label."]
    whole = _laid_out(parts)
    if not whole.combos and len(parts[0].combos):
        raise PokerError("That range is empty: every hand in it is taken out or weighs nothing")
    return Reading(whole, tuple(parts), tuple(dict.fromkeys(label_note + [part.note for part in parts if part.note])))


_GAP = r"[\s,;']*"
_WEIGHT_PATTERN = rf"(?::(?=:100))?([:@]) *(?:(-?{NUMBER}(?:e-\d\d?)?)(%)?{END})?"


class _Parts(pp.Token):
    """A part with its weight and, given a gap, all those that follow. A pasted range has up to 1,326 of them."""

    _WEIGHT = Form(rf"\s*{_WEIGHT_PATTERN}", _trailing_weight)

    def __init__(self, gap: str = "") -> None:
        super().__init__()
        self.gap = re.compile(gap) if gap else None
        self.set_name("a hand or range such as AKs or TT+")

    def parseImpl(self, instring: str, loc: int, do_actions: bool = True) -> tuple[int, list[list[Part]]]:
        parts, start = [], loc
        while found := next(((form, match) for form in FORMS if (match := form.match(instring, start))), None):
            part, loc = found[0].value(found[1]), found[1].end()
            if weight := self._WEIGHT.match(instring, loc):
                part, loc = _weighed(part, self._WEIGHT.value(weight))[0], weight.end()
            parts.append(part)
            if not (gap := self.gap and self.gap.match(instring, loc)):
                break
            start = gap.end()
        if not parts:
            raise pp.ParseException(instring, loc, self.errmsg, self)
        return loc, [parts]


_BETWEEN = mark(_GAP)
_WEIGHT = token(_WEIGHT_PATTERN, "a weight", _trailing_weight)
_WEIGHED = _Parts(_GAP)
_CLOSE = mark(rf"{_GAP}[)}}\]]", "a closing bracket")
_LESS_ONE = mark("!") - (
    building(mark(r"[({\[]") - _BETWEEN - _WEIGHED - _CLOSE, _removed)
    | building(mark("'") - _Parts(r"[\s,;]*"), _removed)
    | building(_Parts(), _removed)
).set_name("hands to leave out")
_EXCEPT_WORDS = "except|excluding|without|minus|but not"
_EXCEPT = word(_EXCEPT_WORDS)
_FLAT = pp.OneOrMore(_BETWEEN + (_WEIGHED | _LESS_ONE))
_LIST = _FLAT + pp.ZeroOrMore(_BETWEEN + _EXCEPT - building(_FLAT.copy(), _removed))

_TAGGED = building(
    token(rf"\[({NUMBER})%?\](?![\s,;']*$)", "[50]", lambda match: _weight(match[1], True))
    - _LIST
    - token(rf"{_GAP}\[/({NUMBER})%?\]", "a closing tag such as [/50]", lambda match: _weight(match[1], True)),
    _tagged,
)
_SCALED = building(
    token(rf"({NUMBER})(%)?\(", "0.5(", lambda match: _weight(match[1], bool(match[2]))) - _LIST - _CLOSE, _weighed
)
_INSIDE = _WEIGHED | _SCALED | _TAGGED
_BRACKETED = building(
    mark(r"[({\[]")
    - pp.OneOrMore(_BETWEEN + (_INSIDE | _LESS_ONE | _EXCEPT - building(_FLAT.copy(), _removed)))
    - _CLOSE
    + pp.Opt(_WEIGHT),
    _weighed,
)
_HANDS = (_INSIDE | _BRACKETED).set_name(_WEIGHED.name)
_LESS_THE_REST = _EXCEPT - building(_BRACKETED | pp.OneOrMore(_BETWEEN + _HANDS), _removed).set_name(
    "hands to leave out"
)

_MORE = pp.OneOrMore(_BETWEEN + (_HANDS | _LESS_ONE | _LESS_THE_REST))
# Most ranges are a plain list, and one look ahead shows that it has ended.
_PLAIN = _WEIGHED + mark(rf"(?!{_GAP}(?:[!({{\[\d.]|{_EXCEPT_WORDS})){_GAP}")

RANGE = building(_PLAIN | _BETWEEN + _HANDS + pp.Opt(_MORE) + _BETWEEN, _reading).set_name("a range such as TT+,AQs+")


def read_range(text: str) -> Reading:
    reading: Reading = read([Slot("range", RANGE, required=True)], text).values["range"]
    return reading


def parse_range(text: str) -> Range:
    """Read range notation, or raise `GrammarError`."""
    reading = read_range(text)
    for name in reading.references:
        raise at_reference(name, text, f"There is no saved range called ${excerpt(name)}")
    return reading.range


def at_reference(name: str, text: str, message: str) -> GrammarError:
    found = re.search(rf"\${name}\b", clean(text), re.IGNORECASE)
    return GrammarError(message, text, typed_position(text, found.start()) if found else 0)
