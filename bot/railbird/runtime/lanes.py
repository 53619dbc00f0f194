"""A queue for blocking work that gives each user a fair share, and turns away what it could not answer in time."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from railbird.errors import LONG_QUEUE, Busy

Result = TypeVar("Result")

RECENT_TURNS = 32
LEARNING = 0.2  # how far one turn's time moves the estimate for its kind


class Workers(Protocol):
    size: int

    async def run(self, work: Callable[[], Result]) -> Result: ...


@dataclass(frozen=True, kw_only=True)
class Limits:
    most_each: int
    most: int
    usual: float = 0.0  # the seconds that work of a new kind is expected to take
    longest: float | None = None  # work is refused if it is not expected to be done within so many seconds


@dataclass(frozen=True, eq=False)
class Turn:
    kind: str
    work: Callable[[], Any]
    result: asyncio.Future[Any]


class Lane:
    """The next turn goes to whoever has gone longest without one, so a busy user delays another by one question.

    A worker belongs to the lane and never to a caller, so a caller who gives up can't take one with them.
    """

    def __init__(self, workers: Workers, limits: Limits, clock: Callable[[], float] = time.monotonic) -> None:
        self.workers, self.limits, self.clock = workers, limits, clock
        self.waiting: dict[int | None, deque[Turn]] = {}
        self.running: dict[Turn, asyncio.Task[None]] = {}
        self.served: deque[int | None] = deque(maxlen=RECENT_TURNS)
        self.seconds: dict[str, float] = {}

    def expected(self, kind: str) -> float:
        return self.seconds.get(kind, self.limits.usual)

    async def run(
        self, user: int | None, kind: str, work: Callable[[], Result], start_within: float | None = None
    ) -> Result:
        """Work with no user is the bot's own or finishes an answer: it goes first, and is never turned away."""
        if user is not None and len(self.running) >= self.workers.size:
            self._require_room(user, kind)
        loop = asyncio.get_running_loop()
        turn = Turn(kind, work, loop.create_future())
        self.waiting.setdefault(user, deque()).append(turn)
        self._start_next()
        expiry = (
            loop.call_later(start_within, self._expire, turn) if start_within and turn not in self.running else None
        )
        try:
            result: Result = await turn.result
            return result
        finally:
            if expiry:
                expiry.cancel()
            self._leave_queue(user, turn)

    def _require_room(self, user: int, kind: str) -> None:
        own = len(self.waiting.get(user, ()))
        too_slow = self.limits.longest and self._expected_wait(own) + self.expected(kind) > self.limits.longest
        if own >= self.limits.most_each or (own and too_slow):
            raise Busy("I'm still working through your other questions. Ask again when they are answered")
        # Room is kept for those with nothing waiting, so that a few busy users can't lock the rest out.
        if too_slow or sum(map(len, self.waiting.values())) >= (self.limits.most // 2 if own else self.limits.most):
            raise Busy(LONG_QUEUE)

    def _expected_wait(self, own: int) -> float:
        """Each other user gets a turn for each of the newcomer's."""
        ahead = [
            turn for user, turns in self.waiting.items() for turn in list(turns)[: None if user is None else own + 1]
        ]
        queued, under_way = (sum(self.expected(turn.kind) for turn in turns) for turns in (ahead, self.running))
        return (queued + under_way / 2) / self.workers.size

    def _expire(self, turn: Turn) -> None:
        if turn not in self.running and not turn.result.done():
            turn.result.set_exception(Busy(LONG_QUEUE))

    def _leave_queue(self, user: int | None, turn: Turn) -> None:
        if turn in (turns := self.waiting.get(user, deque())):
            turns.remove(turn)
            if not turns:
                del self.waiting[user]

    def _start_next(self) -> None:
        while self.waiting and len(self.running) < self.workers.size:
            last_turn = {user: turn for turn, user in enumerate(self.served)}
            user = None if None in self.waiting else min(self.waiting, key=lambda user: last_turn.get(user, -1))
            self._leave_queue(user, turn := self.waiting[user][0])
            if not turn.result.done():
                self.served.append(user)
                self.running[turn] = asyncio.create_task(self._work_on(turn))

    async def _work_on(self, turn: Turn) -> None:
        started = self.clock()
        try:
            result = await self.workers.run(turn.work)
            if not turn.result.done():
                turn.result.set_result(result)
        except Exception as error:
            if not turn.result.done():
                turn.result.set_exception(error)
        expected = self.expected(turn.kind)
        self.seconds[turn.kind] = expected + LEARNING * (self.clock() - started - expected)
        del self.running[turn]
        self._start_next()

    def abandon(self, error: Exception) -> None:
        """Fail everything that waits or runs."""
        for turn in (*self.running, *(turn for turns in self.waiting.values() for turn in turns)):
            if not turn.result.done():
                turn.result.set_exception(error)
