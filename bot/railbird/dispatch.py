"""The one path from a question to its outcome, and the one place where errors are caught."""

import logging
import time
from dataclasses import dataclass
from functools import partial
from typing import Any

from railbird.asker import Asker
from railbird.declare import Arguments, Command
from railbird.question import Question, Typed, UnknownCommand
from railbird.refusal import Refusal, refusal_reply
from railbird.reply import Reply
from railbird_core.errors import PokerError
from railbird_core.ranges import Range

log = logging.getLogger("railbird")

APOLOGY = "Sorry, that went wrong on my side. The details are in the log"


@dataclass(frozen=True)
class Outcome:
    command: Command | None
    reply: Reply
    seconds: float = 0.0
    refusal: Refusal | None = None

    @property
    def status(self) -> int:
        return 0 if not self.refusal else 1 if self.refusal.internal else 2

    def as_json(self) -> dict[str, Any]:
        if self.refusal or not self.command:
            return {"ok": False, "error": dict(self.reply.data)}
        return {"ok": True, "command": self.command.name, "data": dict(self.reply.data), "seconds": self.seconds}


@dataclass(frozen=True)
class Call:
    """A question that has been read, and is ready to calculate."""

    command: Command
    arguments: Arguments
    asker: Asker
    seconds: float

    @property
    def is_heavy(self) -> bool:
        return self.command.is_heavy(self.arguments)

    def run(self) -> Outcome:
        started = time.perf_counter()
        try:
            context = {"asker": self.asker} if self.command.takes_asker else {}
            reply = self.command.run(**self.arguments, **context)
        except Exception as error:
            return failed(error, self.command, self.asker)
        return Outcome(self.command, reply, self.seconds + time.perf_counter() - started)


def failed(error: Exception, command: Command | None, asker: Asker, reworded: str = "") -> Outcome:
    if isinstance(error, PokerError):
        refusal = Refusal.of(error, error.meant if isinstance(error, UnknownCommand) else command, reworded)
    else:
        log.error("%s failed", command.name if command else "A question", exc_info=error)
        refusal = Refusal(APOLOGY, internal=True)
    return Outcome(command, refusal_reply(refusal, asker.prefix), refusal=refusal)


def _saved_range(asker: Asker, name: str) -> Range:
    from railbird.storage.saved import look_up  # SQLAlchemy is slow to import, and most questions never need it

    return look_up(asker, name)


def prepare(question: Question, asker: Asker) -> Call | Outcome:
    started, command = time.perf_counter(), None
    try:
        command = question.command()
        arguments = question.arguments(command, partial(_saved_range, asker))
    except Exception as error:
        return failed(
            error, command, asker, question.reworded(command) if command and isinstance(question, Typed) else ""
        )
    return Call(command, arguments, asker, time.perf_counter() - started)


def answer(question: Question, asker: Asker) -> Outcome:
    call = prepare(question, asker)
    return call.run() if isinstance(call, Call) else call
