"""What chat messages and interactions have in common: working out the answer, logging it, and seeing it through."""

import asyncio
import logging
import time
from collections.abc import Coroutine, Sequence
from typing import Any, TypeVar

import aiohttp
import discord

from railbird.asker import Asker
from railbird.discord_app.layout import Allowed, Layout, lay_out
from railbird.dispatch import Outcome, failed
from railbird.lanes import Lanes
from railbird.question import Question
from railbird.refusal import Unavailable
from railbird.storage import rounds
from railbird.wording import shortened
from railbird_grammar.cleaning import require_size

log = logging.getLogger("railbird")
Result = TypeVar("Result")

DOWNLOAD_SECONDS = 10
GRACE = 25  # seconds for the replies in flight at shutdown


class Desk:
    def __init__(self) -> None:
        self.lanes = Lanes()
        self.in_flight: set[asyncio.Task[Any]] = set()
        self.closing = False

    def take_on(self, work: Coroutine[None, None, Result]) -> asyncio.Task[Result | None]:
        """Whatever goes wrong is logged, and shutdown waits for it."""

        async def guarded() -> Result | None:
            try:
                return await work
            except (discord.HTTPException, aiohttp.ClientError, OSError, Unavailable) as error:
                log.warning("A reply could not be delivered: %s", error)
            except Exception:
                log.exception("A reply failed")
            return None

        task = asyncio.create_task(guarded())
        self.in_flight.add(task)
        task.add_done_callback(self.in_flight.discard)
        return task

    async def drain(self) -> None:
        self.closing = True
        if self.in_flight:
            await asyncio.wait(self.in_flight, timeout=GRACE)

    async def answer(self, question: Question, asker: Asker, allowed: Allowed) -> Layout:
        started = time.perf_counter()
        return await self.lanes.answer(
            question, asker, lambda outcome: finish(outcome, question.text, started, allowed)
        )

    async def delivered(self, layout: Layout, message: int | None) -> None:
        """A quiz's timer starts once its question is out."""
        if layout.reply.round and message:
            await self.lanes.storage.run(None, _open_round, layout.reply.round, message)


def _open_round(round_: int, message: int) -> None:
    if found := rounds.get(round_):
        rounds.posted(found, message, time.time())


def finish(outcome: Outcome, asked: str, started: float, allowed: Allowed) -> Layout:
    layout, name = lay_out(outcome.reply, allowed), outcome.command.name if outcome.command else "-"
    result = ("answered", "failed", "refused")[outcome.status]
    log.info("%s %s in %.0f ms: %r", name, result, 1000 * (time.perf_counter() - started), shortened(asked, 120))
    return layout


def refusing(error: Exception, asker: Asker, allowed: Allowed) -> Layout:
    return lay_out(failed(error, None, asker).reply, allowed)


async def download(attachments: Sequence[discord.Attachment]) -> bytes | None:
    if not attachments:
        return None
    if len(attachments) > 1:
        raise Unavailable("I read one file at a time. Attach only the range")
    require_size(attachments[0].size)
    try:
        return await asyncio.wait_for(attachments[0].read(), DOWNLOAD_SECONDS)
    except (discord.HTTPException, aiohttp.ClientError, OSError):
        raise Unavailable("I couldn't download that file. Please send it again") from None
