"""GGPoker and its skins: straddles, missed blinds, cash drops and EV cash-outs."""

from functools import partial

from railbird_grammar.histories import pokerstars
from railbird_grammar.histories.figures import SUM
from railbird_grammar.histories.formats import Format, Handler, Lines, Phrases
from railbird_grammar.histories.sheet import Sheet

_DEEDS: dict[str, Handler] = {
    **pokerstars.DEEDS,
    r": Bet & Muck folds": Sheet.fold,
    rf": Bet & Muck {SUM}": Sheet.add,
    rf": posts missed blind {SUM}": Sheet.dead,
    rf": Receives Cashout \({SUM}\)": Sheet.cashes_out,
    rf": Pays Cashout Risk \({SUM}\)": partial(Sheet.cashes_out, sign=-1),
}
_OTHERS: dict[str, Handler] = {**pokerstars.OTHERS, rf"Cash Drop to Pot : total {SUM}": Sheet.splash}
_LINES = Lines(site="GGPoker", deeds=Phrases(_DEEDS), others=Phrases(_OTHERS), before_name=pokerstars.BEFORE_NAME)
FORMAT = Format(site=_LINES.site, start=r"(?<![A-Za-z])(?:GG)?Poker Hand #", read=_LINES)
