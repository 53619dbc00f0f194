"""Replies that wait to be sent. discord.py queues them by channel, where the lanes can't see the wait."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from railbird.errors import LONG_QUEUE, Busy

# A notice takes a place in the queue too, so it is worth sending only where the queue is both long and slow.
MANY, SLOW = 20, 0.7


class Backlog:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self._since: dict[int, list[float]] = {}
        self._notices: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def turn_for_notice(self, channel: int) -> asyncio.Lock:
        """Notices join the queue one at a time, so that an answer never waits behind a crowd of them."""
        return self._notices.setdefault(channel, asyncio.Lock())

    def require_room(self, channel: int) -> None:
        waiting = self._since.get(channel, [])
        if len(waiting) >= MANY and self.clock() - waiting[0] > SLOW:
            raise Busy(LONG_QUEUE)

    @contextmanager
    def sending(self, channel: int) -> Iterator[None]:
        (waiting := self._since.setdefault(channel, [])).append(since := self.clock())
        try:
            yield
        finally:
            waiting.remove(since)
            if not waiting:
                del self._since[channel]
