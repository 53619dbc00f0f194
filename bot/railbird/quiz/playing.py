"""Starting a channel's quiz."""

import time

from railbird.errors import Unavailable
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.model.asker import Asker
from railbird.model.question import SHARED, Question
from railbird.model.round import Quiz, Round
from railbird.model.syllabus import Syllabus
from railbird.quiz.replies import asking
from railbird.quiz.stock import new_question
from railbird.replies.reply import Reply
from railbird.storage import rounds
from railbird.storage.database import new_id

SHARED_SECONDS = 60


async def start(context: Context, syllabus: Syllabus, length: int, seconds: int) -> Reply:
    quiz = await _new_quiz(context, syllabus.text, length, seconds)
    question = await new_question(context.runner, syllabus, 1)
    return asking(await _opened(context, quiz, question, leased=True), time.time())


async def share(context: Context, question: Question) -> Reply:
    """The host posts it, since what a button answers is private."""
    await _opened(context, await _new_quiz(context, SHARED, 1, SHARED_SECONDS), question, leased=False)
    return Reply(
        "It is on its way to the channel",
        f"The answer shows after {SHARED_SECONDS} seconds. A shared hand earns no points on the leaderboard.",
        private=True,
    )


async def _new_quiz(context: Context, topic: str, length: int, seconds: int) -> Quiz:
    asker = context.asker
    if not asker.can_host:
        raise Unavailable(
            f"I can't post in this channel, so I can't run a quiz here. {asker.prefix}drill works anywhere"
        )
    if await context.runner.run(Cost.READ, rounds.running_in, asker.channel):
        raise _already_running(asker)
    return Quiz(new_id(), asker.guild, asker.channel, asker.user, topic, length, seconds, asker.prefix)


async def _opened(context: Context, quiz: Quiz, question: Question, leased: bool) -> Round:
    if not (first := await context.runner.run(Cost.WRITE, rounds.start, quiz, question, time.time(), leased)):
        raise _already_running(context.asker)
    return first


def _already_running(asker: Asker) -> Unavailable:
    return Unavailable(f"A quiz is already running in this channel. {asker.prefix}quiz stop ends it")
