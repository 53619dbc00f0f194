"""`railbird serve`: start-up checks that name their fix, and a clean stop."""

import asyncio
import logging
import signal
import sys
import threading
from contextlib import suppress

import aiohttp
import discord

from railbird import settings
from railbird.discord_app.client import Railbird
from railbird.refusal import Unavailable
from railbird.storage import prefixes
from railbird.storage.database import NewerDatabase, StorageDown
from railbird.warming import warm_up_to_serve

log = logging.getLogger("railbird")

# View Channel, Send Messages (in threads too), Embed Links, Attach Files and Read Message History.
PERMISSIONS = discord.Permissions(274878024704)
WARM_UP_SECONDS = 8
# A fault that a restart can't mend, as against one that it may.
MISCONFIGURED, UNREACHABLE = 2, 1
NO_INTENT = (
    "The Message Content intent is off, so prefix commands work only in DMs. Slash commands, mentions and buttons work "
    "everywhere. To turn it on: Developer Portal > your application > Bot > Message Content Intent, then restart"
)


class _Discreet(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self.token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self.token, "[token]")


def _start_logging(config: settings.Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet(config.token.get_secret_value()))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    log.setLevel(config.log_level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def serve() -> int:
    try:
        config = settings.load()
        if not config.token.get_secret_value():
            return _give_up(settings.NO_TOKEN, MISCONFIGURED)
        _start_logging(config)
        for warning in settings.misspelt():
            log.warning("%s", warning)
        _open_database()
        # A look-up's thread would otherwise wait up to 5 ms for a solver, each time that it needs the GIL.
        sys.setswitchinterval(0.001)
        asyncio.run(_until_signalled(config))
    except Unavailable as error:
        return _give_up(f"{error}.", MISCONFIGURED)
    except discord.LoginFailure:
        return _give_up(f"Discord refused DISCORD_TOKEN. {settings.WHERE_TOKEN_IS}", MISCONFIGURED)
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        return _give_up(
            f"Can't reach Discord ({type(error).__name__}). Check the network, and start again.", UNREACHABLE
        )
    return 0


def _give_up(message: str, status: int) -> int:
    print(f"railbird: {message}", file=sys.stderr)
    return status


def _open_database() -> None:
    try:
        prefixes.load()
    except NewerDatabase as error:
        raise Unavailable(f"The database was left untouched: {error.cause}") from None
    except StorageDown as error:
        log.warning("Starting without the database: %s. railbird doctor names the fix", error.cause)


async def _until_signalled(config: settings.Settings) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows, Ctrl+C interrupts instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    warming = threading.Thread(target=warm_up_to_serve, daemon=True)
    warming.start()
    reads_messages = await _introduce(config.token.get_secret_value())
    # Only the first start compiles for longer than this, and it can finish while the bot answers look-ups.
    await asyncio.to_thread(warming.join, WARM_UP_SECONDS)
    try:
        await _run(config, reads_messages, stop)
    except discord.PrivilegedIntentsRequired:
        await _run(config, False, stop)


async def _introduce(token: str) -> bool:
    """Print the invite link, and find out whether we may read messages: asking when we may not closes the gateway."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as visitor:
        await visitor.login(token)
        link = discord.utils.oauth_url(visitor.application_id or 0, permissions=PERMISSIONS)
        print(f"Invite Railbird to a server: {link}", flush=True)
        flags = visitor.application_flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


async def _run(config: settings.Settings, reads_messages: bool, stop: asyncio.Event) -> None:
    if not reads_messages:
        log.warning(NO_INTENT)
    async with Railbird(config, reads_messages) as bot:
        running = asyncio.create_task(bot.start(config.token.get_secret_value()))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        log.info("Stopping, once the replies in flight are out")
        await bot.wind_down()
        bot.desk.lanes.close()
        stopping.cancel()
        if running.done():
            running.result()
        running.cancel()
