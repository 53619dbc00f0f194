import asyncio
import threading

import pytest

from railbird.lanes import Lane
from railbird.refusal import Busy


@pytest.fixture
async def held():
    """A lane whose one thread is taken until the gate opens."""
    lane, gate = Lane(1, most_each=3, most=10), threading.Event()
    first = asyncio.create_task(lane.run(1, gate.wait))
    await asyncio.sleep(0)
    yield lane, gate
    gate.set()
    await first


async def queue(lane, users, done):
    tasks = [asyncio.create_task(lane.run(user, done.append, user)) for user in users]
    await asyncio.sleep(0)
    return tasks


async def test_a_busy_user_waits_behind_everyone_else(held):
    (lane, gate), done = held, []
    tasks = await queue(lane, [1, 1, 1, 2, 2, 3], done)
    gate.set()
    await asyncio.gather(*tasks)
    assert done == [2, 3, 1, 2, 1, 1]


async def test_the_queue_is_bounded_and_keeps_room_for_newcomers(held):
    (lane, gate), done = held, []
    tasks = await queue(lane, [1, 1, 1, 1, 2, 2, 2, *range(3, 9), None], done)
    gate.set()
    turned_away = [isinstance(result, Busy) for result in await asyncio.gather(*tasks, return_exceptions=True)]
    assert [place for place, away in enumerate(turned_away) if away] == [3, 6, 12]
    assert lane.free == 1
