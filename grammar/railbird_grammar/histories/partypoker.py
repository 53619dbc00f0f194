"""partypoker, in its old format and its new one, whose summary gives each player's balance."""

from railbird_grammar.histories import poker888
from railbird_grammar.histories.figures import CARDS, SUM, chips
from railbird_grammar.histories.formats import Format, Handler, Lines, Phrases
from railbird_grammar.histories.poker888 import IN_BRACKETS
from railbird_grammar.histories.sheet import Sheet


def _balance(sheet: Sheet, seat: int, balance: str, cards: str | None) -> None:
    sheet.balances[seat] = chips(balance)
    sheet.holds(seat, cards or "")


_DEEDS: dict[str, Handler] = {
    **poker888.DEEDS,
    rf" raises {SUM} to {SUM}": Sheet.raise_to,
    rf" is all-In +{IN_BRACKETS}": Sheet.all_in,
    rf" posts big blind \+ dead {IN_BRACKETS}": Sheet.both_blinds,
    rf" wins {SUM}": Sheet.wins,
    rf" balance {SUM}[^\[]*(?:{CARDS})?": _balance,
}
_LINES = Lines(
    site="partypoker", deeds=Phrases(_DEEDS), others=Phrases(poker888.OTHERS), heading_lines=2, pays_back=True
)
FORMAT = Format(site=_LINES.site, start=r"Hand History [fF]or Game", read=_LINES)
