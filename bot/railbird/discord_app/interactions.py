"""Answering slash commands and buttons, which need a first response within three seconds."""

import asyncio
import time
from collections.abc import Coroutine, Mapping

import discord

from railbird import buttons
from railbird.asker import Asker
from railbird.declare import Command
from railbird.discord_app.delivery import can_post, persistently
from railbird.discord_app.desk import Desk, download, finish, refusing
from railbird.discord_app.examples import SLASH, chat_prefix
from railbird.discord_app.layout import Allowed, Layout
from railbird.question import Options
from railbird.refusal import Busy
from railbird_core.errors import PokerError

# An answer that is ready by now goes out in one request. A slower one shows "thinking" first.
PATIENCE = 0.8


def asker_of(interaction: discord.Interaction) -> Asker:
    # Installed by a user, the app can be in a server or a chat that the bot itself has not joined.
    joined = interaction.is_guild_integration() and interaction.guild_id
    rights = interaction.permissions
    can_host = can_post(interaction.channel, interaction.app_permissions) if joined else interaction.context.dm_channel
    return Asker(
        interaction.user.id,
        interaction.user.display_name,
        interaction.channel_id or 0,
        interaction.guild_id if joined else None,
        chat_prefix(interaction.client, interaction.guild_id) if can_host else SLASH,
        manager=rights.manage_guild or rights.administrator,
        moderator=rights.manage_messages,
        can_host=can_host,
    )


def _allowed(interaction: discord.Interaction) -> Allowed:
    return Allowed.by(interaction.app_permissions) if interaction.guild_id else Allowed()


async def run_command(
    desk: Desk,
    interaction: discord.Interaction,
    command: Command,
    options: Mapping[str, str],
    file: discord.Attachment | None,
) -> None:
    asker, allowed = asker_of(interaction), _allowed(interaction)

    async def work() -> Layout:
        _require_open(desk)
        return await desk.answer(Options(command, options, await download([file] if file else [])), asker, allowed)

    await _respond(desk, interaction, work(), private=command.private)


async def press_button(desk: Desk, interaction: discord.Interaction, action: str) -> None:
    asker, allowed, started = asker_of(interaction), _allowed(interaction), time.perf_counter()

    async def work() -> Layout:
        _require_open(desk)
        kind = action.partition(":")[0]  # the log must not show what anyone chose
        return await desk.lanes.storage.run(
            asker.user, lambda: finish(buttons.press(action, asker), f"button {kind}", started, allowed)
        )

    await _respond(desk, interaction, work(), private=True, in_place=buttons.replaces_its_message(action))


def _require_open(desk: Desk) -> None:
    if desk.closing:
        raise Busy("I'm restarting. Please try again in a moment")


async def _respond(
    desk: Desk,
    interaction: discord.Interaction,
    work: Coroutine[None, None, Layout],
    private: bool,
    in_place: bool = False,
) -> None:
    response, task = interaction.response, asyncio.create_task(work)
    ready, _ = await asyncio.wait([task], timeout=PATIENCE)
    if not ready:
        await persistently(lambda: response.defer(ephemeral=private, thinking=not in_place))
    try:
        layout = await task
    except PokerError as error:
        layout = refusing(error, asker_of(interaction), _allowed(interaction))
    message = None
    # A refusal must not wipe out the message whose button was pressed.
    if in_place and layout.reply.refuses:
        send = response.send_message if ready else interaction.followup.send
        await persistently(lambda: send(**layout.to_send(), ephemeral=True))
    elif not ready:
        message = (await persistently(lambda: interaction.edit_original_response(**layout.to_edit()))).id
    elif in_place:
        await persistently(lambda: response.edit_message(**layout.to_edit()))
    else:
        hidden = private or layout.reply.private
        message = (await persistently(lambda: response.send_message(**layout.to_send(), ephemeral=hidden))).message_id
    await desk.delivered(layout, message)
