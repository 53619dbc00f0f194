"""Ignition, Bovada and Bodog: players are named by position, and everyone's cards are shown."""

from railbird_core.review.ledger import Blind
from railbird_grammar.histories.figures import CARDS, SUM
from railbird_grammar.histories.formats import Format, Handler, Lines, Phrases
from railbird_grammar.histories.pokerstars import STREETS
from railbird_grammar.histories.sheet import Sheet


def _dealt(sheet: Sheet, seat: int, me: str | None, cards: str) -> None:
    (sheet.dealt if me else sheet.holds)(seat, cards)


def _all_in(sheet: Sheet, seat: int, sum_: str) -> None:
    """Before the cards, it is a blind or an ante that takes the whole stack."""
    ledger = sheet.ledger
    if ledger.cards:
        sheet.all_in(seat, sum_)
    elif ledger.blinds[Blind.SMALL] and not ledger.blinds[Blind.BIG]:
        sheet.big_blind(seat, sum_)
    elif ledger.posts[seat].dead or not any(post.dead for post in ledger.posts):
        sheet.small_blind(seat, sum_)
    else:
        sheet.dead(seat, sum_)


_ME = r" *(?:\[ME\])? *: "
_DEEDS: dict[str, Handler] = {
    rf"{_ME}Folds?": Sheet.fold,
    rf"{_ME}Checks?": Sheet.check,
    rf" *(\[ME\])? *: Card dealt to a spot {CARDS}": _dealt,
    rf"{_ME}(?:Raises|All-in\(raise\))(?:\(timeout\))? {SUM} to {SUM}": Sheet.raise_to,
    rf"{_ME}(?:Calls?|Bets?|Raises)(?:\(timeout\))?(?: chip info)? {SUM}": Sheet.add,
    rf"{_ME}All-in(?:\(timeout\))? {SUM}": _all_in,
    rf"{_ME}Ante chip {SUM}": Sheet.dead,
    rf"{_ME}Small Blind {SUM}": Sheet.small_blind,
    rf"{_ME}Big Blind(?:/Bring in)? {SUM}": Sheet.big_blind,
    rf"{_ME}Posts (?:dead )?chip {SUM}": Sheet.both_blinds,
    rf"{_ME}Return uncalled": Sheet.returned,
    rf"{_ME}Hand Result(?:-Side Pot)? {SUM}": Sheet.wins,
}
_LINES = Lines(
    site="Ignition",
    deeds=Phrases(_DEEDS),
    others=Phrases({STREETS: Sheet.street, rf"Total Pot\({SUM}\)": Sheet.total}),
    seat_line=rf"Seat (\d+): (.+?) *(?:\[ME\])? \({SUM} in chips\)",
    pays_back=True,
    in_listed_order=True,
)
FORMAT = Format(site=_LINES.site, start=r"(?:Ignition|Bovada|Bodog(?:\.\w+| \w+)?) Hand #", read=_LINES)
