"""Push or fold."""

from collections.abc import Iterator
from dataclasses import replace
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
from railbird_core.pushfold.answer import PushFoldAnswer
from railbird_core.pushfold.hand_advice import HandAdvice
from railbird_core.pushfold.pot import entered

NOTABLE_CROWD = 0.02


def reply(ruling: PushFoldAnswer, understood: Understood) -> Reply:
    spot = ruling.spot
    verdict = ruling.verdict
    names = seat_names(ruling.spot.table.players)
    stated = dict(sorted(stated_play(spot).items()))
    villains = describe_villains(list(stated.values()), [names[seat] for seat in stated]) if stated else []
    if spot.seats_that(Move.RAISE):
        unstated = (seat for seat in entered(spot) if seat not in stated)
        villains += [f"{names[seat]} holds {percent(spot.reads[seat].dealt.share)} of hands." for seat in unstated]
    own = all_in.Particulars(figures=list(_warnings(ruling)), villains=villains)
    if verdict:
        rule, feinberg = _feinberg(opening(spot.players, spot.hand))
        called = f", and when called you have **{percent(verdict.equity)}**" if verdict.all_fold < 1 - 1e-6 else ""
        own = replace(
            own,
            figures=[
                f"With **{spot.own_hand.name}**, everyone folds **{percent(verdict.all_fold)}** of the time{called}.",
                *own.figures,
            ],
            working=[working(ruling, verdict), rule],
            data={
                "fold": verdict.all_fold,
                "feinberg": feinberg,
                "folds_needed": verdict.folds_needed,
                "required_equity": verdict.equity_needed,
            },
        )
        if spot.seats_that(Move.RAISE):
            needs = (
                f"It needs **{percent(verdict.folds_needed)}** folds."
                if verdict.folds_needed
                else "It gains even when called."
            )
            data = {key: value for key, value in own.data.items() if key != "feinberg"}
            own = replace(
                own, figures=[f"{own.figures[0]} {needs}", *own.figures[1:]], working=own.working[:1], data=data
            )
    return all_in.reply(ruling, understood, own)


def _warnings(ruling: PushFoldAnswer) -> Iterator[str]:
    if ruling.crowd > NOTABLE_CROWD:
        yield (
            f"These ranges bring three or more callers about {percent(ruling.crowd, 0)} of the time. "
            "The model stops at two, so the EV is rough."
        )
    if ruling.spot.hero == ruling.spot.table.players - 1 and not ruling.spot.seats_that(Move.RAISE):
        yield "You can also check for free, which is worth more than folding."


def working(ruling: PushFoldAnswer, verdict: HandAdvice) -> Section:
    """The sum behind a push."""
    digits = all_in.digits_for(ruling.spot.table)
    called = 1 - verdict.all_fold
    outcomes = (("All fold", verdict.all_fold, verdict.steal), ("Called", called, verdict.when_called))
    rows = [
        (name, percent(chance), signed(value, digits), signed(chance * value, digits))
        for name, chance, value in outcomes
        if percent(chance) != "0%"
    ]
    table = Columns("<>>>", [("", "Chance", "Gain", "EV"), *rows, ("Push", "", "", signed(verdict.ev, digits))])
    equity = f"When called, you have **{percent(verdict.equity)}** equity." if called > 1e-6 else None
    return Section("Compared with folding", table, equity)


def _feinberg(rule: Opening) -> tuple[Section, dict[str, Any]]:
    assert rule.earned
    threshold = rule.levels[0].share
    raises = rule.earned.action != "fold"
    text = (
        f"With {rule.players} players in, Feinberg raises the top {percent(threshold)}. "
        f"{CLASS_NAMES[rule.earned.cell]} is top {percent(rule.earned.percentile)}, "
        f"{'inside' if raises else 'outside'} that. His rule is for small raises and ignores the stacks."
    )
    return Section("Feinberg's rule of thumb", text), {"raise": raises, "threshold": threshold}
