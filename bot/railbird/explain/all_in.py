"""What the replies to a push and to a call have in common."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from railbird.explain.all_in_chart import ev_grid, seats_panel
from railbird.options.seating import Understood
from railbird.replies.picture import Heading, Panel, Picture
from railbird.replies.reply import Columns, Next, Reply, Section, Tone
from railbird.replies.wording import (
    FIRST_SCREEN,
    ante_in_words,
    listed,
    money,
    number,
    percent,
    range_code,
    read_as,
    sentences,
    shortened,
    signed,
)
from railbird_core.game.actions import Move
from railbird_core.game.seats import seat_names
from railbird_core.game.spot import Spot
from railbird_core.game.table import Table
from railbird_core.pushfold.advice import stated_play
from railbird_core.pushfold.error import model_error
from railbird_core.pushfold.limits import WHOLE_GAME_DEPTH
from railbird_core.pushfold.ruling import Ruling
from railbird_core.pushfold.verdict import Verdict
from railbird_core.tournament.valuation import valuation
from railbird_grammar.printing import format_range

USUAL_DEPTHS = (5, 8, 10, 12, 15, 20)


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
    return sentences(lead, _qualifications(ruling, verdict, unit))


def _qualifications(ruling: Ruling, verdict: Verdict, unit: str) -> str:
    spot, said = ruling.spot, []
    if ruling.by_suitedness:
        each = [
            f"{one.name} ({_choice(its, spot).lower()}, {_amount(its.ev, spot.table, unit)})"
            for one, its in ruling.by_suitedness
        ]
        said.append(f"That averages {listed(each)}.")
    elif 0 < verdict.frequency < 1:
        said.append(f"Nash mixes it, {action_in(spot)}ing {percent(verdict.frequency, 0)} of the time.")
    if verdict.close:
        said.append("It is **close**: a small change in anyone's range would turn it.")
    if spot.seats_that(Move.FOLD) and 0 < verdict.ev < model_error(spot) * valuation(spot.table).per_blind:
        said.append("Take care: those who folded leave more high cards to the others, and that could turn it.")
    return sentences(*said)


def _headline(verdict: Verdict, spot: Spot, unit: str) -> tuple[str, Tone]:
    size, all_in = _amount(abs(verdict.ev), spot.table, unit), _the_all_in(spot)
    if verdict.all_in:
        title, tone = f"{sentences(_choice(verdict, spot), all_in)}: {size}", Tone.YES
    else:
        title, tone = (
            f"{sentences('Fold', all_in and f'to {all_in}')}: {action_in(spot)}ing loses {size.replace('+', '')}",
            Tone.NO,
        )
    return (f"{title} (close)", Tone.CLOSE) if verdict.close else (title, tone)


def _the_all_in(spot: Spot) -> str:
    sizes = [spot.table.stacks[seat] for seat in spot.seats_that(Move.ALL_IN)]
    if len(sizes) > 1:
        return "both all-ins"
    return f"the {number(sizes[0])} bb all-in" if sizes else ""


@dataclass(frozen=True, kw_only=True)
class Particulars:
    """What a push's reply has and a call's has not, or the other way round."""

    figures: Sequence[str] = ()  # for the first screen
    working: Sequence[Section] = ()
    villains: Sequence[str] = ()
    next: Sequence[Next] = ()
    data: Mapping[str, Any] = field(default_factory=dict)


def reply(ruling: Ruling, understood: Understood, own: Particulars) -> Reply:
    spot, hands, unit = ruling.spot, ruling.advice.range, understood.prize_unit
    verb = f"calls {_the_all_in(spot)} with" if action_in(spot) == "call" else "pushes"
    overall = f"{seat_names(spot.table.players)[spot.hero]} {verb} {percent(hands.share)} of hands"
    kind = "Best range against them" if stated_play(spot) else "Nash range"
    title, lead, tone = overall, [f"{kind}: {range_code(hands, FIRST_SCREEN)}"], Tone.NEUTRAL
    if ruling.verdict:
        (title, tone), lead = _headline(ruling.verdict, spot, unit), [_qualifications(ruling, ruling.verdict, unit)]
    if spot.table.prizes and ruling.chip_verdict:
        lead.append(f"For chips alone it would be {signed(ruling.chip_verdict.ev)} bb.")
    if spot.effective_stack > WHOLE_GAME_DEPTH:
        lead.append(
            f"Above {WHOLE_GAME_DEPTH}bb, push/fold is no longer the whole game: a smaller raise is often better."
        )
    prizes = [beside_chips(ruling, unit)] if spot.table.prizes else []
    return Reply(
        title,
        "\n".join(filter(None, [*own.figures, *lead])),
        sections=[read_as([sentences(*_spot_in_words(spot, understood), *own.villains)], understood.readings)],
        working=[
            *prizes,
            *own.working,
            Section(f"{kind}: {percent(hands.share)}", range_code(hands)),
            _others(ruling),
            _limits(ruling),
        ],
        next=[*own.next, *_other_depths(spot)],
        footer=_accuracy(ruling),
        picture=_picture(ruling, overall),
        working_picture=Picture("The table.", (seats_panel(spot),)) if len(set(spot.table.stacks)) > 1 else None,
        tone=tone,
        data={**to_json(ruling), **own.data},
        spot=spot,
    )


def _other_depths(spot: Spot) -> list[Next]:
    if len(set(spot.table.stacks)) > 1:
        return []
    stack = spot.effective_stack
    nearest = [
        *[one for one in USUAL_DEPTHS if one < stack - 1][-1:],
        *[one for one in USUAL_DEPTHS if one > stack + 1][:1],
    ]
    return [Next(f"At {depth}bb", f"at {depth}bb") for depth in nearest]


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


def _limits(ruling: Ruling) -> Section:
    table, left_out = ruling.spot.table, ["smaller raises"]
    if table.players > 2:
        left_out.append("folded cards")
    if table.players > 3:
        left_out.append("4-way pots")
    left_out.append("skill and later hands" if table.prizes else "prizes")
    return Section("The model", f"Everyone pushes or folds. It leaves out {listed(left_out)}.")


def _accuracy(ruling: Ruling) -> str:
    spot, model = ruling.spot, f"{'ICM' if ruling.spot.table.prizes else 'Chip EV'}, push or fold only."
    if ruling.verdict and ruling.verdict.exact and not spot.seats_that(Move.FOLD):
        return f"{model} Exact for that range."
    # The solver's own shortfall is far the smaller, except in some deep ICM spots.
    error = number(max(model_error(spot), ruling.advice.gain))
    why = ", since it ignores folded cards" if spot.seats_that(Move.FOLD) else ""
    return f"{model} Against real deals, this model's EV can be about {error} bb too high{why}."


def _picture(ruling: Ruling, overall: str) -> Picture:
    spot, unit = ruling.spot, "" if ruling.spot.table.prizes else "bb"
    panels: list[Panel] = [
        Heading(
            overall.replace(f" {_the_all_in(spot)} with", ""), f"{_stakes_in_words(spot)}. EV in {unit or 'prizes'}"
        )
    ]
    panels.append(ev_grid(ruling.advice, unit, spot.hand.classes if spot.hand else ()))
    hands = shortened(format_range(ruling.advice.range), 600)
    return Picture(f"Hand chart shaded by EV. {overall}: {hands}", tuple(panels))
