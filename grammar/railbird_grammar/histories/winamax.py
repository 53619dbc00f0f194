"""Winamax. What is collected includes a bet that nobody called."""

from railbird_grammar.histories.figures import CARDS, SUM
from railbird_grammar.histories.formats import Format, Handler, Lines, Phrases
from railbird_grammar.histories.pokerstars import OTHERS
from railbird_grammar.histories.sheet import Sheet

_DEEDS: dict[str, Handler] = {
    r" folds$": Sheet.fold,
    r" checks$": Sheet.check,
    rf" raises {SUM} to {SUM}": Sheet.raise_to,
    rf" (?:calls|bets) {SUM}": Sheet.add,
    rf" posts (?:ante|small blind(?= \S+ out of position)) {SUM}": Sheet.dead,
    rf" posts big blind {SUM} out of position": Sheet.both_blinds,
    rf" posts small blind {SUM}": Sheet.small_blind,
    rf" posts big blind {SUM}": Sheet.big_blind,
    rf" (?:posts )?straddles? {SUM}": Sheet.straddle,
    rf" shows {CARDS}": Sheet.holds,
    rf" {CARDS}$": Sheet.dealt,
    rf" collected {SUM} from": Sheet.wins,
}
_LINES = Lines(site="Winamax", deeds=Phrases(_DEEDS), others=Phrases(OTHERS), pays_back=True)
FORMAT = Format(site=_LINES.site, start=r"Winamax Poker - ", read=_LINES)
