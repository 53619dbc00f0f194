from contextlib import ExitStack

import pytest

from railbird.discord_app.backlog import MANY, Backlog
from railbird.errors import Busy


def test_only_a_channel_whose_queue_is_long_and_slow_is_turned_away():
    now = [0]
    backlog = Backlog(lambda: now[0])
    with ExitStack() as sends:
        for channel in [1] * MANY + [2]:
            sends.enter_context(backlog.sending(channel))
        backlog.require_room(1)
        now[0] = 2
        backlog.require_room(2)
        with pytest.raises(Busy):
            backlog.require_room(1)
    backlog.require_room(1)


async def test_notices_take_turns_by_channel():
    backlog = Backlog()
    async with backlog.turn_for_notice(1):
        assert (backlog.turn_for_notice(1).locked(), backlog.turn_for_notice(2).locked()) == (True, False)
