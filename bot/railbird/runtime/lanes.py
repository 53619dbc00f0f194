"""A queue for blocking work that gives each user a fair share, and turns away what it could not answer in time."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Any, NamedTuple, Protocol, TypeVar

from railbird.errors import LONG_QUEUE, Busy

Result = TypeVar("Result")

RECENT_TURNS = 32
LEARNING = 0.2  # how far one turn's time moves the estimates for its kind
# Work slows when the cores fill up, so time is left for a multiple of its kind's slowest. The multiple is lower when
# its turn comes, so that those who are turned away nearly all hear it at once.
ON_JOINING, ON_STARTING = 2, 1.5
LEAST_WAIT = 0.5  # however slow its kind has been, work may wait this long for a worker


class Workers(Protocol):
    size: int

    async def run(self, work: Callable[[], Result]) -> Result: ...


class Pace(NamedTuple):
    """The seconds that a kind of work has taken lately."""

    usual: float
    slowest: float

    def after(self, seconds: float) -> "Pace":
        usual, slowest = (known + LEARNING * (seconds - known) for known in self)
        return Pace(usual, max(slowest, seconds))


INSTANT = Pace(0, 0)


@dataclass(frozen=True, kw_only=True)
class Limits:
    most_each: int
    most: int
    pace: Pace = INSTANT  # what is expected of work of a new kind
    longest: float | None = None  # work is refused if it is not expected to be done within so many seconds


@dataclass(frozen=True, eq=False)
class Turn:
    kind: str
    work: Callable[[], Any]
    result: asyncio.Future[Any]
    joined: float
    within: float  # seconds from joining


class Running(NamedTuple):
    task: asyncio.Task[None]
    started: float


class Lane:
    """The next turn goes to whoever has gone longest without one, so a busy user delays another by one question.

    A worker belongs to the lane and never to a caller, so a caller who gives up can't take one with them.
    """

    def __init__(self, workers: Workers, limits: Limits, clock: Callable[[], float] = time.monotonic) -> None:
        self.workers, self.limits, self.clock = workers, limits, clock
        self.waiting: dict[int | None, deque[Turn]] = {}
        self.running: dict[Turn, Running] = {}
        self.served: deque[int | None] = deque(maxlen=RECENT_TURNS)
        self.paces: dict[str, Pace] = {}

    def pace(self, kind: str) -> Pace:
        return self.paces.get(kind, self.limits.pace)

    async def run(self, user: int | None, kind: str, work: Callable[[], Result], within: float = inf) -> Result:
        """Work with no user is the bot's own or finishes an answer: it goes first, and always finds room.

        Work that can't start in time to be done `within` so many seconds is turned away. What has started is finished.
        """
        loop = asyncio.get_running_loop()
        turn = Turn(kind, work, loop.create_future(), self.clock(), within)
        if user is not None and len(self.running) >= self.workers.size:
            self._require_room(user, turn)
        self.waiting.setdefault(user, deque()).append(turn)
        self._start_next()
        expiry = loop.call_later(within, self._expire, turn) if within < inf and turn not in self.running else None
        try:
            result: Result = await turn.result
            return result
        finally:
            if expiry:
                expiry.cancel()
            self._leave_queue(user, turn)

    def _may_wait(self, turn: Turn, slowdown: float) -> float:
        """A mean would not leave time enough, since one command has both small and large questions."""
        if self.limits.longest is None:
            return inf
        return max(turn.within - slowdown * self.pace(turn.kind).slowest, LEAST_WAIT)

    def _require_room(self, user: int, turn: Turn) -> None:
        own, longest = len(self.waiting.get(user, ())), self.limits.longest
        usual, may_wait = self.pace(turn.kind).usual, self._may_wait(turn, ON_JOINING)
        too_slow = longest and self._expected_wait(own) > min(longest - usual, may_wait)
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
        left = (self.pace(turn.kind).usual + started - self.clock() for turn, (_, started) in self.running.items())
        queued = sum(self.pace(turn.kind).usual for turn in ahead)
        return (queued + sum(max(seconds, 0) for seconds in left)) / self.workers.size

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
            if self.clock() - turn.joined > self._may_wait(turn, ON_STARTING):
                self._expire(turn)
            if not turn.result.done():
                self.served.append(user)
                self.running[turn] = Running(asyncio.create_task(self._work_on(turn)), self.clock())

    async def _work_on(self, turn: Turn) -> None:
        try:
            result = await self.workers.run(turn.work)
            if not turn.result.done():
                turn.result.set_result(result)
        except Exception as error:
            if not turn.result.done():
                turn.result.set_exception(error)
        self.paces[turn.kind] = self.pace(turn.kind).after(self.clock() - self.running.pop(turn).started)
        self._start_next()

    def abandon(self, error: Exception) -> None:
        """Fail everything that waits or runs."""
        for turn in (*self.running, *(turn for turns in self.waiting.values() for turn in turns)):
            if not turn.result.done():
                turn.result.set_exception(error)
