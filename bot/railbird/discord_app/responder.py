"""What chat messages and interactions have in common: working out the answer, logging it, and seeing it through."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

import aiohttp
import discord

from railbird.discord_app.job_progress import JobProgress
from railbird.discord_app.layout import Layout, lay_out
from railbird.discord_app.recipient import Recipient
from railbird.dispatch.answer_buttons import LongQuestion, recalled, with_buttons
from railbird.dispatch.answering import carried_on, respond
from railbird.dispatch.button_router import press
from railbird.dispatch.command_finder import UnknownCommand
from railbird.dispatch.follow_ups import Request
from railbird.dispatch.memory import Memory
from railbird.dispatch.outcome import Outcome
from railbird.dispatch.saved_question import EarlierAnswer
from railbird.errors import Unavailable
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.model.asker import Asker
from railbird.replies.wording import shortened
from railbird.runtime.scheduler import RequestRunner, Scheduler
from railbird.storage import kept, rounds

log = logging.getLogger("railbird")
Result = TypeVar("Result")

# At a stop: seconds for the answers under way, and then for notices in place of the rest. Deployments allow 30.
TO_FINISH = 8
TO_DELIVER = 17


class Responder:
    def __init__(self, scheduler: Scheduler, solve_seconds: float) -> None:
        self.scheduler = scheduler
        self.solve_seconds = solve_seconds
        self.memory = Memory()
        self.in_flight: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[None, None, Result]) -> asyncio.Task[Result | None]:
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
        """Everyone gets an answer or a notice."""
        self.scheduler.close()
        await self._settle(TO_FINISH)
        self.scheduler.abandon()
        await self._settle(TO_DELIVER)

    async def _settle(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.in_flight:
                    await asyncio.wait(self.in_flight)

    async def answer(self, request: Request, recipient: Recipient) -> Layout:
        """Work out a command's or a follow-up's answer, ready to send."""
        try:
            command = request.command()
            # A history has other players' names in it.
            kind = command.name
            asked = command.name if command.takes_document else request.text
        except UnknownCommand:
            kind = ""
            asked = request.text
        return await self._serve(lambda context: respond(request, context), kind, asked, recipient)

    async def press(self, action: str, recipient: Recipient) -> Layout:
        kind = f"button {action.partition(':')[0]}"  # the log must not show what anyone chose
        return await self._serve(lambda context: press(action, context), kind, kind, recipient)

    async def _serve(
        self, work: Callable[[Context], Awaitable[Outcome]], kind: str, asked: str, recipient: Recipient
    ) -> Layout:
        self.scheduler.require_open()
        asker = recipient.asker
        progress = JobProgress(RequestRunner(self.scheduler), recipient)
        runner = RequestRunner(self.scheduler, asker.user, kind, progress.watch)
        earlier = self.memory.last(asker)
        draws = recipient.allowed.files
        last = earlier.spot if earlier else None
        context = Context(
            asker,
            last=last,
            runner=runner,
            draws=draws,
            compiled=self.scheduler.compiled,
            solve_seconds=self.solve_seconds,
            fills_in=True,
        )
        outcome = await work(context)
        if out_of_time := await progress.close():
            return out_of_time
        self.memory.note(asker, outcome, runner.issued)
        name = outcome.command.name if outcome.command else "-"
        result = ("answered", "failed", "refused")[outcome.status]
        # A hand can name other players.
        logged = "" if outcome.command and outcome.command.takes_document else shortened(asked, 120)
        log.info("%s %s in %.0f ms: %r", name, result, 1000 * (time.monotonic() - runner.issued), logged)
        if outcome.reply.goes_on:
            return await self._carried_on(outcome, context, recipient, runner.issued)
        return self._laid_out(outcome, recipient)

    async def _carried_on(self, outcome: Outcome, context: Context, recipient: Recipient, asked_at: float) -> Layout:
        """Each answer stays in view while a job works on the next. Other people's jobs get their turn in between."""
        while outcome.reply.goes_on:
            shown = self._laid_out(outcome, recipient)
            await recipient.try_to_show(shown)
            progress = JobProgress(RequestRunner(self.scheduler), recipient, shown)
            runner = RequestRunner(self.scheduler, recipient.asker.user, "going on", progress.watch)
            outcome = await carried_on(outcome, replace(context, runner=runner))
            if out_of_time := await progress.close():
                return out_of_time
            self.memory.note(recipient.asker, outcome, asked_at)
        return self._laid_out(outcome, recipient)

    def _laid_out(self, outcome: Outcome, recipient: Recipient) -> Layout:
        asker = recipient.asker
        reply, long_question = with_buttons(outcome, asker)
        if long_question:
            kept.hold(long_question.key, asker.user, long_question.question)
            self.spawn(self._keep(long_question, asker.user))
        return lay_out(reply, recipient.allowed, outcome.png)

    async def _keep(self, long_question: LongQuestion, player: int) -> None:
        with suppress(Unavailable):  # its buttons then last as long as memory does
            await RequestRunner(self.scheduler, player).run(
                Cost.WRITE, kept.store, long_question.key, player, long_question.question, time.time()
            )

    async def earlier(self, asker: Asker, question: str | None) -> EarlierAnswer | None:
        """The question behind the answer that was replied to, or else the asker's last."""
        if not question:
            return self.memory.last(asker)
        return EarlierAnswer(await recalled(question, Context(asker, runner=RequestRunner(self.scheduler, asker.user))))

    async def delivered(self, layout: Layout, message: int | None) -> None:
        """A quiz's timer starts once its question is out."""
        if layout.reply.round and message:
            await RequestRunner(self.scheduler).run(Cost.WRITE, _open_round, layout.reply.round, message)


def _open_round(round_: int, message: int) -> None:
    if found := rounds.get(round_):
        rounds.posted(found, message, time.time())
