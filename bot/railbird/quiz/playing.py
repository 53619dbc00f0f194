"""What players do in a channel's quiz: start it, answer, and stop it."""

import time

from railbird.asker import Asker
from railbird.quiz.replies import asking
from railbird.quiz.round import Quiz
from railbird.quiz.setter import set_question
from railbird.refusal import Unavailable
from railbird.reply import Reply, Tone
from railbird.storage import rounds
from railbird.storage.database import new_id


def start(asker: Asker, topic: str, length: int, seconds: int) -> Reply:
    if not asker.can_host:
        raise Unavailable(
            f"I can't post in this channel, so I can't run a quiz here. {asker.prefix}drill works anywhere"
        )
    quiz = Quiz(new_id(), asker.guild, asker.channel, asker.user, topic, length, seconds, asker.prefix)
    first = None if rounds.running_in(asker.channel) else rounds.start(quiz, set_question(topic), time.time())
    if not first:
        raise Unavailable(f"A quiz is already running in this channel. {asker.prefix}quiz stop ends it")
    return asking(first, time.time())


def answer(asker: Asker, round_: int, choice: int) -> Reply:
    taken = rounds.answer(round_, asker, choice, time.time())
    if not taken:
        return Reply("Too late", "That question has closed.", tone=Tone.CLOSE, private=True)
    question, first, is_new = taken
    title = f"Locked in: {question.choices[first]}" if is_new else f"You already answered {question.choices[first]}"
    return Reply(title, "The answer shows on the question when it closes.", private=True)


def stop(asker: Asker, round_: int | None = None) -> Reply:
    """A Stop button names its round, so an old one can't stop a later quiz."""
    quiz, pressed = rounds.running_in(asker.channel), rounds.get(round_) if round_ else None
    if not quiz or (round_ and not (pressed and pressed.quiz.id == quiz.id)):
        raise Unavailable("No quiz is running in this channel" if not quiz else "That quiz has ended")
    if not quiz.can_be_stopped_by(asker):
        raise Unavailable("Only whoever started the quiz, or a moderator, can stop it")
    rounds.stop(quiz, time.time())
    return Reply("Quiz stopped", "The answers given so far count.", private=True)
