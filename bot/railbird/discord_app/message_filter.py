"""Which messages are meant for the bot, and what they ask."""

import re
from dataclasses import replace

import discord

from railbird.discord_app.attachments import download, may_be_text
from railbird.discord_app.layout import BUTTON_MARK
from railbird.dispatch.command_finder import UnknownCommand
from railbird.dispatch.follow_ups import may_follow_up
from railbird.dispatch.requests import FILE, Typed
from railbird.errors import Unavailable
from railbird.framework.command import Subject
from railbird.settings import PREFIX
from railbird.storage import prefixes
from railbird_core.errors import PokerError
from railbird_grammar.cleaning import MOST_BYTES
from railbird_grammar.histories.archives import MOST_HISTORY_BYTES
from railbird_grammar.histories.reading import starts_a_history

_ASKS_FOR_REVIEW = r"(?i)^\s*(?:<@[!&]?\d+>\s*)?\S{0,5}?review\b"
_OF_POKER = re.compile(r"(?i)\b(?:btn|utg|sb|\d+ ?bb|bb|[34]-?bet|flop|preflop|solver|\d+ hands|vs reg)\b")
LONG_PASTE = "message.txt"  # what Discord makes of a message that is too long
# In other kinds of message, Discord itself fills the content: with a new thread's name, for one.
TYPED_BY_USER = (discord.MessageType.default, discord.MessageType.reply)


def may_be_for_us(client: discord.Client, message: discord.Message) -> bool:
    if message.author.bot or message.type not in TYPED_BY_USER:
        return False
    is_paste = not message.content and [one.filename for one in message.attachments] == [LONG_PASTE]
    if not message.guild or is_paste or (message.content and replied_to(client, message)):
        return True
    return bool(_addressed(client, message.guild, message.content))


def replied_to(client: discord.Client, message: discord.Message) -> discord.Message | None:
    """The bot's own message that this one is a reply to."""
    other = message.reference and message.reference.resolved
    return other if isinstance(other, discord.Message) and other.author == client.user else None


def is_plainly_for_us(client: discord.Client, message: discord.Message) -> bool:
    """Whether the message deserves an answer even if it is neither a command nor a follow-up."""
    return not message.guild or bool(_start(client, message.guild, message.content)[1])


def actions_of(message: discord.Message) -> list[str]:
    buttons = (button for row in message.components for button in getattr(row, "children", ()))
    return [one.custom_id.removeprefix(BUTTON_MARK) for one in buttons if one.custom_id]


async def request_in(client: discord.Client, message: discord.Message) -> Typed | None:
    """The request in a message, or None if it turns out to be for someone else."""
    forwarded = message.message_snapshots
    text = message.content or next((one.content for one in forwarded), "")
    attached = [*message.attachments, *(file for one in forwarded for file in one.attachments)]
    files = list(filter(may_be_text, attached))
    request = _addressed(client, message.guild, text)
    if not request and text and replied_to(client, message):
        request = Typed(text)
    if request and request.text.strip():
        try:
            command = request.command()
        except UnknownCommand:
            if files and request.text[request.start :].lower().split()[:1] == ["keep"]:
                return Typed(f"review {request.text[request.start :]}", await download(files, MOST_HISTORY_BYTES))
            return replace(request, file=await download(files)) if FILE in request.text.lower() else request
        if command.takes_document and not files and (quoted := _quoted(client, message)):
            return await about(request, quoted)
        return replace(request, file=await download(files, command.most_bytes)) if command.takes_file else request
    if not request:  # a long paste in a server, which may well be for another bot
        try:
            pasted = await download(files)
            return _addressed(client, message.guild, pasted.text) if pasted else None
        except PokerError:
            return None
    if file := await download(files, MOST_HISTORY_BYTES):
        # A file alone holds hands or a command, or else a range.
        if len(file.data) > MOST_BYTES or file.data.startswith(b"PK") or starts_a_history(file.text):
            return Typed("review", file)
        request = Typed(file.text)
        return request if names_command(request) else Typed("range", file)
    if attached:
        raise Unavailable(
            "I read text, and can't see into pictures or recordings. Type the hand, or attach a text file"
        )
    return Typed("help")


def _quoted(client: discord.Client, message: discord.Message) -> discord.Message | None:
    """Someone's message, not the bot's, that this one is a reply to."""
    other = message.reference and message.reference.resolved
    return other if isinstance(other, discord.Message) and other.author != client.user else None


async def about(request: Typed, message: discord.Message) -> Typed:
    """The request, with the hand that is in another message."""
    forwarded = message.message_snapshots
    attached = [*message.attachments, *(file for one in forwarded for file in one.attachments)]
    if file := await download(list(filter(may_be_text, attached)), MOST_HISTORY_BYTES):
        return replace(request, file=file)
    if not (text := message.content or next((one.content for one in forwarded), "")):
        raise Unavailable(
            "I can't see any text in that message. If it has some, open its menu and pick Apps, then Review this hand"
        )
    return replace(request, text=f"{request.text}\n{re.sub(_ASKS_FOR_REVIEW, '', text)}")


def _start(client: discord.Client, guild: discord.Guild | None, text: str) -> re.Match[str]:
    """Its groups are a mention of the bot, and the prefix."""
    prefix = prefixes.of(guild.id if guild else None)
    ours = "|".join(str(one.id) for one in (client.user, guild and guild.self_role) if one)
    start = re.match(rf"\s*(<@[!&]?(?:{ours})>[\s,:]*)?({re.escape(prefix)})?", text, re.IGNORECASE)
    assert start  # every part of the pattern is optional
    return start


def _addressed(client: discord.Client, guild: discord.Guild | None, text: str) -> Typed | None:
    start = _start(client, guild, text)
    request = Typed(text[start.end(1) :] if start[1] else text, None, start.end() - max(start.end(1), 0))
    if start[1] or not guild:
        return request
    if not start[2]:
        return None if prefixes.loaded.is_set() else _under_any_prefix(text)
    if not text[start.end() :].lstrip()[:1].isalnum():
        return None
    return request if names_command(request, or_nearly=True) or may_follow_up(request) else None


def _under_any_prefix(text: str) -> Typed | None:
    """The database has this server's prefix. While it can't be read, the calculator answers to any."""
    if not (prefix := re.match(rf"\s*{PREFIX}(?=[a-zA-Z])", text)):
        return None
    request = Typed(text, None, prefix.end())
    return request if names_command(request) and request.command().subject is not Subject.COMMUNITY else None


def names_command(request: Typed, or_nearly: bool = False) -> bool:
    """Music bots have `play` too, so such a name counts only if the rest can be read, or has a word of poker."""
    try:
        command = request.command()
        if command.shares_name and not _OF_POKER.search(request.text):
            request.options(command)
    except UnknownCommand as unknown:
        return or_nearly and bool(unknown.meant) and not (unknown.meant and unknown.meant.shares_name)
    except PokerError:
        return False
    return True
