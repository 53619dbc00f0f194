"""A player's record, in words and as a plot."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

import numpy as np

from railbird.model.question import SHARED, TOPIC_NAMES
from railbird.replies.picture import Bar, Bars, Heading, Picture, Plot
from railbird.replies.reply import Columns, Reply, Section
from railbird.replies.wording import count, number, percent, sentences
from railbird.storage.misses import Loss
from railbird.storage.records import Record

MOST_LINES = 4


def reply(record: Record, losses: Sequence[Loss], prefix: str) -> Reply:
    tallies = sorted(record.by_topic.items(), key=lambda item: -item[1].correct / item[1].answered)
    correct, answered = (sum(tally[part] for _, tally in tallies) for part in (0, 1))
    lost = {topic: sum(one.lost for one in losses if one.topic == topic) for topic in {one.topic for one in losses}}
    data = {
        "correct": correct,
        "answered": answered,
        "streak": record.streak,
        "best_streak": record.best_streak,
        "topics": {topic: {"correct": tally.correct, "answered": tally.answered} for topic, tally in tallies},
        "lost_bb": dict(sorted(lost.items())),
    }
    if not answered:
        return Reply("No answers yet", f"`{prefix}drill` gives you a question.", data=data)
    bars = [Bar(TOPIC_NAMES[topic], percent(right / of, 0), right / of) for topic, (right, of) in tallies]
    rows = [
        (TOPIC_NAMES[topic], f"{right}/{of}", number(round(lost[topic], 1), 1) if topic in lost else "")
        for topic, (right, of) in tallies
    ]
    least_right = (topic for topic, _ in reversed(tallies) if topic != SHARED)
    weakest = max(least_right, key=lambda topic: lost.get(topic, 0), default="")
    return Reply(
        f"{percent(correct / answered, 0)} right: {correct} of {answered}",
        sentences(
            f"Your streak is **{record.streak}**, and your best is **{record.best_streak}**.",
            f"Your last {count(len(losses), 'decision')} lost **{number(sum(lost.values()), 1)} bb**."
            if losses
            else "",
        ),
        sections=[Section("By topic", Columns("<>>", [("", "Right", "bb lost" if lost else ""), *rows]))],
        footer=f"Most to gain: {prefix}drill {weakest}, or {prefix}drill mistakes. Open questions are not counted yet.",
        picture=_plot(losses, lost)
        if any(lost.values())
        else Picture("Bars of your accuracy by topic.", (Heading("Accuracy by topic"), Bars(tuple(bars)))),
        data=data,
    )


def _plot(losses: Sequence[Loss], lost: Mapping[str, float]) -> Picture:
    costliest = sorted(filter(lost.get, lost), key=lambda topic: (-lost[topic], topic))[:MOST_LINES]
    lines = tuple(
        (
            f"{TOPIC_NAMES[topic]} {number(lost[topic], 1)}",
            tuple(np.cumsum([0, *(-one.lost * (one.topic == topic) for one in losses)]).tolist()),
        )
        for topic in costliest
    )
    days = dict.fromkeys(f"{datetime.fromtimestamp(one.at, UTC):%d %b}".lstrip("0") for one in (losses[0], losses[-1]))
    return Picture(
        f"Plot of big blinds lost over time: {', '.join(name for name, _ in lines)}.",
        (
            Heading("Big blinds lost, by topic", "A line that levels off is a leak that is mended"),
            Plot(lines, f"{count(len(losses), 'decision')}, {' to '.join(days)}"),
        ),
    )
