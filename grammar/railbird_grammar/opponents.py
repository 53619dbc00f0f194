"""Lists of other players."""

from dataclasses import dataclass

import pyparsing as pp

from railbird_core.cards import MOST_PLAYERS
from railbird_core.errors import PokerError
from railbird_core.game.reads import Read
from railbird_core.game.seats import require_players
from railbird_core.ranges import ANY_TWO
from railbird_grammar.elements import END, Element, at_most, building, one_of, token, word
from railbird_grammar.ranges import RANGE, Reading
from railbird_grammar.table import SEAT

VS = word(r"vs\.?|v\.?|versus|against")
_AND = word(r"and|&")


@dataclass(frozen=True)
class Villain:
    """An opponent as typed: the range that continues, and the range that it comes from."""

    calls: Reading
    holds: Reading | None = None

    def __post_init__(self) -> None:
        if self.holds and self.holds.laid_out and not self.holds.range.combos:
            raise PokerError("A player must hold something, and the range after from is empty")

    @property
    def read(self) -> Read:
        return Read(calls=self.calls.range, holds=self.holds.range if self.holds else None)


@dataclass(frozen=True)
class Pusher:
    """A player who is all-in: a seat, a range, or both."""

    seat: str | None
    pushes: Reading | None


def _times(count: str) -> int:
    if not 1 <= int(count) <= MOST_PLAYERS:
        raise PokerError(f"A table seats {MOST_PLAYERS}, so a range can't be there {count} times")
    return int(count)


_COUNT = token(rf"\d{{1,6}}{END}", "a number of players", lambda match: _times(match[0]))
TIMES = word("times") - _COUNT | token(rf"x ?(\d{{1,6}}){END}", "x2", lambda match: _times(match[1]))


def _repeated(item: Element) -> Element:
    return building(item + pp.Opt(TIMES, 1), lambda value, count: (value,) * count)


def _list_of(run: Element, joiner: Element, later: Element | None = None, with_you: bool = False) -> Element:
    """Runs of items joined by a word, as one tuple. `later` reads those after the first, if they may differ."""

    too_many = f"A hand has 2 to {MOST_PLAYERS} players, you included, and this list has more"

    def joined(*runs: tuple[object, ...]) -> tuple[object, ...]:
        values = tuple(value for items in runs for value in items)
        if len(values) > 1:
            require_players(len(values) if with_you else len(values) + 1)
        return values

    return building(run + at_most(MOST_PLAYERS, joiner - (later or run), too_many), joined)


_VILLAIN = building(RANGE + pp.Opt(~SEAT + word("from") - RANGE), Villain)
OPPONENTS = _list_of(_repeated(_VILLAIN), _AND).set_name("a calling range such as 22+,AT+")
_RANDOM_HANDS = token(
    rf"(\d) (?:random )?(?:players?|opponents?|others|hands|randoms?){END}",
    "random hands",
    lambda match: (Reading(ANY_TWO),) * _times(match[1]),
)
_HOLDERS = _repeated(RANGE)
RANGES = _list_of(_HOLDERS, VS | _AND, one_of(RANGE.name, _HOLDERS, _RANDOM_HANDS), with_you=True).set_name(RANGE.name)

_PUSHING = pp.Opt(word("pushing|pushes|push|shoving|shoves|shove|jamming|jams|jam|all[ -]?in"))
_PUSHER = one_of(
    "a seat or a range, such as BTN or 22+,A2+",
    building(SEAT + _PUSHING + pp.Opt(RANGE, None), Pusher),
    building(RANGE + pp.Opt(pp.FollowedBy(word("from|on|in")) + SEAT, None), lambda hands, seat: Pusher(seat, hands)),
)
PUSHERS = _list_of(_repeated(_PUSHER), _AND).set_name(_PUSHER.name)
