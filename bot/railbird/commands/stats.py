from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.model.question import TOPIC_NAMES
from railbird.replies.picture import Bar, Bars, Heading, Picture
from railbird.replies.reply import Columns, Reply, Section
from railbird.replies.wording import percent
from railbird.storage import records


@command(Subject.COMMUNITY, "stats", cost=Cost.READ)
def stats(context: Context) -> Reply:
    """Your accuracy by topic, and your streaks.

    It covers drills, and the quizzes of every server once their questions have closed.
    """
    asker = context.asker
    record = records.record_of(asker.user)
    tallies = sorted(record.by_topic.items(), key=lambda item: -item[1].correct / item[1].answered)
    correct, answered = (sum(tally[part] for _, tally in tallies) for part in (0, 1))
    data = {"correct": correct, "answered": answered, "streak": record.streak, "best_streak": record.best_streak}
    by_topic = {"topics": {topic: {"correct": tally.correct, "answered": tally.answered} for topic, tally in tallies}}
    if not answered:
        return Reply("No answers yet", f"`{asker.prefix}drill` gives you a question.", data=data | by_topic)
    bars = [Bar(TOPIC_NAMES[topic], percent(right / of, 0), right / of) for topic, (right, of) in tallies]
    rows = [(bar.label, f"{right}/{of}", bar.figure) for bar, (_, (right, of)) in zip(bars, tallies, strict=True)]
    return Reply(
        f"{percent(correct / answered, 0)} right: {correct} of {answered}",
        f"Your streak is **{record.streak}**, and your best is **{record.best_streak}**.",
        sections=[Section("By topic", Columns("<>>", rows))],
        footer=f"Most to gain: {asker.prefix}drill {tallies[-1][0]}. Open questions are not counted yet.",
        picture=Picture("Bars of your accuracy by topic.", (Heading("Accuracy by topic"), Bars(tuple(bars)))),
        data=data | by_topic,
    )
