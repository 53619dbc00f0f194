from typing import Annotated, Any

from railbird.allin.answer import Answer
from railbird.allin.options import ANTE, BLINDS, PAY, STACK, STACKS, Stakes
from railbird.allin.spots import is_big_solve, seat_pusher
from railbird.arguments import COMMON_RANGES, HAND, PLAYERS, SEAT, VS
from railbird.declare import Arg, command
from railbird.reply import Reply, Section, Table
from railbird.wording import describe_villains, percent, signed
from railbird_core.cards import CLASS_NAMES, Hand
from railbird_core.frequencies import highest_action, thresholds
from railbird_core.pushfold.payoffs import prize_per_blind
from railbird_core.pushfold.verdict import Verdict, crowd_chance
from railbird_core.rankings import ranking
from railbird_grammar.amounts import Amount
from railbird_grammar.opponents import OPPONENTS, Villain
from railbird_grammar.table import Ante, Blinds

NOTABLE_CROWD = 0.02
# After this many folds, real deals show that the model overstates a push by about this many big blinds.
MANY_FOLDS, BUNCHING = 5, 0.2

CALLERS = Arg(
    OPPONENTS,
    "vs CALLS [from HOLDS] [and ...]",
    "Their calling ranges, in place of Nash. One with `from` has limped",
    VS,
    suggestions=COMMON_RANGES,
    takes_range=True,
)


@command(
    "Tournaments",
    "push J9s 3p",
    "push A5s co 9p 12bb bba",
    "push K7o 2p vs 22+,A2+,KT+",
    "push KTo co stacks 17 25 6 14 pay 50 30 20",
    "push btn 8bb",
    aliases=("shove", "jam", "allin"),
    heavy=is_big_solve(seat_pusher),
)
def push(
    hand: Annotated[Hand | None, HAND] = None,
    players: Annotated[int | None, PLAYERS] = None,
    seat: Annotated[str | None, SEAT] = None,
    stack: Annotated[Amount | None, STACK] = None,
    ante: Annotated[Ante | None, ANTE] = None,
    vs: Annotated[tuple[Villain, ...], CALLERS] = (),
    stacks: Annotated[tuple[Amount, ...], STACKS] = (),
    blinds: Annotated[Blinds | None, BLINDS] = None,
    pay: Annotated[tuple[Amount, ...], PAY] = (),
) -> Reply:
    """Push all-in or fold, by Nash or against ranges that you give.

    Everyone before you has folded. Without a hand, you get the chart. With `pay`, the answer is by ICM, with chip EV
    beside it.
    """
    seating = seat_pusher(Stakes(players, stack, ante, stacks, blinds, pay), seat, vs)
    answer = Answer("push", seating, hand)
    sections, data = [], {}
    if answer.verdict and hand:
        rule, feinberg = _feinberg(hand, len(answer.spot.opponents) + 1)
        sections, data = (
            [_working(answer, answer.verdict), rule],
            {"fold": answer.verdict.all_fold, "feinberg": feinberg},
        )
    if (crowd := crowd_chance(answer.advice)) > NOTABLE_CROWD:
        warning = (
            f"These ranges bring three or more callers about {percent(crowd, 0)} of the time. "
            "The model stops at two, so the EV is rough."
        )
        sections.append(Section("Take care", warning))
    folds = answer.spot.hero - len(answer.spot.table.limpers)
    if answer.verdict and folds >= MANY_FOLDS and 0 < answer.verdict.ev < BUNCHING * prize_per_blind(answer.spot.table):
        warning = (
            f"{folds} folds leave more high cards for those behind you. The model ignores that, "
            f"and it costs a push about {BUNCHING} bb."
        )
        sections.append(Section("Take care", warning))
    if seating.names[answer.spot.hero] == "BB":
        sections.append(Section("Take care", "You can also check for free, which is worth more than folding."))
    places, villains = [seating.names[place] for place, _ in seating.villains], [one for _, one in seating.villains]
    return answer.reply(sections, data, describe_villains(villains, places) if villains else [])


def _working(answer: Answer, verdict: Verdict) -> Section:
    def row(name: str, chance: float, value: float) -> tuple[str, ...]:
        return name, percent(chance), signed(value, answer.digits), signed(chance * value, answer.digits)

    called = 1 - verdict.all_fold
    rows = [
        ("", "Odds", "Gain", "EV"),
        row("All fold", verdict.all_fold, verdict.steal),
        row("Called", called, verdict.when_called),
    ]
    rows = [line for line in rows if line[1] != "0%"] + [("Push", "", "", signed(verdict.ev, answer.digits))]
    equity = f"When called, you have **{percent(verdict.equity)}** equity." if called > 1e-6 else None
    return Section("Compared with folding", Table("<>>>", rows), equity)


def _feinberg(hand: Hand, players: int) -> tuple[Section, dict[str, Any]]:
    threshold, raises = thresholds(players)[0].share, highest_action(hand.cell, players) != "fold"
    text = (
        f"With {players} players in, he raises the top {percent(threshold)}. "
        f"{CLASS_NAMES[hand.cell]} is top "
        f"{percent(ranking(2).percentile(hand.cell))}: **{'raise' if raises else 'fold'}**."
    )
    return Section("Feinberg's rule of thumb", text), {"raise": raises, "threshold": threshold}
