from dataclasses import replace
from typing import Annotated, Any

from railbird.arguments import BOARD, RANGE, VS_HAND
from railbird.board import LONGEST_LABEL, board_cards, board_in_words, card_row, label
from railbird.charts import range_grid
from railbird.declare import Arg, command
from railbird.picture import Heading, Picture
from railbird.reply import Reply, Section, Table
from railbird.wording import count, described, if_too_long, number, percent, range_code, read_as, shortened
from railbird_core.cards import Hand, require_distinct
from railbird_core.ranges import Range
from railbird_core.showdown import counting
from railbird_core.showdown.contest import Contest
from railbird_core.showdown.equity import equity
from railbird_grammar.cards import Board
from railbird_grammar.holdings import RULES, Kind, Rule
from railbird_grammar.printing import format_range
from railbird_grammar.ranges import Reading

IF = Arg(
    RULES,
    "if WHAT = P%, ..., rest = P%",
    "How often each kind of hand takes the action: top pair+ = 80%, rest = 20%",
    "if|given|where",
    suggestions=("top pair+ = 100%, flush draw = 50%, rest = 10%", "QQ+,AK = 100%, rest = 15%"),
    takes_range=True,
)


@command(
    "To showdown",
    "narrow QQ+,AK if AA = 100%, rest = 25%",
    "narrow 15% on Kh9h4c vs AsKd if two pair+ = 100%, flush draw = 50%, rest = 5%",
    aliases=("bayes",),
)
def narrow(
    range_: Annotated[Reading, RANGE],
    if_: Annotated[tuple[Rule, ...], IF],
    board: Annotated[Board | None, BOARD] = None,
    vs: Annotated[Hand | None, replace(VS_HAND, help="Your hand, to get its equity")] = None,
) -> Reply:
    """The range that is left after an action, by Bayes' rule.

    Say how often each kind of hand takes the action. A kind is a range or a name from `hits`, with + for "or better",
    and the first match counts. The result pastes into any other command.
    """
    hero = Range.of_hand(vs) if vs else None
    cards = board_cards(board, [range_.range, *filter(None, [hero])])
    require_distinct(("that range", range_.range.cards), ("the board", cards))
    prior = Contest.of([hero, range_.range], cards, names=("you", "your opponent")) if hero else None
    rules = if_ if not if_[-1].what else (*if_, Rule((), 0))
    found = counting.narrow(
        range_.range, [(rule.matches(cards), rule.chance) for rule in rules], cards, prior.ranges[0] if prior else None
    )
    before, after = sum(found.before), sum(found.after)
    rows = [
        (_name(rule, place), number(had, 1), percent(rule.chance, 0), number(acts, 1), percent(acts / after, 0))
        for place, (rule, had, acts) in enumerate(zip(rules, found.before, found.after, strict=True), 1)
    ]
    table = Table(
        "<>>>>", [("", "Had", "Acts", "Left", "Now"), *rows, ("Total", number(before, 1), "", number(after, 1), "")]
    )
    data: dict[str, Any] = {
        "action": found.action,
        "combos": after,
        "text": format_range(found.range),
        "before": before,
    }
    lead = f"They do it **{percent(found.action)}** of the time: {number(after)} of {count(before, 'combo')}."
    title = f"{count(after, 'combo')} left after the action"
    if vs and prior:
        later = Contest.of([prior.ranges[0], found.range], cards)
        was, now = (equity(contest).shares[0].equity for contest in (prior, later))
        data |= {"equity": now, "equity_before": was}
        title = f"After the action, {vs.name} has {percent(now)}"
        lead += f" Before it, your equity was {percent(was)}."
    lines = [f"They start with {described(range_.range)}.", board_in_words(board, cards)]
    lines += ["You gave no rule for the rest, so it never acts."] * (rules is not if_)
    readings = [range_, *(what for rule in rules for what in rule.what if isinstance(what, Reading))]
    short = found.range.refilled(cards + (vs.cards if vs else ()))
    blocked = "Blocked combos are left in to keep it short. Use it with the same cards." * (short != found.range)
    chart = (Heading("The range after the action", count(after, "combo")), range_grid(short))
    return Reply(
        title,
        lead,
        [
            Section("Combos × how often they act", table),
            Section("To paste", range_code(short), blocked),
            read_as(lines, readings),
        ],
        "Exact. The first rule that matches a hand counts.",
        Picture(
            f"Hand chart of the narrowed range: {shortened(data['text'], 600)}",
            (card_row(you=vs.cards if vs else (), board=cards), *chart) if cards else chart,
        ),
        data=data,
        full_text=if_too_long(short),
    )


def _name(rule: Rule, place: int) -> str:
    names = [what.text if isinstance(what, Kind) else label(what.range, f"rule {place}") for what in rule.what]
    return shortened(",".join(names) or "rest", LONGEST_LABEL)
