"""PokerStars, whose format GGPoker and CoinPoker follow."""

from railbird_grammar.histories.figures import CARDS, SUM
from railbird_grammar.histories.formats import Format, Handler, Lines, Phrases
from railbird_grammar.histories.sheet import Sheet

DEEDS: dict[str, Handler] = {
    r": folds": Sheet.fold,
    r": checks": Sheet.check,
    rf": (?:calls|bets) {SUM}": Sheet.add,
    rf": raises {SUM} to {SUM}": Sheet.raise_to,
    rf": posts (?:the )?ante {SUM}": Sheet.dead,
    rf": posts small & big blinds {SUM}": Sheet.both_blinds,
    rf": posts small blind {SUM}": Sheet.small_blind,
    rf": posts big blind {SUM}": Sheet.big_blind,
    rf": (?:posts )?straddles? {SUM}": Sheet.straddle,
    rf": (?:shows|mucks) {CARDS}": Sheet.holds,
    rf" {CARDS}$": Sheet.dealt,
    rf" collected {SUM} from": Sheet.wins,
    rf" cashed out the hand for {SUM}": Sheet.cashes_out,
    rf"(?: \([a-z ]+\))* (?:mucked|showed) {CARDS}": Sheet.holds,
}
STREETS = r"\** ?(?:FIRST )?(?:FLOP|TURN|RIVER) ?\**:? ?(\[.*)"
OTHERS: dict[str, Handler] = {
    STREETS: Sheet.street,
    r"Uncalled bet": Sheet.returned,
    rf"Total pot {SUM}(?:.*\| Rake {SUM})?": Sheet.total,
}
BEFORE_NAME = r"(?:Dealt to |Seat \d+: )?"
_LINES = Lines(site="PokerStars", deeds=Phrases(DEEDS), others=Phrases(OTHERS), before_name=BEFORE_NAME)
FORMAT = Format(site=_LINES.site, start=r"PokerStars (?:Zoom |Home Game )?(?:Hand|Game) #", read=_LINES)
