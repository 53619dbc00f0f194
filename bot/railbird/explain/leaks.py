"""A player's leaks and frequencies, for a session and for their kept hands."""

from collections.abc import Mapping, Sequence
from typing import Any

from railbird.replies.reply import Columns, Section
from railbird.replies.wording import count, listed, number, percent
from railbird_core.game.actions import Move
from railbird_core.review.leaks import LEAST_DECISIONS, Frequency, Leak, Tally
from railbird_core.review.situations import Situation

CLEAR_GAP = 0.03  # a move that is not this much more frequent than the solver's is made with the wrong hands
SHOWDOWN_ERROR = "The solver's share to showdown is an estimate: up to 5 points high if you fold a lot."
_FACED = {
    Situation.BLIND_DEFENCE: "opens in the big blind",
    Situation.FACING_OPENS: "opens outside the big blind",
    Situation.FACING_THREE_BETS: "3-bets",
    Situation.FACING_FOUR_BETS: "4-bets",
    Situation.FACING_SHOVES: "shoves before the flop",
    Situation.FACING_CBETS: "flop c-bets",
    Situation.FACING_FLOP_BETS: "flop bets that are no c-bet",
    Situation.FACING_TURN_BETS: "turn bets",
    Situation.FACING_RIVER_BETS: "river bets",
    Situation.FACING_RAISES: "raises after the flop",
}
_UNRAISED = {Situation.FIRST_IN: "first in", Situation.FACING_LIMPS: "after limpers"}
_UNBET = {
    Situation.CBETS: "the flop as the raiser",
    Situation.TURN_BARRELS: "the turn after betting the flop",
    Situation.RIVER_BARRELS: "the river after betting the turn",
    Situation.FLOP_LEADS: "the flop without the lead",
    Situation.TURN_LEADS: "the turn without the lead",
    Situation.RIVER_LEADS: "the river without the lead",
}
FREQUENCY_NAMES = {
    "cbet": "C-bet",
    "fold_to_cbet": "Fold to c-bet",
    "turn_barrel": "Turn barrel",
    "river_barrel": "River barrel",
    "check_raise": "Check-raise",
    "call_to_showdown": "Call river bet",
    "went_to_showdown": "To showdown",
    "won_at_showdown": "Won there",
}


def _doing(leak: Leak) -> tuple[str, str]:
    """The verb, and what follows it."""
    verb = leak.move.value
    if faced := _FACED.get(leak.situation):
        return verb, f"to {faced}" if leak.move is Move.FOLD else faced
    if where := _UNRAISED.get(leak.situation):
        return "limp" if leak.move is Move.CALL else verb, where
    return {Move.CALL: "check", Move.RAISE: "bet"}.get(leak.move, verb), _UNBET[leak.situation]


def in_words(leak: Leak) -> str:
    """You fold to flop c-bets 71% where the solver folds 38% with the same hands: 9 bb/100."""
    verb, rest = _doing(leak)
    own = leak.frequency.own or 0
    by_solver = leak.frequency.by_solver or 0
    beside = f"where the solver {verb}s {percent(by_solver, 0)} with the same hands"
    if own < by_solver + CLEAR_GAP:
        beside += f", but you pick the wrong ones{' or the wrong size' * (leak.move is Move.RAISE)}"
    return f"You {verb} {rest} {percent(own, 0)} {beside}: {_rate(leak.rate)} bb/100"


def _rate(rate: float) -> str:
    return number(rate, 0 if rate >= 5 else 1)


def leak_lines(leaks: Sequence[Leak], hands: Mapping[Situation, Sequence[int]]) -> list[str]:
    """`hands` has the numbers of each one's costliest hands, where they are to be named."""
    lines = []
    for place, leak in enumerate(leaks, 1):
        sample = f"{count(leak.mistakes, 'mistake')} in {count(leak.frequency.chances, 'decision')}"
        worst = listed([f"#{one}" for one in dict.fromkeys(hands.get(leak.situation, ()))])
        lines.append(f"**{place}. {in_words(leak)}** (±{_rate(leak.error)}; {sample}{worst and f'; see {worst}'}).")
    return lines


def none_named(tally: Tally) -> str:
    """Why no leak is named."""
    overall = tally.overall
    if overall.judged < overall.decisions:
        return "No leak stands out in the decisions judged so far."
    if all(sum(one.judged for one in tally.within([kind]).values()) < LEAST_DECISIONS for kind in Situation):
        return f"Too few hands to name a leak: that takes {LEAST_DECISIONS} decisions in one kind of spot."
    return "No leak stands out from chance."


def frequencies_section(frequencies: Mapping[str, Frequency]) -> Section:
    def shown(share: float | None) -> str:
        return "-" if share is None else f"{share:.0%}"

    rows = [
        (FREQUENCY_NAMES[name], f"{chances:,}", shown(own), shown(by_solver))
        for name, (chances, own, by_solver) in frequencies.items()
        if chances
    ]
    table = Columns("<>>>", [("", "Times", "You", "Solver"), *rows]) if rows else None
    is_estimated = frequencies["went_to_showdown"].by_solver is not None
    return Section("After the flop", table, SHOWDOWN_ERROR if is_estimated else None)


def _frequency_json(frequency: Frequency) -> dict[str, Any]:
    return {"chances": frequency.chances, "share": frequency.own, "solver": frequency.by_solver}


def to_json(tally: Tally, frequencies: Mapping[str, Frequency]) -> dict[str, Any]:
    overall = tally.overall
    return {
        "decisions": overall.decisions,
        "judged": overall.judged,
        "judged_share": overall.judged / overall.decisions if overall.decisions else None,
        "leaks": [
            {
                "spot": leak.situation.value,
                "text": in_words(leak),
                "decisions": leak.frequency.chances,
                "mistakes": leak.mistakes,
                "loss_bb": leak.loss,
                "bb_per_100": leak.rate,
                "stderr": leak.error,
                "action": _doing(leak)[0],
                "share": leak.frequency.own,
                "solver": leak.frequency.by_solver,
                "drill": f"drill {leak.drill.text}",
            }
            for leak in tally.leaks
        ],
        "frequencies": {name: _frequency_json(frequency) for name, frequency in frequencies.items()},
    }
