"""Starting a channel's quiz."""

import time

from railbird.errors import Unavailable
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.model.round import Quiz
from railbird.quiz.replies import asking
from railbird.quiz.setter import new_question
from railbird.replies.reply import Reply
from railbird.storage import rounds
from railbird.storage.database import new_id


async def start(context: Context, topic: str, length: int, seconds: int) -> Reply:
    asker, runner = context.asker, context.runner
    if not asker.can_host:
        raise Unavailable(
            f"I can't post in this channel, so I can't run a quiz here. {asker.prefix}drill works anywhere"
        )
    quiz = Quiz(
        new_id(),
        asker.guild,
        asker.channel,
        starter=asker.user,
        topic=topic,
        rounds=length,
        seconds=seconds,
        prefix=asker.prefix,
    )
    first = None
    if not await runner.run(Cost.READ, rounds.running_in, asker.channel):
        first = await runner.run(Cost.WRITE, rounds.start, quiz, await new_question(runner, topic), time.time())
    if not first:
        raise Unavailable(f"A quiz is already running in this channel. {asker.prefix}quiz stop ends it")
    return asking(first, time.time())
