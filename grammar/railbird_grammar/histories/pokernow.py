"""PokerNow's log: CSV with the newest line first. Sums are the street's total, and the hero has no name."""

import csv
import re
from collections.abc import Iterator

from railbird_core.cards import card_names
from railbird_core.errors import PokerError
from railbird_core.review.record import HandRecord
from railbird_grammar.histories.figures import SUM, cards_of, chips
from railbird_grammar.histories.formats import Format, Phrases
from railbird_grammar.histories.sheet import Sheet, require_hold_em

_NAME = r'"(.+? @ [\w-]+)"'
_DEEDS = Phrases(
    {
        r" folds": Sheet.fold,
        r" checks": Sheet.check,
        rf" (?:calls|bets|raises to) {SUM}": Sheet.put_to,
        rf" posts (?:an ante|a missing small blind) of {SUM}": Sheet.dead,
        rf" posts a small blind of {SUM}": Sheet.small_blind,
        rf" posts a big blind of {SUM}": Sheet.big_blind,
        rf" posts a missed big blind of {SUM}": Sheet.both_blinds,
        rf" posts a straddle of {SUM}": Sheet.straddle,
        r" shows a (.*)": Sheet.holds,
        rf" (?:collected|gained|wins) {SUM}": Sheet.wins,
    }
)


def _own_cards(sheet: Sheet, text: str) -> None:
    sheet.hero_cards = cards_of(text)


_OTHERS = Phrases({r"(?:Flop|Turn|River): (.*)": Sheet.street, r"Your hand is (.*)": _own_cards})


def _split(text: str) -> Iterator[str]:
    """Each hand's entries, oldest first. The hero is whoever once showed the hero's cards."""
    lines = [line for line in text.split("\n") if len(line) < 2000]
    delimiter = max(",;\t", key=lambda mark: sum(f"--{mark}" in line or f'--"{mark}' in line for line in lines[:200]))
    entries = [
        row[0]
        for line in lines
        for row in csv.reader([line.replace("\0", "").replace("\r", "")], delimiter=delimiter)
        if row
    ]
    marks = [entry[:8] for entry in entries if entry.startswith(("-- start", "-- endin"))]
    hands = (
        "\n" + "\n".join(entries if marks[:1] == ["-- start"] and len(marks) % 2 == 0 < len(marks) else entries[::-1])
    ).split("\n-- starting hand")[1:]
    hero = next(filter(None, map(_who_showed_own_cards, hands)), "")
    return (f"{hero}\n{hand}" for hand in hands)


def _who_showed_own_cards(hand: str) -> str:
    own = re.search(r"^Your hand is (.*)", hand, re.MULTILINE)
    shown = re.findall(rf"^{_NAME} shows a (.*)", hand, re.MULTILINE)
    return next(
        (name.rpartition(" @ ")[2] for name, cards in shown if own and {*cards_of(own[1])} == {*cards_of(cards)}), ""
    )


def _read(text: str) -> HandRecord:
    hero, heading, *lines = text.split("\n")
    require_hold_em(heading.partition("(dealer")[0])
    listed = re.findall(
        rf"#\d+ {_NAME} \({SUM}\)", next((line for line in lines if line.startswith("Player stacks:")), "")
    )
    if not listed:
        raise PokerError("It lists no stacks. Is it cut short?")
    sheet = Sheet("", [chips(stack) for _, stack in listed])
    seats = {name.rpartition(" @ ")[2]: seat for seat, (name, _) in enumerate(listed)}
    for line in lines:
        named = re.match(r'".* @ ([\w-]+)"', line)
        if not (named and named[1] in seats and _DEEDS.carry_out(line, named.end(), sheet, seats[named[1]])):
            _OTHERS.carry_out(line, 0, sheet)
    if hero in seats and sheet.hero_cards:
        sheet.dealt(seats[hero], card_names(sheet.hero_cards))
    return sheet.record(FORMAT.site, "")


FORMAT = Format(site="PokerNow", start=r"-- (?:starting|ending) hand #", read=_read, split=_split)
