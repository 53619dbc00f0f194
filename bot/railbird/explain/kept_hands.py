"""A page of kept or shared hands, and the leaks that a player's hands add up to."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from railbird.explain import leaks
from railbird.model.kept_hand import KeptHand, UploadLosses
from railbird.options.shelf_options import hashed
from railbird.replies.picture import Heading, Picture, Plot
from railbird.replies.reply import Columns, Reply, Section
from railbird.replies.wording import code, count, number, plain, sentences, signed
from railbird_core.cards import card_names
from railbird_core.game.state import STREET_NAMES
from railbird_core.review.grades import Ending, ending_of
from railbird_core.review.leaks import Tally
from railbird_core.review.record import HandRecord

MOST_POINTS = 24
MOST_ROWS = 4
LEAST_IN_POINT = 50  # hands. A smaller upload is added to the next


def line_of(hand: KeptHand, record: HandRecord, is_shared: bool) -> str:
    """One hand of a list. A mention shows who shared it, and pings nobody."""
    worst = max(hand.grades, key=lambda grade: grade.loss or 0, default=None)
    verdict = "No mistake."
    if worst and worst.loss:
        verdict = (
            f"**{signed(-hand.loss, 1)} bb**, most by a {record.actions[worst.place].name} {_where(worst.street)}."
        )
    elif any(grade.loss is None for grade in hand.grades):
        verdict = "Not all judged."
    board = "" if ending_of(record) is Ending.NO_FLOP else f" on {card_names(record.board, '')}"
    sharer = f"by <@{hand.player}>" if is_shared else None
    held = f"{card_names(record.hero_cards, '')}, {record.names[record.hero or 0]}{board}"
    return sentences(f"**{hand.number}.** {held}.", verdict, f"{hand.day}", sharer, plain(hashed(hand.tags)))


def _where(street: int) -> str:
    return f"on the {STREET_NAMES[street]}" if street else "before the flop"


def hand_json(hand: KeptHand, record: HandRecord) -> dict[str, Any]:
    net = record.net
    return {
        "number": hand.number,
        "date": hand.day.isoformat(),
        "hero": card_names(record.hero_cards, ""),
        "seat": record.names[record.hero or 0],
        "board": card_names(record.board, ""),
        "net_bb": None if net is None else record.in_blinds(net),
        "loss_bb": hand.loss,
        "spots": [grade.situation.value for grade in hand.grades],
        "tags": list(hand.tags),
        "model": min(hand.models, default=None),
    }


def _merged(uploads: Sequence[UploadLosses]) -> list[list[UploadLosses]]:
    """Runs of uploads, each with hands enough for a point of the plot."""
    least = max(LEAST_IN_POINT, sum(one.hands for one in uploads) / MOST_POINTS * (len(uploads) > MOST_POINTS))
    runs: list[list[UploadLosses]] = [[]]
    for upload in uploads:
        if sum(one.hands for one in runs[-1]) >= least:
            runs.append([])
        runs[-1].append(upload)
    if len(runs) > 1 and sum(one.hands for one in runs[-1]) < LEAST_IN_POINT:
        runs[-2:] = [runs[-2] + runs[-1]]
    return [run for run in runs if run]


class _Point(NamedTuple):
    day: str
    hands: int
    rates: dict[str, float]  # lost in 100 hands, by kind of spot
    unjudged: int  # decisions, whose losses are still to be counted


def _trend(uploads: Sequence[UploadLosses]) -> list[_Point]:
    points = []
    for run in _merged(uploads):
        hands = sum(one.hands for one in run)
        kinds = sorted({kind for one in run for kind in one.losses})
        rates = {kind.value: 100 * sum(one.losses.get(kind, 0) for one in run) / hands for kind in kinds}
        day = f"{datetime.fromtimestamp(run[-1].at, UTC):%Y-%m-%d}"
        points.append(_Point(day, hands, rates, sum(one.unjudged for one in run)))
    return points


def _plot(trend: Sequence[_Point], tally: Tally) -> Picture | None:
    if len(trend) < 2:
        return None
    lines = [("All mistakes", tuple(sum(point.rates.values()) for point in trend))]
    for place, leak in enumerate(tally.leaks, 1):
        lines.append((f"Leak {place}", tuple(point.rates.get(leak.situation, 0) for point in trend)))
    ends = "; ".join(f"{name.lower()} from {number(rates[0], 1)} to {number(rates[-1], 1)}" for name, rates in lines)
    days = " to ".join(dict.fromkeys((trend[0].day, trend[-1].day)))
    note = "Not all judged yet, so some are too low" if any(one.unjudged for one in trend) else "Lower is better"
    return Picture(
        f"Plot of what mistakes cost in 100 hands, by upload: {ends}. {note}.",
        (Heading("Cost of mistakes, by upload", f"In bb/100. {note}"), Plot(tuple(lines), days)),
    )


def _by_upload(trend: Sequence[_Point]) -> Section:
    latest = trend[-MOST_ROWS:]
    rows = [
        (one.day, f"{one.hands:,}", f"{'≥' if one.unjudged else ''}{number(sum(one.rates.values()), 1)}")
        for one in latest
    ]
    return Section("By upload", Columns("<>>", [("", "Hands", "bb/100"), *rows]) if len(rows) > 1 else None)


def leaks_reply(tally: Tally, uploads: Sequence[UploadLosses], wanted: str, prefix: str) -> Reply:
    """`wanted` is the text of the filter."""
    trend = _trend(uploads)
    overall = tally.overall
    frequencies = tally.frequencies()
    data = {
        "hands": tally.hands,
        "loss_bb": overall.loss,
        **leaks.to_json(tally, frequencies),
        "trend": [
            {"date": day, "hands": hands, "bb_per_100": sum(rates.values()), "by_spot": rates, "unjudged": unjudged}
            for day, hands, rates, unjudged in trend
        ],
    }
    if not tally.hands and wanted:
        return Reply("No hand fits", f"I looked for {code(wanted)}.", data=data)
    if not tally.hands:
        how = f"Send a session with `{prefix}review keep`, or try `{prefix}play`. Your leaks come from those hands."
        return Reply("You have kept no hands yet", how, data=data)
    cost = f"{'at least ' if overall.judged < overall.decisions else ''}{number(100 * overall.loss / tally.hands, 1)}"
    return Reply(
        f"Mistakes cost you {cost} bb/100 over {count(tally.hands, 'hand')}",
        "\n".join(leaks.leak_lines(tally.leaks, {}) or [leaks.none_named(tally)]),
        sections=[leaks.frequencies_section(frequencies), _by_upload(trend)],
        footer=sentences(
            wanted and f"Only {wanted}.",
            f"{overall.judged:,} of {count(overall.decisions, 'decision')} have a verdict, by models.",
            "A ± is one standard error, and a loss within the model's error counts as none.",
            None if len(trend) > 1 else f"A second upload of {LEAST_IN_POINT} hands or more shows the trend.",
        ),
        picture=_plot(trend, tally),
        data=data,
    )
