"""Running blocking work off the event loop, in bounded queues that give each user a fair share."""

import asyncio
import os
import re
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from railbird import warming
from railbird.asker import Asker
from railbird.dispatch import Call, Outcome, failed, prepare
from railbird.question import Question
from railbird.refusal import Busy
from railbird_core import pacing

Result = TypeVar("Result")

LONG_INPUT = 2000
RECENT_TURNS = 32
LONGEST_PAUSE = 0.03
_SAVED_RANGE = re.compile(r"\$(?!file\b)[a-z]", re.IGNORECASE)


class Lane:
    """The next turn goes to whoever has gone longest without one, so a busy user delays another by one question."""

    def __init__(self, threads: int, most_each: int, most: int, gives_way_to: "Lane | None" = None) -> None:
        self.threads, self.free, self.most_each, self.most = threads, threads, most_each, most
        self.idle = threading.Event()
        self.idle.set()
        # Threads share the GIL, and a solver that keeps asking for it slows every look-up.
        pause = partial(gives_way_to.idle.wait, LONGEST_PAUSE) if gives_way_to else pacing.pause.get()
        self.pool = ThreadPoolExecutor(threads, initializer=pacing.pause.set, initargs=(pause,))
        self.waiting: dict[int | None, deque[asyncio.Future[None]]] = {}
        self.served: deque[int | None] = deque(maxlen=RECENT_TURNS)

    async def run(self, user: int | None, work: Callable[..., Result], *arguments: Any) -> Result:
        """The bot's own work has no user, and is never turned away."""
        loop = asyncio.get_running_loop()
        if self.free:
            self.free -= 1
            self.idle.clear()
        else:
            self._require_room(user)
            self.waiting.setdefault(user, deque()).append(turn := loop.create_future())
            await turn
        self.served.append(user)
        try:
            return await loop.run_in_executor(self.pool, work, *arguments)
        finally:
            self._pass_on()

    def _require_room(self, user: int | None) -> None:
        if user is None:
            return
        if len(self.waiting.get(user, ())) >= self.most_each:
            raise Busy("I'm still working through your other questions. Ask again when they are answered")
        # Room is kept for those with nothing waiting, so that a few busy users can't lock the rest out.
        if sum(map(len, self.waiting.values())) >= self.most // (2 if user in self.waiting else 1):
            raise Busy("I have a long queue just now. Please ask again in a minute")

    def _pass_on(self) -> None:
        last_turn = {user: turn for turn, user in enumerate(self.served)}
        while self.waiting:
            user = min(self.waiting, key=lambda user: last_turn.get(user, -1))
            turn = self.waiting[user].popleft()
            if not self.waiting[user]:
                del self.waiting[user]
            if not turn.cancelled():
                turn.set_result(None)
                return
        self.free += 1
        if self.free == self.threads:
            self.idle.set()


class Lanes:
    """Look-ups never wait behind a solve, and neither waits on the database."""

    def __init__(self) -> None:
        # A second thread would only fight the first for the GIL.
        self.light = Lane(1, most_each=100, most=2000)
        self.heavy = Lane(min(max((os.cpu_count() or 1) - 1, 1), 3), most_each=12, most=96, gives_way_to=self.light)
        self.storage = Lane(4, most_each=20, most=2000)

    async def answer(self, question: Question, asker: Asker, finish: Callable[[Outcome], Result]) -> Result:
        """`finish` runs in the same thread as the calculation."""
        first = self._lane_to_read(question)

        def begin() -> Call | Result:
            call = prepare(question, asker)
            if not isinstance(call, Call):
                return finish(call)
            return finish(call.run()) if self._lane_for(call) in (first, self.light) else call

        try:
            call = await first.run(asker.user, begin)
            if not isinstance(call, Call):
                return call
            return await self._lane_for(call).run(asker.user, lambda ready: finish(ready.run()), call)
        except Exception as error:
            return finish(failed(error, None, asker))

    def _lane_to_read(self, question: Question) -> Lane:
        if _SAVED_RANGE.search(question.text):
            return self.storage
        return self.heavy if question.size > LONG_INPUT else self.light

    def _lane_for(self, call: Call) -> Lane:
        may_compile = call.command.group == "To showdown" and not warming.done.is_set()
        return self.storage if call.command.stores else self.heavy if call.is_heavy or may_compile else self.light

    def close(self) -> None:
        for lane in (self.light, self.heavy, self.storage):
            lane.pool.shutdown(wait=False)
