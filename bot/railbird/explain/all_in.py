"""What the replies to a push and to a call have in common."""

from typing import Any

from railbird.explain.all_in_chart import ev_grid, seats_panel
from railbird.options.seating import Understood
from railbird.replies.picture import Heading, Panel, Picture
from railbird.replies.reply import Columns, Reply, Section, Tone
from railbird.replies.wording import (
    ante_in_words,
    listed,
    money,
    number,
    percent,
    range_code,
    read_as,
    shortened,
    signed,
)
from railbird_core.game.actions import Move
from railbird_core.game.seats import seat_names
from railbird_core.game.spot import Spot
from railbird_core.game.table import Table
from railbird_core.pushfold.advice import stated_play
from railbird_core.pushfold.limits import WHOLE_GAME_DEPTH
from railbird_core.pushfold.ruling import Ruling
from railbird_core.pushfold.verdict import Verdict
from railbird_core.tournament.valuation import valuation
from railbird_grammar.printing import format_range


def to_json(ruling: Ruling) -> dict[str, Any]:
    spot, advice, action = ruling.spot, ruling.advice, action_in(ruling.spot)
    data: dict[str, Any] = {
        "range": format_range(advice.range),
        "range_share": advice.range.share,
        "players": spot.table.players,
        "seat": seat_names(spot.table.players)[spot.hero],
        "stack_bb": spot.table.stacks[spot.hero],
        "stacks_bb": list(spot.table.stacks),
        "best_response_gain": advice.gain,
    }
    if spot.table.prizes:
        data["chip_ev"] = {
            "range": format_range(ruling.chip_advice.range),
            "range_share": ruling.chip_advice.range.share,
        }
    if ruling.verdict and ruling.chip_verdict:
        data |= {"hand": spot.own_hand.name, action: ruling.verdict.all_in, "ev_bb": ruling.chip_verdict.ev}
        data |= {"close": ruling.verdict.close, "equity": ruling.verdict.equity}
        if spot.table.prizes:
            data["ev_prize"] = ruling.verdict.ev
            data["chip_ev"][action] = ruling.chip_verdict.all_in
    return data


def action_in(spot: Spot) -> str:
    return "call" if spot.seats_that(Move.ALL_IN) else "push"


def digits_for(table: Table) -> int:
    return 3 if valuation(table).per_blind < 0.5 else 2


def _amount(value: float, table: Table, unit: str) -> str:
    if not table.prizes:
        return f"{signed(value)} bb"
    return money(signed(value, digits_for(table)), unit) + ("" if unit else " in prizes")


def _choice(verdict: Verdict, spot: Spot) -> str:
    return action_in(spot).title() if verdict.all_in else "Fold"


def summary(ruling: Ruling, verdict: Verdict, unit: str) -> str:
    spot, hand, doing = ruling.spot, ruling.spot.own_hand, f"{action_in(ruling.spot)}ing"
    seat, size = seat_names(spot.table.players)[spot.hero], _amount(abs(verdict.ev), spot.table, unit).replace("+", "")
    where = "on the button" if seat == "BTN" else f"in the {seat}"
    if "UTG" in seat:
        where += " seat"
    change = "gains" if verdict.all_in else "loses"
    lead = f"With **{hand.name}** {where}, {doing} {change} **{size}** compared with folding."
    if ruling.by_suitedness:
        each = [
            f"{one.name} ({_choice(its, spot).lower()}, {_amount(its.ev, spot.table, unit)})"
            for one, its in ruling.by_suitedness
        ]
        lead += f" That averages {listed(each)}."
    elif 0 < verdict.frequency < 1:
        lead += f" Nash mixes it, {doing} {percent(verdict.frequency, 0)} of the time."
    if verdict.close:
        lead += "\nIt is **close**: a small change in anyone's range would turn it."
    return lead


def _headline(verdict: Verdict, spot: Spot, unit: str) -> tuple[str, Tone]:
    size = _amount(abs(verdict.ev), spot.table, unit)
    if verdict.all_in:
        title, tone = f"{_choice(verdict, spot)}: {size}", Tone.YES
    else:
        title, tone = f"Fold: {action_in(spot)}ing loses {size.replace('+', '')}", Tone.NO
    return (f"{title} (close)", Tone.CLOSE) if verdict.close else (title, tone)


def reply(
    ruling: Ruling, understood: Understood, working: list[Section], villains: list[str], data: dict[str, Any]
) -> Reply:
    """`working`, `villains` and `data` are what is particular to a push or a call."""
    spot, hands, unit = ruling.spot, ruling.advice.range, understood.prize_unit
    verb = "calls" if action_in(spot) == "call" else "pushes"
    overall = f"{seat_names(spot.table.players)[spot.hero]} {verb} {percent(hands.share)} of hands"
    kind = "Best range against them" if stated_play(spot) else "Nash range"
    title, lead, tone = overall, f"{kind}:\n{range_code(hands)}", Tone.NEUTRAL
    if ruling.verdict:
        (title, tone), lead = _headline(ruling.verdict, spot, unit), summary(ruling, ruling.verdict, unit)
        working = [*working, Section(f"{kind}: {percent(hands.share)}", range_code(hands, 500))]
    if spot.table.prizes:
        working = [beside_chips(ruling, unit), *working]
    if spot.effective_stack > WHOLE_GAME_DEPTH:
        lead += f"\nAbove {WHOLE_GAME_DEPTH}bb, push/fold is no longer the whole game: a smaller raise is often better."
    return Reply(
        title,
        lead,
        sections=[
            *working,
            _others(ruling),
            read_as([*_spot_in_words(spot, understood), *villains], understood.readings),
        ],
        footer=_limits(ruling),
        picture=_picture(ruling, overall),
        tone=tone,
        data=to_json(ruling) | data,
        spot=spot,
    )


def beside_chips(ruling: Ruling, unit: str) -> Section:
    spot, by_icm, by_chips = ruling.spot, ruling.verdict, ruling.chip_verdict
    rows = [
        ("", "ICM", "Chip EV"),
        ("Range", percent(ruling.advice.range.share), percent(ruling.chip_advice.range.share)),
    ]
    if by_icm and by_chips:
        rows.append((spot.own_hand.name, _choice(by_icm, spot), _choice(by_chips, spot)))
        rows.append(("EV", _amount(by_icm.ev, spot.table, unit).split()[0], f"{signed(by_chips.ev)} bb"))
        if action_in(spot) == "call":
            rows.append(("Needs", percent(by_icm.equity_needed), percent(by_chips.equity_needed)))
    return Section("What the prizes change", Columns("<>>", rows))


def _others(ruling: Ruling) -> Section:
    names, stated = seat_names(ruling.spot.table.players), stated_play(ruling.spot)
    solved = {names[seat]: hands for seat, hands in ruling.advice.others.items() if seat not in stated}
    if action_in(ruling.spot) == "call":
        lines = (f"{name}, {percent(hands.share)}: {range_code(hands, 300)}" for name, hands in solved.items())
        return Section("What they are all-in with", *lines)
    return Section("How often they call", ", ".join(f"{name} {percent(hands.share)}" for name, hands in solved.items()))


def _stakes_in_words(spot: Spot) -> str:
    table = spot.table
    equal = len(set(table.stacks)) == 1
    stacks = f"{number(table.stacks[0])}bb each" if equal else f"{number(spot.effective_stack, 1)}bb effective"
    return f"{table.players} players, {stacks}, {ante_in_words(table.ante, table.big_blind_ante)}"


def _spot_in_words(spot: Spot, understood: Understood) -> list[str]:
    table, names = spot.table, seat_names(spot.table.players)
    before = "after the limp" if spot.seats_that(Move.CALL) else "first in"
    if all_in := spot.seats_that(Move.ALL_IN):
        before = f"against {listed([names[seat] for seat in all_in])} all-in"
    lines = [f"{names[spot.hero]}, {before}. {_stakes_in_words(spot)}."]
    if len(set(table.stacks)) > 1:
        stacks = ", ".join(f"{name} {number(stack, 1)}" for name, stack in zip(names, table.stacks, strict=True))
        lines.append(f"Stacks in bb: {stacks}.")
    if table.prizes:
        lines.append(f"Prizes: {' / '.join(money(number(prize), understood.prize_unit) for prize in table.prizes)}.")
    if understood.assumed:
        lines.append(f"Assumed: {', '.join(understood.assumed)}.")
    return lines


def _limits(ruling: Ruling) -> str:
    spot, table, left_out = ruling.spot, ruling.spot.table, ["smaller raises"]
    if table.players > 2:
        left_out.append("folded cards")
    if table.players > 3:
        left_out.append("4-way pots")
    left_out.append("skill and later hands" if table.prizes else "prizes")
    if ruling.verdict and ruling.verdict.exact:
        accuracy = "Exact for that range."
    elif len(stated_play(spot)) == len(spot.opponents):
        accuracy = (
            f"The chart averages over suits{', and three-way equities are estimates' if table.players > 2 else ''}."
        )
    else:
        accuracy = f"Solved to within {max(ruling.advice.gain, 1e-4):.4f} bb a hand."
    return f"{'ICM' if table.prizes else 'Chip EV'}, push or fold only: it leaves out {', '.join(left_out)}. {accuracy}"


def _picture(ruling: Ruling, overall: str) -> Picture:
    spot, unit = ruling.spot, "" if ruling.spot.table.prizes else "bb"
    panels: list[Panel] = [Heading(overall, f"{_stakes_in_words(spot)}. EV in {unit or 'prizes'}")]
    if len(set(spot.table.stacks)) > 1:
        panels.append(seats_panel(spot))
    panels.append(ev_grid(ruling.advice, unit, spot.hand.classes if spot.hand else ()))
    hands = shortened(format_range(ruling.advice.range), 600)
    return Picture(f"Hand chart shaded by EV. {overall}: {hands}", tuple(panels))
