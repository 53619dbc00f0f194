"""Private practice, with the answer at once."""

import random
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace

from railbird.errors import Unavailable
from railbird.framework.button import button
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.model.kept_hand import Shelf
from railbird.model.question import TOPIC_NAMES
from railbird.model.syllabus import LEAKS, MISSED, Syllabus
from railbird.quiz.replies import choice_buttons, marked, put_privately
from railbird.quiz.stock import new_question
from railbird.replies.reply import Reply
from railbird.replies.wording import count
from railbird.storage import drills, kept_grades, misses, records
from railbird.storage.records import Tally
from railbird_core.puzzles import TOPICS
from railbird_core.review.leaks import LEAST_DECISIONS
from railbird_core.review.situations import ANY_SPOT


def leanings(by_topic: Mapping[str, Tally], topics: Sequence[str] = TOPICS) -> list[float]:
    """Each topic's weight is its miss rate, by Laplace's rule, so an untried topic counts as half missed."""
    tallies = (by_topic.get(topic, Tally()) for topic in topics)
    return [0.05 + (answered - correct + 1) / (answered + 2) for correct, answered in tallies]


async def ask(context: Context, wanted: str) -> Reply:
    """`wanted` is the text of a syllabus."""
    runner = context.runner
    player = context.asker.user
    syllabus = Syllabus.of_text(wanted)
    if syllabus.topics == (MISSED,):
        missed = await runner.run(Cost.READ, misses.soonest, player)
        if not missed or missed.due > time.time():
            return _nothing_due(missed, context.asker.prefix)
        question = missed.question
    elif syllabus.topics == (LEAKS,):
        leaks = (await runner.run(Cost.READ, kept_grades.tally_of, Shelf.of_player(player))).leaks
        if not leaks:
            return _no_leaks(context.asker.prefix)
        [leak] = random.choices(leaks, [leak.loss for leak in leaks])
        question = await new_question(runner, Syllabus((), syllabus.level, leak.drill))
    elif syllabus.spot != ANY_SPOT:
        question = await new_question(runner, syllabus)
    else:
        topics = syllabus.topics or TOPICS
        if len(topics) > 1:
            record = await runner.run(Cost.READ, records.record_of, player)
            topics = tuple(random.choices(topics, leanings(record.by_topic, topics)))
        question = await new_question(runner, replace(syllabus, topics=topics))
    drill = await runner.run(Cost.WRITE, drills.add, player, wanted, question, time.time())
    return put_privately(
        question, f"Drill · {TOPIC_NAMES[question.topic]}", choice_buttons(question.choices, choose, drill)
    )


def _nothing_due(missed: misses.Miss | None, prefix: str) -> Reply:
    lead = f"Whatever you miss in {prefix}drill or a quiz comes back here, at growing intervals."
    if missed:
        minutes = (missed.due - time.time()) / 60
        size, unit = next(
            (size, unit)
            for size, unit in ((1440, "day"), (60, "hour"), (1, "minute"))
            if minutes > 0.98 * size or size == 1
        )
        lead = f"The next comes back in {count(max(round(minutes / size), 1), unit)}."
    return Reply(
        "No mistakes to go over now",
        lead,
        data={"due": missed.due if missed else None},
        buttons=[following.button("New questions", "", style="primary")],
        private=True,
    )


def _no_leaks(prefix: str) -> Reply:
    return Reply(
        "I know of no leak of yours",
        f"A leak takes {LEAST_DECISIONS} judged decisions in one kind of spot, among the hands that you keep. Add a "
        f"session with `{prefix}review keep`, or try `{prefix}play`.",
        data={"leaks": []},
        buttons=[following.button("Other questions", "", style="primary")],
        private=True,
    )


def invite(topic: str) -> Reply:
    """A button that starts a drill in private."""
    return Reply(
        "Practise in private",
        "Press the button for questions that only you can see.",
        buttons=[start.button("Start a drill", topic, style="primary")],
    )


@button("drill", Cost.WRITE, in_place=True)
def choose(context: Context, drill: int, choice: int) -> Reply:
    """Mark a drill's answer, and offer the next question."""
    asker = context.asker
    if not (taken := drills.answer(drill, asker, choice, time.time())):
        raise Unavailable(
            f"You have answered that question, or it is no longer open. {asker.prefix}drill gives you a new one"
        )
    question, topic = taken
    record = records.record_of(asker.user)
    tally = record.by_topic[question.topic]
    shown = marked(question, choice, asker.prefix)
    return replace(
        shown,
        footer=f"{TOPIC_NAMES[question.topic]}: {tally.correct} of {tally.answered} · "
        f"Streak {record.streak} (best {record.best_streak})",
        data={**shown.data, "streak": record.streak},
        buttons=[following.button("Next", topic, style="primary")],
    )


start = button("start")(ask)
following = button("next", in_place=True)(ask)
BUTTONS = (choose, start, following)
