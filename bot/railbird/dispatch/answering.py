"""The one path from a request to its outcome: read it, resolve its references, and run its command."""

import inspect
import logging
import time
from collections.abc import Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from railbird.dispatch.catalogue import CATALOGUE
from railbird.dispatch.follow_ups import FollowUp, Request
from railbird.dispatch.outcome import Outcome, failed
from railbird.dispatch.requests import Typed
from railbird.dispatch.resolving import Parsed
from railbird.dispatch.saved_question import EarlierAnswer, SavedQuestion
from railbird.framework.command import Arguments, Command, Subject
from railbird.framework.context import Context, Inline
from railbird.framework.cost import Cost
from railbird.model.asker import Asker
from railbird.replies.reply import Reply
from railbird.replies.wording import plain
from railbird_core.charts.meetings import NotShipped
from railbird_core.progress import UNWATCHED, Progress

log = logging.getLogger("railbird")

LONG_INPUT = 2000  # characters, past which reading costs more than a look-up


@dataclass(frozen=True)
class Call:
    """A request that is ready to calculate."""

    command: Command
    arguments: Arguments
    seconds: float  # that reading it took
    asked: SavedQuestion
    moved: str  # what a follow-up changed
    follows_up: bool

    @property
    def cost(self) -> Cost:
        return self.command.cost(self.arguments) if callable(self.command.cost) else self.command.cost

    @property
    def has_steps(self) -> bool:
        return inspect.iscoroutinefunction(self.command.run)

    def start(self, context: Context) -> Any:
        offered = {"context": context, "catalogue": CATALOGUE}
        wanted = {name: value for name, value in offered.items() if name in self.command.run.__annotations__}
        return self.command.run(**self.arguments, **wanted)

    def finish(self, context: Context, progress: Progress = UNWATCHED) -> Outcome:
        """Run the command. Any error becomes its outcome."""
        started = time.perf_counter()
        try:
            reply: Reply = self.start(replace(context, progress=progress))
        except Exception as error:
            return failed(error, self.command, context.asker)
        if reply.becomes:
            return at_once(respond(Typed(reply.becomes), replace(context, runner=Inline(progress), draws=False)))
        asked = None if self.command.subject is Subject.COMMUNITY else self.asked.with_words(reply.words)
        return self.with_what_moved(
            Outcome(self.command, reply, self.seconds + time.perf_counter() - started, asked=asked)
        )

    def with_what_moved(self, outcome: Outcome) -> Outcome:
        reply = outcome.reply
        return replace(outcome, reply=replace(reply, lead=f"{self.moved}\n{reply.lead}")) if self.moved else outcome

    def finish_and_draw(self, context: Context, progress: Progress = UNWATCHED) -> Outcome:
        outcome = self.finish(context, progress)
        return outcome.drawn() if context.draws else outcome


async def respond(request: Request, context: Context) -> Outcome:
    """Answer a request, with each step run where its cost says. Most are read and answered in one."""
    run = context.runner.run
    detached = context.detached
    size = request.size
    try:
        cost = _cost_to_read(request, size)
        step = await run(cost, _read, request, detached, cost)
        saved: Mapping[str, str] = {}
        if isinstance(step, Parsed) and step.saved_names:
            saved = await run(Cost.READ, _saved_texts, context.asker, step.saved_names)
            cost = _cost_to_read(request, size + sum(map(len, saved.values())))
            step = await run(cost, _resolve, step, saved, detached, cost)
        if isinstance(step, Parsed):  # a seat's range needs a chart to be solved
            step = await run(Cost.SOLVE, _resolve, step, saved, detached, Cost.SOLVE)
        assert not isinstance(step, Parsed)
        outcome = await _carry_out(step, context) if isinstance(step, Call) else step
    except Exception as error:
        outcome = failed(error, None, context.asker)
    return await concluded(outcome, context)


async def carried_on(first: Outcome, context: Context) -> Outcome:
    """The answer that takes the place of a first one. If there is none, the first stands and says why."""
    assert first.asked
    goes_on = first.reply.goes_on
    if isinstance(goes_on, str):
        later = await respond(FollowUp(EarlierAnswer(first.asked), Typed(goes_on)), context)
    else:
        later = await _worked_on(first, first.asked, goes_on, context)
    if not later.refusal:
        return later
    lead = f"{first.reply.lead}\nThe rest was not solved: {plain(later.refusal.message)}."
    return replace(first, reply=replace(first.reply, lead=lead, goes_on=""))


async def _worked_on(
    first: Outcome, asked: SavedQuestion, work: Callable[[Progress], Reply], context: Context
) -> Outcome:
    try:
        reply = await context.runner.run_job(work)
    except Exception as error:
        return await concluded(failed(error, first.command, context.asker), context)
    return await concluded(Outcome(first.command, reply, asked=asked.with_words(reply.words)), context)


async def concluded(outcome: Outcome, context: Context) -> Outcome:
    """Log an outcome's bug, and draw its picture if that is wanted and not done."""
    if outcome.refusal and outcome.refusal.trace:
        log.error("%s failed\n%s", outcome.command.name if outcome.command else "A request", outcome.refusal.trace)
    if context.draws and outcome.reply.picture and not outcome.png:
        return await context.runner.run(Cost.FINISH, outcome.drawn)
    return outcome


def answer(request: Request, asker: Asker) -> Outcome:
    return at_once(respond(request, Context(asker)))


def at_once(responding: Coroutine[None, None, Outcome]) -> Outcome:
    """Run a response to its end. With an inline runner nothing is waited for, so no event loop is needed."""
    try:
        responding.send(None)
    except StopIteration as done:
        outcome: Outcome = done.value
        return outcome
    raise RuntimeError("An inline runner must not wait")


def _cost_to_read(request: Request, size: int) -> Cost:
    """A long history is read where it will be reviewed, so that it waits only once."""
    if size <= LONG_INPUT:
        return Cost.LOOK_UP
    return Cost.LONG_SOLVE if request.command().takes_document else Cost.SOLVE


def _saved_texts(asker: Asker, names: Sequence[str]) -> dict[str, str]:
    from railbird.storage import saved  # SQLAlchemy is slow to import, and most requests never need it

    return saved.look_up(asker, names)


def _read(request: Request, context: Context, here: Cost) -> Parsed | Call | Outcome:
    started = time.perf_counter()
    command = None
    try:
        command = request.command()
        parsed = Parsed.of(request, command)
    except Exception as error:
        return failed(error, command, context.asker, request.reworded(command) if command else "")
    return parsed if parsed.saved_names else _resolve(parsed, {}, context, here, time.perf_counter() - started)


def _resolve(
    parsed: Parsed, saved: Mapping[str, str], context: Context, here: Cost, seconds: float = 0
) -> Parsed | Call | Outcome:
    """It goes as far toward the answer as can be worked out `here`."""
    started = time.perf_counter()
    command = parsed.command
    try:
        options, asked = parsed.resolved(saved, context.asker.prefix, may_solve=here is not Cost.LOOK_UP)
        if command.is_personal(options) and not context.asker.can_whisper:
            lead = "Press the button, and only you will see the answer."
            return Outcome(command, Reply("That is for your eyes only", lead, withheld=True), asked=asked)
        arguments = command.arguments(options)
        moved = parsed.request.what_moved(asked.words) if isinstance(parsed.request, FollowUp) else ""
        if command.takes_document:
            arguments = {**arguments, "document": parsed.request.file}
        call = Call(
            command,
            arguments,
            seconds + time.perf_counter() - started,
            asked,
            moved,
            isinstance(parsed.request, FollowUp),
        )
        fits = not call.has_steps and call.cost.fits_in(here, context.compiled)
    except NotShipped:
        return parsed
    except Exception as error:
        return failed(error, command, context.asker)
    return call.finish_and_draw(context) if fits else call


async def _carry_out(call: Call, context: Context) -> Outcome:
    runner = context.runner
    started = time.perf_counter()
    try:
        if call.has_steps:
            reply = await call.start(context)
            if reply.becomes:
                return await respond(Typed(reply.becomes), context)
            return Outcome(call.command, reply, call.seconds + time.perf_counter() - started)
        if (cost := call.cost) is Cost.JOB:
            return await _as_job(call, context)
        return await runner.run(cost, call.finish_and_draw, context.detached)
    except Exception as error:
        return failed(error, call.command, context.asker)


async def _as_job(call: Call, context: Context) -> Outcome:
    from railbird.dispatch.serialising import outcome_from, question_text  # pydantic is slow to import

    runner = context.runner
    question = partial(question_text, call.asked)
    # A question is kept and sent as its words. Those leave out a file, and a pasted history has names in it.
    has_file = bool(call.arguments.get("document"))
    if not has_file and (call.follows_up or not call.command.takes_document):
        runner = await runner.asking(question)
    if not (has_file or call.asked.stores) and (sent := await runner.send_job(question)):
        return call.with_what_moved(outcome_from(sent, call.asked))
    return await runner.run_job(partial(call.finish_and_draw, context.detached))
