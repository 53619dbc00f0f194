from dataclasses import asdict, replace
from typing import Annotated

from railbird.arguments import HAND, VS_HAND
from railbird.charts import hand_faces
from railbird.declare import Arg, command
from railbird.picture import Bar, Bars, Heading, Picture
from railbird.reply import Reply, Section, Table
from railbird.wording import odds_against, percent
from railbird_core.cards import Hand
from railbird_core.errors import PokerError
from railbird_core.headsup import combo_duels
from railbird_core.ranges import Range
from railbird_core.showdown.contest import Contest
from railbird_core.showdown.equity import equity
from railbird_core.showdown.matchups import Row, confrontation, rows
from railbird_grammar.elements import END, token

STREET = Arg(
    token(rf"(pre-?flop|pre|flop|turn){END}", "preflop, flop or turn", lambda match: match[1].lower()),
    "preflop|flop|turn",
    "The table to memorise",
    suggestions=("preflop", "flop", "turn"),
)


@command(
    "To showdown",
    "matchup KQ vs KJ",
    "matchup 33 vs QJs",
    "matchup preflop",
    "matchup flop",
    aliases=("matchups",),
    cousins=("equity",),
)
def matchup(
    hand: Annotated[Hand | None, HAND] = None,
    vs: Annotated[Hand | None, replace(VS_HAND, help="The other hand", keyword_optional=True)] = None,
    street: Annotated[str | None, STREET] = None,
) -> Reply:
    """Name a standard confrontation, or list them all.

    A dozen figures cover almost every all-in. Learn them, and you can estimate equity without a calculator.
    """
    before_flop = not street or street.startswith("pre")
    if hand and vs and before_flop:
        return _two_hands(hand, vs)
    if hand or vs:
        raise PokerError("Give two hands before the flop, or a street alone. With a board, use equity")
    return _table("preflop" if before_flop else str(street))


def _spread(row: Row) -> str:
    return f"{row.low * 100:.0f}-{row.high * 100:.0f}"


def _two_hands(hand: Hand, other: Hand) -> Reply:
    name, in_order = confrontation(hand, other)
    share = equity(Contest.of([Range.of_hand(hand), Range.of_hand(other)], names=(hand.name, other.name))).shares[0]
    deals, win, tie = combo_duels(hand.combos, other.combos)
    by_suits = (win + tie / 2)[deals > 0]
    [row] = [row for row in rows("preflop") if row.name == name]
    usual = row if in_order else Row(name, 1 - row.equity, 1 - row.high, 1 - row.low)
    these = Row("", share.equity, float(by_suits.min()), float(by_suits.max()))
    lines = [("", "Equity", "Spread"), ("These hands", percent(these.equity), _spread(these))]
    lines.append(("All such deals", percent(usual.equity), _spread(usual)))
    bars = (
        Bar(one.name, percent(figure), figure, cards=hand_faces(one, suits=""))
        for one, figure in ((hand, share.equity), (other, 1 - share.equity))
    )
    return Reply(
        f"{name}: {hand.name} has {percent(share.equity)}",
        f"Against {other.name} that is **{odds_against(share.equity)}**. They tie {percent(share.tie)} of the time.",
        [Section(f"For {hand.name}'s side", Table("<>>", lines), "The spread comes from suits and shared straights.")],
        "Read as all-in before the flop. Exact, over every suit that you left open.",
        Picture(
            f"{name}: {hand.name} has {percent(share.equity)} against {other.name}.", (Heading(name), Bars(tuple(bars)))
        ),
        data={"name": name, "equity": share.equity, "low": these.low, "high": these.high, "usual": asdict(usual)},
    )


def _table(street: str) -> Reply:
    table = rows(street)
    title = "All-in before the flop" if street == "preflop" else f"All-in on the {street}"
    lines = [(row.name, f"{row.equity * 100:.0f}", _spread(row)) for row in table]
    bars = (
        Bar(row.name, f"{percent(row.equity, 0)}  ({odds_against(row.equity, bare=True)})", row.equity) for row in table
    )
    scope = "" if street == "preflop" else ", on unpaired boards and with no flush or straight draw but the one named"
    return Reply(
        title,
        "The equity of the side named first, in percent, then its lowest and highest over all suits and ranks.",
        [Section("To memorise", Table("<>>", [("", "%", "Spread"), *lines]))],
        f"Exact, over every deal of each kind{scope}.",
        Picture(
            f"{title}: " + ", ".join(f"{line[0]} {line[1]}%" for line in lines) + ".",
            (Heading(title), Bars(tuple(bars))),
        ),
        data={"street": street, "rows": [asdict(row) for row in table]},
    )
