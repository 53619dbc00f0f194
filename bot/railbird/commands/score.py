from typing import Annotated

from railbird.arguments import HAND, PLAYERS
from railbird.charts import range_grid
from railbird.declare import command
from railbird.picture import Heading, Picture
from railbird.reply import Reply, Section, Table
from railbird.wording import count, listed, ordinal, percent
from railbird_core import formulas
from railbird_core.cards import RANKS, Hand
from railbird_core.formulas import RERAISE_MARGIN, SEAT_RULES, pips
from railbird_core.ranges import Range
from railbird_core.rankings import equity_error, ranking


@command(
    "Before the flop",
    "score KQs",
    "score 77 6p",
    "score A♠5♠",
    aliases=("hand",),
    cousins=("equity", "open", "range", "outs"),
)
def score(hand: Annotated[Hand, HAND], players: Annotated[int | None, PLAYERS] = None) -> Reply:
    """How good a starting hand is, with sums that you can do at the table.

    Gives Feinberg's Simple and Easy scores, the seats that the hand opens and reraises from, Chen's score, and its
    rank and equity against random hands. Without s or o, a hand is offsuit.
    """
    scored, size = Hand.of_class(hand.cell), players or 2
    table, cell = ranking(size), hand.cell
    simple, easy, chen = formulas.simple(scored), formulas.easy(scored), formulas.chen(scored)
    rank, percentile, equity = table.place(cell), table.percentile(cell), float(table.values[cell])
    plays_like = RANKS[easy - 2] * 2 if easy >= 2 else None
    opens = [rule.seat for rule in SEAT_RULES if easy >= rule.easy]
    reraises = [rule.seat for rule in SEAT_RULES if easy >= rule.easy + RERAISE_MARGIN]
    data = {
        "hand": scored.name,
        "simple": simple,
        "easy": easy,
        "chen": chen,
        "rank": rank,
        "percentile": percentile,
        "equity": equity,
        "players": size,
        "plays_like": plays_like,
        "opens_from": opens,
        "reraises_against": reraises,
    }
    lead = (
        f"It ranks **{ordinal(rank)}** of 169, in the top **{percent(percentile)}** of hands, with "
        f"**{percent(equity)}** equity against {count(size - 1, 'random hand')}."
    )
    if len(hand.classes) == 2:
        suited = Hand.of_class(hand.classes[0])
        data["suited"] = {"hand": suited.name, "simple": formulas.simple(suited), "easy": formulas.easy(suited)}
        lead += f"\nSuited, **{suited.name}** scores {formulas.simple(suited)} (Easy {formulas.easy(suited)})."

    like = "" if scored.paired else f" and plays like {plays_like}" if plays_like else " and plays worse than 22"
    seats = [
        (
            rule.seat,
            *(f"{'yes' if easy >= bar else 'no':<3} ({bar}+)" for bar in (rule.easy, rule.easy + RERAISE_MARGIN)),
        )
        for rule in SEAT_RULES
    ]
    accuracy = "exact" if size == 2 else f"sampled, ±{equity_error(size) * 100:.3f} points"
    as_good = Range.of_classes(table.values >= table.values[cell])
    return Reply(
        f"{scored.name} scores {simple}{like}",
        lead,
        [
            Section(f"Simple score: {simple}", _simple_sum(scored), _simple_seats(simple)),
            Section(f"Easy score: {easy}", _easy_sum(scored)),
            Section(f"Chen score: {chen}", "Bill Chen's older formula, for comparison."),
            Section(
                "By seat, on the Easy score",
                Table("<<<", [("Seat", "Open", "3-bet them"), *seats]),
                "The SB row holds for both blinds and heads-up.",
            ),
        ],
        f"Read as {scored.name}{' (no suits given)' * (len(hand.classes) == 2)}, {size} players"
        f"{'' if players else ' (default)'}. Equity is {accuracy}. Scores by Dave Feinberg and Bill Chen.",
        Picture(
            f"Hand chart: {scored.name} and the hands that rank above it, {percent(percentile)} of all hands.",
            (
                Heading(f"{scored.name}: top {percent(percentile)}", f"By equity with {size} players"),
                range_grid(as_good, "At least as good", "Worse", (cell,)),
            ),
        ),
        data=data,
    )


def _simple_sum(hand: Hand) -> str:
    total, high = formulas.simple(hand), pips(hand.high)
    if hand.paired:
        return f"{high} × 3 + {formulas.SIMPLE_PAIR_BONUS} for a pair = **{total}**"
    top = f"({high} high + 1 suited)" if hand.suited else f"{high} high"
    return (
        f"{top} × 3 + {pips(hand.low)} kicker + {count(formulas.straights_using(hand), 'straight')}\xa0=\xa0**{total}**"
    )


def _simple_seats(score: int) -> str:
    places = {"CO": "in the cut-off", "BTN": "on the button", "SB": "heads-up"}
    bars = [(rule.simple, f"{places[rule.seat]} ({rule.simple})") for rule in SEAT_RULES if rule.simple]
    cleared = [place for bar, place in bars if score >= bar]
    return f"Enough to open {listed(cleared)}." if cleared else f"Too low to open, even {bars[-1][1]}."


def _easy_sum(hand: Hand) -> str:
    if hand.paired:
        return f"A pair scores its rank: **{formulas.easy(hand)}**"
    return (
        f"{formulas.EASY_HIGH_CARD.get(hand.high, 0)} for {RANKS[hand.high]} high + {formulas.EASY_KICKER[hand.low]} "
        f"for the {RANKS[hand.low]}{' + 1 suited' * bool(hand.suited)} = **{formulas.easy(hand)}**"
    )
