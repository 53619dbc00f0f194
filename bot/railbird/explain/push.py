"""Push or fold."""

from collections.abc import Iterator
from typing import Any

from railbird.explain import all_in
from railbird.options.seating import Understood
from railbird.replies.reply import Columns, Reply, Section
from railbird.replies.wording import describe_villains, percent, signed
from railbird_core.cards import CLASS_NAMES
from railbird_core.game.actions import Move
from railbird_core.game.seats import seat_names
from railbird_core.preflop.frequencies import Opening, opening
from railbird_core.pushfold.advice import stated_play
from railbird_core.pushfold.ruling import Ruling
from railbird_core.pushfold.verdict import Verdict
from railbird_core.tournament.valuation import valuation

NOTABLE_CROWD = 0.02
# After this many folds, real deals show that the model overstates a push by about this many big blinds.
MANY_FOLDS, BUNCHING = 5, 0.2


def reply(ruling: Ruling, understood: Understood) -> Reply:
    spot, sections, data = ruling.spot, [], {}
    if ruling.verdict:
        rule, feinberg = _feinberg(opening(spot.players, spot.hand))
        sections, data = (
            [working(ruling, ruling.verdict), rule],
            {"fold": ruling.verdict.all_fold, "feinberg": feinberg},
        )
    sections += [Section("Take care", warning) for warning in _warnings(ruling)]
    stated, names = dict(sorted(stated_play(spot).items())), seat_names(spot.table.players)
    villains = describe_villains(list(stated.values()), [names[seat] for seat in stated]) if stated else []
    return all_in.reply(ruling, understood, sections, villains, data)


def _warnings(ruling: Ruling) -> Iterator[str]:
    spot, folds = ruling.spot, len(ruling.spot.seats_that(Move.FOLD))
    if ruling.crowd > NOTABLE_CROWD:
        yield (
            f"These ranges bring three or more callers about {percent(ruling.crowd, 0)} of the time. "
            "The model stops at two, so the EV is rough."
        )
    if ruling.verdict and folds >= MANY_FOLDS and 0 < ruling.verdict.ev < BUNCHING * valuation(spot.table).per_blind:
        yield (
            f"{folds} folds leave more high cards for those behind you. The model ignores that, "
            f"and it costs a push about {BUNCHING} bb."
        )
    if spot.hero == spot.table.players - 1:
        yield "You can also check for free, which is worth more than folding."


def working(ruling: Ruling, verdict: Verdict) -> Section:
    digits, called = all_in.digits_for(ruling.spot.table), 1 - verdict.all_fold
    outcomes = (("All fold", verdict.all_fold, verdict.steal), ("Called", called, verdict.when_called))
    rows = [
        (name, percent(chance), signed(value, digits), signed(chance * value, digits))
        for name, chance, value in outcomes
        if percent(chance) != "0%"
    ]
    table = Columns("<>>>", [("", "Odds", "Gain", "EV"), *rows, ("Push", "", "", signed(verdict.ev, digits))])
    equity = f"When called, you have **{percent(verdict.equity)}** equity." if called > 1e-6 else None
    return Section("Compared with folding", table, equity)


def _feinberg(rule: Opening) -> tuple[Section, dict[str, Any]]:
    assert rule.earned
    threshold, raises = rule.levels[0].share, rule.earned.action != "fold"
    text = (
        f"With {rule.players} players in, he raises the top {percent(threshold)}. "
        f"{CLASS_NAMES[rule.earned.cell]} is top {percent(rule.earned.percentile)}: "
        f"**{'raise' if raises else 'fold'}**."
    )
    return Section("Feinberg's rule of thumb", text), {"raise": raises, "threshold": threshold}
