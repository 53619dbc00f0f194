"""Private practice, with the answer at once."""

import random
import time
from collections.abc import Mapping

from railbird.errors import Unavailable
from railbird.framework.button import button
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.model.question import TOPIC_NAMES
from railbird.quiz.replies import choice_buttons, working
from railbird.quiz.setter import new_question
from railbird.replies.reply import Reply, Tone
from railbird.storage import drills, records
from railbird.storage.records import Tally
from railbird_core.puzzles import TOPICS


def leanings(by_topic: Mapping[str, Tally]) -> list[float]:
    """Each topic's weight is its miss rate, by Laplace's rule, so an untried topic counts as half missed."""
    tallies = (by_topic.get(topic, Tally()) for topic in TOPICS)
    return [0.05 + (answered - correct + 1) / (answered + 2) for correct, answered in tallies]


async def ask(context: Context, topic: str) -> Reply:
    runner, player, chosen = context.runner, context.asker.user, topic
    if not topic:
        record = await runner.run(Cost.READ, records.record_of, player)
        [chosen] = random.choices(TOPICS, leanings(record.by_topic))
    question = await new_question(runner, chosen)
    drill = await runner.run(Cost.WRITE, drills.add, player, topic, question, time.time())
    return Reply(
        question.title,
        question.spot,
        footer=f"Drill · {TOPIC_NAMES[chosen]}",
        picture=question.picture,
        data={"topic": chosen, "question": question.title, "spot": question.spot, "choices": question.choices},
        buttons=choice_buttons(question, choose, drill),
        private=True,
    )


def invite(topic: str) -> Reply:
    return Reply(
        "Practise in private",
        "Press the button for questions that only you can see.",
        buttons=[start.button("Start a drill", topic, style="primary")],
    )


@button("drill", Cost.WRITE, in_place=True)
def choose(context: Context, drill: int, choice: int) -> Reply:
    asker = context.asker
    if not (taken := drills.answer(drill, asker, choice, time.time())):
        raise Unavailable(f"That question is no longer open. {asker.prefix}drill gives you a new one")
    (question, topic), record = taken, records.record_of(asker.user)
    right, correct, tally = (
        question.choices[question.answer],
        choice == question.answer,
        record.by_topic[question.topic],
    )
    slip = "" if correct else f"\n\nYou said **{question.choices[choice]}**. {question.notes[choice]}"
    return Reply(
        f"Right: {right}" if correct else f"Not quite: the answer is {right}",
        f"{question.spot}\n{question.title}{slip}",
        sections=working(question, asker.prefix),
        footer=f"{TOPIC_NAMES[question.topic]}: {tally.correct} of {tally.answered} · "
        f"Streak {record.streak} (best {record.best_streak})",
        picture=question.picture,
        tone=Tone.YES if correct else Tone.NO,
        data={"correct": correct, "answer": right, "command": question.command, "streak": record.streak},
        buttons=[following.button("Next", topic, style="primary")],
        private=True,
    )


start, following = button("start")(ask), button("next", in_place=True)(ask)
BUTTONS = (choose, start, following)
