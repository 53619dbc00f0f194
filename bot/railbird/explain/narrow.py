"""A range after an action."""

from collections.abc import Sequence
from typing import Any

from railbird.explain.boards import LONGEST_LABEL, board_in_words, card_row, label
from railbird.explain.charts import range_grid
from railbird.replies.picture import Heading, Picture
from railbird.replies.reply import Columns, Reply, Section
from railbird.replies.wording import count, described, if_too_long, number, percent, range_code, read_as, shortened
from railbird_core.postflop.narrowing import Narrowed
from railbird_grammar.cards import Board
from railbird_grammar.holdings import Kind, Rule
from railbird_grammar.printing import format_range
from railbird_grammar.ranges import Reading
from railbird_grammar.references import readings_in


def to_json(found: Narrowed) -> dict[str, Any]:
    data = {"action": found.action, "combos": sum(found.after), "text": format_range(found.range)}
    data["before"] = sum(found.before)
    if found.equities:
        data["equity_before"], data["equity"] = found.equities
    return data


def reply(found: Narrowed, reading: Reading, rules: tuple[Rule, ...], board: Board | None, rest_given: bool) -> Reply:
    spot, hand, before, after = found.spot, found.spot.hand, sum(found.before), sum(found.after)
    title = f"{count(after, 'combo')} left after the action"
    lead = f"They do it **{percent(found.action)}** of the time: {number(after)} of {count(before, 'combo')}."
    if hand and found.equities:
        title = f"After the action, {hand.name} has {percent(found.equities[1])}"
        lead += f" Before it, your equity was {percent(found.equities[0])}."
    lines = [f"They start with {described(reading.range)}.", board_in_words(board, spot.board)]
    if not rest_given:
        lines.append("You gave no rule for the rest, so it never acts.")
    mine = hand.cards if hand else ()
    short = found.range.refilled(spot.board + mine)
    blocked = "Blocked combos are left in to keep it short. Use it with the same cards." if short != found.range else ""
    chart = (Heading("The range after the action", count(after, "combo")), range_grid(short))
    return Reply(
        title,
        lead,
        sections=[
            Section("Combos × how often they act", _table(found, rules)),
            Section("To paste", range_code(short), blocked),
            read_as(lines, [reading, *readings_in(rules)]),
        ],
        footer="Exact. The first rule that matches a hand counts.",
        picture=Picture(
            f"Hand chart of the narrowed range: {shortened(format_range(found.range), 600)}",
            (card_row(you=mine, board=spot.board), *chart) if spot.board else chart,
        ),
        data=to_json(found),
        full_text=if_too_long(short),
        spot=spot,
    )


def _table(found: Narrowed, rules: Sequence[Rule]) -> Columns:
    before, after = sum(found.before), sum(found.after)
    rows = [
        (_name(rule, place), number(had, 1), percent(rule.chance, 0), number(acts, 1), percent(acts / after, 0))
        for place, (rule, had, acts) in enumerate(zip(rules, found.before, found.after, strict=True), 1)
    ]
    total = ("Total", number(before, 1), "", number(after, 1), "")
    return Columns("<>>>>", [("", "Had", "Acts", "Left", "Now"), *rows, total])


def _name(rule: Rule, place: int) -> str:
    names = [what.text if isinstance(what, Kind) else label(what.range, f"rule {place}") for what in rule.what]
    return shortened(",".join(names) or "rest", LONGEST_LABEL)
