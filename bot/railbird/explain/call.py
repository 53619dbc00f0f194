"""Call an all-in or fold."""

from railbird.explain import all_in
from railbird.options.seating import Understood
from railbird.replies.reply import Columns, Reply, Section
from railbird.replies.wording import described, number, percent
from railbird_core.game.actions import Move
from railbird_core.game.seats import seat_names
from railbird_core.game.spot import Spot
from railbird_core.pushfold.advice import left_to_act, stated_play
from railbird_core.pushfold.ruling import Ruling, price_and_pot
from railbird_core.pushfold.verdict import Verdict


def reply(ruling: Ruling, understood: Understood) -> Reply:
    names, verdict = seat_names(ruling.spot.table.players), ruling.verdict
    villains = [f"{names[seat]} holds {described(read.calling)}." for seat, read in stated_play(ruling.spot).items()]
    if not verdict:
        return all_in.reply(ruling, understood, [], villains, {})
    return all_in.reply(
        ruling, understood, [working(ruling, verdict)], villains, {"required_equity": verdict.equity_needed}
    )


def working(ruling: Ruling, verdict: Verdict) -> Section:
    price, pot = price_and_pot(ruling.spot)
    lines = [f"You call {number(price)} to play for {number(pot)}: pot odds of {percent(price / pot)}."]
    if abs(price / pot - verdict.equity_needed) > 0.0015 and (reasons := _beyond_pot_odds(ruling.spot)):
        lines.append(f"What you need also allows for {' and '.join(reasons)}.")
    rows = [("You have", percent(verdict.equity)), ("You need", percent(verdict.equity_needed))]
    return Section("Equity", Columns("<>", rows), *lines)


def _beyond_pot_odds(spot: Spot) -> list[str]:
    stakes = spot.table.stakes
    matched = {min(stakes[seat], stakes[spot.hero]) for seat in spot.seats_that(Move.ALL_IN)}
    reasons = {
        "the prizes": spot.table.prizes,
        "the players behind you": left_to_act(spot),
        "the side pot": len(matched) > 1,
    }
    return [reason for reason, holds in reasons.items() if holds]
