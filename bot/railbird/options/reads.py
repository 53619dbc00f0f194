"""The options that give a read on a player, and that ask to see more of an answer."""

from collections.abc import Collection, Iterable, Mapping
from functools import reduce

from railbird.framework.args import Arg, Role
from railbird_core.errors import PokerError
from railbird_core.game.styles import POOLS, Style, Styles
from railbird_grammar.review_words import VIEW
from railbird_grammar.styles import READ, SaidRead, style_of
from railbird_grammar.table import SEAT

READS = Arg(
    READ,
    "READ",
    "How someone plays: he's a station, btn is a nit, never bluffs, 45/8, live",
    repeatable=True,
    suggestions=("live", "station", "nit", "maniac", "never bluffs", "folds too much"),
)
SHOW = Arg(VIEW, "why|his range|my range", "What to show", suggestions=("why", "his range", "my range"), role=Role.VIEW)


def require_read(words: str) -> str:
    if not style_of(words):
        raise PokerError("Give a player's figures as VPIP and then PFR, which is no higher: 45/8")
    return words


def seated_reads(reads: Iterable[SaidRead], seats: Mapping[str, int], others: Collection[int]) -> list[tuple[int, str]]:
    """Each read with its seat. `seats` are by name, and a read that names nobody is of all the `others`."""
    seated = []
    for who, words in reads:
        require_read(words)
        name = SEAT.parse_string(who)[0] if who and who not in seats and SEAT.matches(who) else who
        if name and name not in seats:
            raise PokerError(f"There is no {name} here. The players are {', '.join(seats)}")
        seated += [(seat, words) for seat in ([seats[name]] if name else others)]
    return seated


def styles_of(reads: Iterable[tuple[int, str]]) -> Styles:
    """A pool comes first, and each further read refines it."""
    by_seat: dict[int, list[Style]] = {}
    for seat, words in sorted(dict.fromkeys(reads), key=lambda read: read[1] not in POOLS):
        if style := style_of(words):
            by_seat.setdefault(seat, []).append(style)
    return tuple((seat, reduce(Style.then, by_seat[seat])) for seat in sorted(by_seat))
