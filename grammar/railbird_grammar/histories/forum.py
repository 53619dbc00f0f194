"""What trackers' converters make for forums: seats in place of names, and folds with no name at all."""

import re
from collections.abc import Mapping
from itertools import dropwhile, takewhile

from railbird_core.errors import PokerError
from railbird_core.review.record import BOARD_SIZES, STREET_NAMES, HandRecord
from railbird_grammar.histories.figures import SIGNS, SUM, chips
from railbird_grammar.histories.formats import LONGEST_LINE, Format, Phrases
from railbird_grammar.histories.sheet import Sheet, require_hold_em

_SEAT = re.compile(rf"(.{{1,40}}?): {SUM}(?: \(.*\))?$")
_STREET = re.compile(r"(pre[ -]?flop|flop|turn|river)(?: #?1)? ?:? *(?:\([^)]*\))?(.*)", re.IGNORECASE)
_DEEDS = Phrases(
    {
        r" folds$": Sheet.fold,
        r" checks$": Sheet.check,
        rf" raises to {SUM}": Sheet.put_to,
        rf" (?:calls|bets) {SUM}": Sheet.add,
        rf" posts ante {SUM}": Sheet.dead,
        rf" posts SB {SUM}": Sheet.small_blind,
        rf" posts BB {SUM}": Sheet.big_blind,
        rf" (?:posts straddle|straddles) {SUM}": Sheet.straddle,
        rf" posts(?: penalty blind| DB)? {SUM}": Sheet.both_blinds,
        r" has ([^(]*)": Sheet.dealt,
        r" (?:shows|mucks) ([^(]*)": Sheet.holds,
        rf" wins {SUM}": Sheet.wins,
    }
)


def _read(text: str) -> HandRecord:
    heading, *lines = (re.sub(r"\[/?\w+(?:=[^\]]*)?\]", "", line[:LONGEST_LINE]).strip() for line in text.split("\n"))
    require_hold_em(heading)
    listed = list(takewhile(bool, dropwhile(lambda row: not row, map(_SEAT.match, filter(None, lines)))))
    rows = [row for row in listed if row]
    if not rows:
        raise PokerError("It lists no seats. Is it cut short?")
    sheet = Sheet(heading, [chips(row[2]) for row in rows])
    seats = {name: seat for seat, row in enumerate(rows) for name in (row[1], row[1].partition(" (")[0])}
    for line in lines:
        if street := _STREET.match(line):
            line = street[2].strip()
            if not street[1].lower().startswith("pre"):
                if len(sheet.ledger.board) < BOARD_SIZES[STREET_NAMES.index(street[1].lower())]:
                    sheet.street(line)
                continue
        for deed in re.split(r", (?![^(]*\))", line):
            _carry_out(sheet, seats, deed)
    sign = next((sign for sign in SIGNS if sign in rows[0][0]), "")
    return sheet.record(FORMAT.site, "bb" if re.search(r"\d BB", rows[0][0]) else sign)


def _carry_out(sheet: Sheet, seats: Mapping[str, int], deed: str) -> None:
    if folds := re.fullmatch(r"(?:(\d) )?folds?", deed):
        for _ in range(int(folds[1] or 1)):
            if (seat := sheet.ledger.to_act) is None:
                raise PokerError("It has a fold when it is nobody's turn")
            sheet.fold(seat)
    elif antes := re.fullmatch(rf"\d+ players post ante of {SUM}", deed):
        for seat, behind in enumerate(sheet.ledger.behind):
            sheet.ledger.post(seat, dead=min(chips(antes[1]), behind))
    else:
        for name in (name for name in sorted(seats, key=len, reverse=True) if deed.startswith(name)):
            if _DEEDS.carry_out(deed, len(name), sheet, seats[name]):
                break


FORMAT = Format(site="a forum converter", start=r"(?m:^)[^\n]{1,60} - [^\n]{1,60} - \d+ players", read=_read)
