"""A loopback Discord (REST and gateway) for black-box tests of the real bot process.

    async with FakeDiscord() as discord:
        await discord.start()
        [reply] = await discord.say("!score KQs")

It has one server, with the channels "general", "other" and "thread", and "dm". Users are made on first use, and
"owner" owns the server. It models Discord's documentation, and has never been compared with the live service.
"""

from tests.loopback.process import BotExited
from tests.loopback.users import FakeDiscord
from tests.loopback.world import APP, TOKEN, check_limits

__all__ = ["APP", "TOKEN", "BotExited", "FakeDiscord", "check_limits"]
