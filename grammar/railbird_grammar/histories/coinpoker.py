"""CoinPoker. A splash is the house's money, which goes to the winner apart from what is collected."""

from dataclasses import replace

from railbird_core.review.record import HandRecord
from railbird_grammar.histories import pokerstars
from railbird_grammar.histories.figures import SUM
from railbird_grammar.histories.formats import Format, Handler, Lines, Phrases
from railbird_grammar.histories.sheet import Sheet

_DEEDS: dict[str, Handler] = {
    **pokerstars.DEEDS,
    rf": ALLIN {SUM}": Sheet.all_in,
    rf": (?:posts auto big blind|AUTOBB) {SUM}": Sheet.both_blinds,
    r": RETURN": Sheet.returned,
}
_OTHERS: dict[str, Handler] = {**pokerstars.OTHERS, rf"(?:MEGA )?SPLASH dropped {SUM}": Sheet.splash}
_LINES = Lines(site="CoinPoker", deeds=Phrases(_DEEDS), others=Phrases(_OTHERS), before_name=pokerstars.BEFORE_NAME)


def _read(text: str) -> HandRecord:
    record = _LINES(text)
    if not (record.house and record.won):
        return record
    winners = [seat for seat in record.side_pots()[0][1] if record.won[seat]]
    shares = (record.house / len(winners) if seat in winners else 0 for seat in range(record.players))
    return replace(record, won=tuple(won + share for won, share in zip(record.won, shares, strict=True)))


FORMAT = Format(site=_LINES.site, start=r"CoinPoker Hand #", read=_read)
