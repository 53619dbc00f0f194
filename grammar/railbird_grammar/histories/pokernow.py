"""PokerNow's log: CSV with the newest line first. Sums are the street's total, and the hero has no name."""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import partial

from railbird_core.cards import card_names
from railbird_core.errors import PokerError
from railbird_core.review.record import ZERO
from railbird_grammar.histories.figures import SUM, cards_of, chips
from railbird_grammar.histories.formats import Format, Phrases, note_unread
from railbird_grammar.histories.games import require_hold_em
from railbird_grammar.histories.sheet import ReadHand, Sheet

SITE = "PokerNow"
_NAME = r'"(.+?) @ ([\w-]+)"'
LONGEST_ROW = 2000


def missed_big_blind(sheet: Sheet, seat: int, sum_: str) -> None:
    """Post a missed big blind. Its sum is the street's total, so a small blind in the same hand is part of it."""
    sheet.post(seat, max(chips(sum_) - sheet.live[seat], ZERO))


def _own_cards(sheet: Sheet, text: str) -> None:
    sheet.hero_cards = cards_of(text)


_ACTIONS = Phrases(
    {
        r" folds": Sheet.fold,
        r" checks": Sheet.check,
        rf" (?:calls|bets|raises to) {SUM}": Sheet.put_to,
        rf" posts (?:an ante|a missing small blind) of {SUM}": Sheet.dead,
        rf" posts a small blind of {SUM}": Sheet.small_blind,
        rf" posts a big blind of {SUM}": Sheet.big_blind,
        rf" posts a missed big blind of {SUM}": missed_big_blind,
        rf" posts a straddle of {SUM}": Sheet.straddle,
        r" shows a (.*)": Sheet.holds,
        rf" collected {SUM} from the [\w-]+ bounty": Sheet.paid_outside,
        rf" paid {SUM} for the [\w-]+ bounty": partial(Sheet.paid_outside, sign=-1),
        rf" (?:collected|gained|wins) {SUM}": Sheet.wins,
    }
)
_OTHERS = Phrases({r"(?:Flop|Turn|River): (.*)": Sheet.street, r"Your hand is (.*)": _own_cards})


def _split(text: str) -> Iterator[str]:
    """Each hand's entries, oldest first, under a line with the hero's ids."""
    log = "\n" + "\n".join(_entries(text))
    hands = re.split(r"(?i)\n-- starting hand", log)[1:]
    heroes = " ".join(_hero_ids(log, hands))
    return (f"{heroes}\n{hand}" for hand in hands)


def _entries(text: str) -> list[str]:
    """Oldest first: by the order column or, where that is lost, by which way the hands run."""
    lines = [line.replace("\0", "").replace("\r", "") for line in text.split("\n") if len(line) < LONGEST_ROW]
    delimiter = max(",;\t", key=lambda mark: sum(f"--{mark}" in line or f'--"{mark}' in line for line in lines[:200]))
    rows = [row for line in lines for row in csv.reader([line], delimiter=delimiter) if any(row)]
    for row in rows:  # a hand's day is in the next column
        if len(row) > 1 and _MARK.match(row[0]):
            row[0] += f"\n{row[1][:10]}"
    ordered = {(int(row[2]), row[0]) for row in rows if len(row) > 2 and re.fullmatch(r"[0-9]{1,20}", row[2])}
    # A spreadsheet rounds the long numbers, and then they no longer tell the entries apart.
    if len({order for order, _ in ordered}) == len(ordered) > len({row[0] for row in rows}) / 2:
        return [entry for _, entry in sorted(ordered)]
    entries = [row[0] for row in rows]
    marks = [(int(found[2]), found[1].lower() == "ending") for entry in entries if (found := _MARK.match(entry))]
    return entries if marks[:1] < marks[-1:] else entries[::-1]


_MARK = re.compile(r"(?i)-- (starting|ending) hand #([0-9]{1,9})")


def _hero_ids(log: str, hands: Sequence[str]) -> set[str]:
    """The hero is whoever showed the hero's cards or, failing that, the one who was dealt in just when the hero was."""
    showed: set[tuple[str, str]] = set()
    always: set[tuple[str, str]] | None = None
    without_cards: set[tuple[str, str]] = set()
    for hand in hands:
        seated = {(name, id_) for name, id_, _ in _stacks(hand)}
        if own := re.search(r"(?im)^Your hand is (.*)", hand):
            shown = re.findall(rf"(?im)^{_NAME} shows a (.*)", hand)
            showed |= {(name, id_) for name, id_, cards in shown if set(cards_of(cards)) == set(cards_of(own[1]))}
            always = seated if always is None else always & (seated or always)
        elif re.search(r"(?i)-- ending hand", hand):
            without_cards |= seated
    only = (always or set()) - without_cards
    heroes = showed or (only if len(only) == 1 else set())
    names = {name for name, _ in heroes}
    # Logging in, or joining again, gives the same player another id.
    ids = {id_ for hand in hands for name, id_, _ in _stacks(hand) if name in names} | {id_ for _, id_ in heroes}
    changes = re.findall(r"(?i)changed the ID from ([\w-]+) to ([\w-]+)", log)
    for change in (*changes, *reversed(changes)):
        if ids & set(change):
            ids |= set(change)
    return ids


def _stacks(hand: str) -> list[tuple[str, str, str]]:
    """Each seat's name, id and stack."""
    line = re.search(r"(?im)^Player stacks:.*", hand)
    return re.findall(rf"#\d+ {_NAME} \({SUM}\)", line[0]) if line else []


def _read(text: str) -> ReadHand:
    heroes, heading, *lines = text.split("\n")
    heading = heading.partition("(dealer")[0]
    require_hold_em(heading)
    listed = _stacks(text)
    if not listed:
        raise PokerError("It lists no stacks. Is it cut short?")
    seats = {id_: seat for seat, (_, id_, _) in enumerate(listed)}
    hero = next((seat for id_, seat in seats.items() if id_ in heroes.split()), None)
    # One log has one hero, whatever they were called along the way.
    names = ["You" if seat == hero else name for seat, (name, _, _) in enumerate(listed)]
    sheet = Sheet(heading, names, [chips(stack) for _, _, stack in listed])
    for line in (" ".join(line.split()) for line in lines):
        named = re.match(_NAME, line)
        if not (named and named[2] in seats):
            _OTHERS.carry_out(line, 0, sheet)
        elif not _ACTIONS.carry_out(line, named.end(), sheet, seats[named[2]]):
            note_unread(sheet, seats[named[2]], line[named.end() :])
    if hero is not None and sheet.hero_cards:
        sheet.dealt(hero, card_names(sheet.hero_cards))
    return sheet.finish(SITE, "")


FORMAT = Format(start=r"-- (?:starting|ending) hand #", read=_read, split=_split)
