"""Private practice, with the answer at once."""

import random
import time
from collections.abc import Mapping

from railbird.asker import Asker
from railbird.quiz.question import TOPIC_NAMES
from railbird.quiz.replies import choice_buttons, working
from railbird.quiz.setter import set_question
from railbird.refusal import Unavailable
from railbird.reply import Button, Reply, Tone
from railbird.storage import drills, records
from railbird.storage.records import Tally
from railbird_core.puzzles import TOPICS


def leanings(by_topic: Mapping[str, Tally]) -> list[float]:
    """Each topic's weight is its miss rate, by Laplace's rule, so an untried topic counts as half missed."""
    tallies = (by_topic.get(topic, Tally()) for topic in TOPICS)
    return [0.05 + (answered - correct + 1) / (answered + 2) for correct, answered in tallies]


def ask(asker: Asker, topic: str) -> Reply:
    [chosen] = [topic] if topic else random.choices(TOPICS, leanings(records.record_of(asker.user).by_topic))
    question = set_question(chosen)
    drill = drills.add(asker.user, topic, question, time.time())
    return Reply(
        question.title,
        question.spot,
        footer=f"Drill · {TOPIC_NAMES[chosen]}",
        picture=question.picture,
        data={"topic": chosen, "question": question.title, "spot": question.spot, "choices": question.choices},
        buttons=choice_buttons(question, f"drill:{drill}"),
        private=True,
    )


def invite(topic: str) -> Reply:
    return Reply(
        "Practise in private",
        "Press the button for questions that only you can see.",
        buttons=[Button("Start a drill", f"start:{topic}", "primary")],
    )


def answer(asker: Asker, drill: int, choice: int) -> Reply:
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
        working(question, asker.prefix),
        f"{TOPIC_NAMES[question.topic]}: {tally.correct} of {tally.answered} · "
        f"Streak {record.streak} (best {record.best_streak})",
        question.picture,
        Tone.YES if correct else Tone.NO,
        {"correct": correct, "answer": right, "command": question.command, "streak": record.streak},
        buttons=[Button("Next", f"next:{topic}", "primary")],
        private=True,
    )
