"""Which messages are meant for the bot, and what they ask."""

import re
from dataclasses import replace

import discord

from railbird.discord_app.attachments import download, may_be_text
from railbird.dispatch.requests import Typed, UnknownCommand
from railbird.errors import Unavailable
from railbird.framework.command import Subject
from railbird.settings import PREFIX
from railbird.storage import prefixes
from railbird_core.errors import PokerError

LONG_PASTE = "message.txt"  # what Discord makes of a message that is too long
# In other kinds of message, Discord itself fills the content: with a new thread's name, for one.
TYPED_BY_USER = (discord.MessageType.default, discord.MessageType.reply)


def may_be_for_us(client: discord.Client, message: discord.Message) -> bool:
    if message.author.bot or message.type not in TYPED_BY_USER:
        return False
    is_paste = not message.content and [one.filename for one in message.attachments] == [LONG_PASTE]
    return not message.guild or is_paste or bool(_addressed(client, message.guild, message.content))


async def request_in(client: discord.Client, message: discord.Message) -> Typed | None:
    """None if it turns out to be for someone else."""
    forwarded = message.message_snapshots
    text = message.content or next((one.content for one in forwarded), "")
    attached = [*message.attachments, *(file for one in forwarded for file in one.attachments)]
    files, request = list(filter(may_be_text, attached)), _addressed(client, message.guild, text)
    if request and request.text.strip():
        try:
            command = request.command()
        except UnknownCommand:
            return request
        return replace(request, file=await download(files, command.most_bytes)) if command.takes_file else request
    if not request:  # a long paste in a server, which may well be for another bot
        try:
            pasted = await download(files)
            return _addressed(client, message.guild, pasted.text) if pasted else None
        except PokerError:
            return None
    if file := await download(files):
        # A file alone holds a command, or else a range.
        request = Typed(file.text)
        return request if _names_command(request) else Typed("range", file)
    if attached:
        raise Unavailable(
            "I read text, and can't see into pictures or recordings. Type the hand, or attach a text file"
        )
    return Typed("help")


def _addressed(client: discord.Client, guild: discord.Guild | None, text: str) -> Typed | None:
    prefix = prefixes.of(guild.id if guild else None)
    ours = "|".join(str(one.id) for one in (client.user, guild and guild.self_role) if one)
    start = re.match(rf"\s*(<@[!&]?(?:{ours})>[\s,:]*)?({re.escape(prefix)})?", text, re.IGNORECASE)
    assert start  # every part of the pattern is optional
    request = Typed(text[start.end(1) :] if start[1] else text, None, start.end() - max(start.end(1), 0))
    if start[1] or not guild:
        return request
    if not start[2]:
        return None if prefixes.loaded.is_set() else _under_any_prefix(text)
    if not text[start.end() :].lstrip()[:1].isalpha():
        return None
    return request if _names_command(request, or_nearly=True) else None


def _under_any_prefix(text: str) -> Typed | None:
    """The database has this server's prefix. While it can't be read, the calculator answers to any."""
    if not (prefix := re.match(rf"\s*{PREFIX}(?=[a-zA-Z])", text)):
        return None
    request = Typed(text, None, prefix.end())
    return request if _names_command(request) and request.command().subject is not Subject.COMMUNITY else None


def _names_command(request: Typed, or_nearly: bool = False) -> bool:
    try:
        request.command()
    except UnknownCommand as unknown:
        return or_nearly and bool(unknown.meant)
    return True
