import asyncio
from contextlib import ExitStack

import pytest

from railbird.discord_app.backlog import CROWD, MOST_IN_CHANNEL, Backlog
from railbird.errors import Busy


def test_a_full_channel_is_turned_away_until_its_answers_are_out():
    backlog = Backlog()
    for _ in range(2):
        with ExitStack() as open_questions:
            for channel in [1] * MOST_IN_CHANNEL + [2]:
                open_questions.enter_context(backlog.admitted(channel))
            with pytest.raises(Busy):
                open_questions.enter_context(backlog.admitted(1))


@pytest.mark.parametrize(("askers", "at_once"), [(CROWD, CROWD), (CROWD + 1, 1)])
async def test_only_a_crowd_sends_one_at_a_time_and_in_order(askers, at_once):
    backlog, begun, landed = Backlog(), [], asyncio.Event()

    async def send(number):
        async with backlog.turn_to_send(1):
            begun.append(number)
            await landed.wait()

    with ExitStack() as open_questions:
        for _ in range(askers):
            open_questions.enter_context(backlog.admitted(1))
        sends = asyncio.gather(*map(send, range(askers)))
        await asyncio.sleep(0)
        assert len(begun) == at_once
        landed.set()
        await sends
    assert begun == list(range(askers))


async def test_notices_take_turns_by_channel():
    backlog = Backlog()
    async with backlog.turn_for_notice(1):
        assert (backlog.turn_for_notice(1).locked(), backlog.turn_for_notice(2).locked()) == (True, False)
