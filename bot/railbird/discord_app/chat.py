"""Commands in ordinary messages: after the prefix, after a mention, or in a DM."""

import asyncio
import logging
import re
import secrets
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

import discord

from railbird.asker import Asker
from railbird.discord_app.delivery import can_post, permissions_in, persistently
from railbird.discord_app.desk import Desk, download, refusing
from railbird.discord_app.examples import chat_prefix
from railbird.discord_app.layout import Allowed, Layout, lay_out
from railbird.question import Typed, UnknownCommand
from railbird.storage import prefixes
from railbird_core.errors import PokerError
from railbird_grammar.cleaning import decode_text

log = logging.getLogger("railbird")

MOST_REMEMBERED = 2000
EDITS_WITHIN = timedelta(hours=1)
LONG_PASTE = "message.txt"  # what Discord makes of a message that is too long


@dataclass(frozen=True)
class Sent:
    message: int
    has_buttons: bool


class Chat:
    def __init__(self, client: discord.Client, desk: Desk) -> None:
        self.client, self.desk = client, desk
        # By question: a hash of its text, and its answer.
        self.answered: dict[int, tuple[int, asyncio.Task[Sent | None]]] = {}

    def hear(self, message: discord.Message, edited: bool = False) -> None:
        if message.author.bot or self.desk.closing:
            return
        question = self._question(message, message.content)
        if not question and not _is_paste(message):
            return
        text, earlier = self.answered.get(message.id, (None, None))
        # Discord also reports an edit when a link unfurls, or a message is pinned.
        if text == hash(message.content) or (edited and not earlier and not _is_fresh_edit(message)):
            return
        self.answered[message.id] = hash(message.content), self.desk.take_on(self._respond(message, question, earlier))
        if len(self.answered) > MOST_REMEMBERED:
            del self.answered[next(iter(self.answered))]

    def _question(self, message: discord.Message, text: str) -> Typed | None:
        """None if it is not for us."""
        guild, prefix = message.guild, prefixes.of(message.guild.id if message.guild else None)
        ours = "|".join(str(one.id) for one in (self.client.user, guild and guild.self_role) if one)
        start = re.match(rf"\s*(<@[!&]?(?:{ours})>[\s,:]*)?({re.escape(prefix)})?", text, re.IGNORECASE)
        assert start  # every part of the pattern is optional
        question = Typed(text[start.end(1) :] if start[1] else text, None, start.end() - max(start.end(1), 0))
        if start[1] or (not guild and text.strip()):
            return question if question.text.strip() else Typed("help")
        if not start[2] or not text[start.end() :].lstrip()[:1].isalpha():
            return None
        try:
            question.command()
        except UnknownCommand as unknown:
            return question if unknown.meant else None
        return question

    async def _with_file(self, message: discord.Message, question: Typed | None) -> Typed | None:
        files = [
            one for one in message.attachments if not (one.content_type or "").startswith(("image", "video", "audio"))
        ]
        if not question:
            try:
                return self._question(message, decode_text(await download(files) or b""))
            except PokerError:
                if message.guild:  # it may well be for someone else
                    return None
                raise
        try:
            return replace(question, file=await download(files)) if question.command().takes_range else question
        except UnknownCommand:
            return question

    async def _respond(
        self, message: discord.Message, question: Typed | None, earlier: asyncio.Task[Sent | None] | None
    ) -> Sent | None:
        sent, permissions = await earlier if earlier else None, permissions_in(message.channel)
        if sent and sent.has_buttons:  # a quiz is not for rewriting
            return sent
        if not can_post(message.channel, permissions):
            log.warning(
                "I can't answer in channel %s. Give me Send Messages (or Send Messages in Threads) there",
                message.channel.id,
            )
            return None
        asker, allowed = _asker(self.client, message), Allowed.by(permissions)
        try:
            if not (question := await self._with_file(message, question)):
                return None
            layout = await self.desk.answer(question, asker, allowed)
        except PokerError as error:
            layout = refusing(error, asker, allowed)
        answer = (sent and await _rewrite(message, sent, layout)) or await _send(message, layout, permissions)
        await self.desk.delivered(layout, answer)
        return Sent(answer, bool(layout.reply.buttons))


def _is_paste(message: discord.Message) -> bool:
    return not message.content and [one.filename for one in message.attachments] == [LONG_PASTE]


def _is_fresh_edit(message: discord.Message) -> bool:
    now = discord.utils.utcnow()
    return bool(
        message.edited_at and now - message.edited_at < timedelta(minutes=1) and now - message.created_at < EDITS_WITHIN
    )


def _asker(client: discord.Client, message: discord.Message) -> Asker:
    author, guild = message.author, message.guild.id if message.guild else None
    rights = (
        permissions_in(message.channel, author) if isinstance(author, discord.Member) else discord.Permissions.none()
    )
    return Asker(
        author.id,
        author.display_name,
        message.channel.id,
        guild,
        chat_prefix(client, guild),
        manager=rights.manage_guild,
        moderator=rights.manage_messages,
        can_host=True,
        can_whisper=not guild,
    )


async def _rewrite(question: discord.Message, sent: Sent, layout: Layout) -> int | None:
    answer = discord.PartialMessage(channel=question.channel, id=sent.message)
    try:
        await persistently(lambda: answer.edit(**layout.to_edit()))
    except discord.NotFound:
        return None
    return sent.message


async def _send(question: discord.Message, layout: Layout, permissions: discord.Permissions) -> int:
    nonce = secrets.randbits(62)  # Discord posts one message for a nonce, however often it is retried
    quoting: dict[str, Any] = (
        {"reference": question.to_reference(fail_if_not_exists=False)} if permissions.read_message_history else {}
    )
    try:
        sent: discord.Message = await persistently(
            lambda: question.channel.send(**layout.to_send(), **quoting, nonce=nonce)
        )
    except discord.Forbidden:  # a permission has gone since we last heard
        bare = lay_out(layout.reply, Allowed(embeds=False, files=False))
        sent = await persistently(lambda: question.channel.send(**bare.to_send(), nonce=nonce))
    return sent.id
