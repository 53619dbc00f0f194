"""Slash commands, derived from the declarations."""

import asyncio
import inspect
import logging
import re
from typing import Any

import discord
from discord import app_commands

from railbird.catalogue import all_commands
from railbird.declare import Command, Parameter
from railbird.discord_app.desk import Desk
from railbird.discord_app.interactions import asker_of, run_command
from railbird.refusal import Unavailable
from railbird.storage import saved
from railbird.wording import shortened

log = logging.getLogger("railbird")

DESCRIPTION, CHOICES, CHOICE = 100, 25, 100
FILE_HELP = "A text file with a long range. Write $file in the option where it goes"
LOOK_UP_SECONDS = 1.5


def build_tree(client: discord.Client, desk: Desk) -> app_commands.CommandTree:
    tree = app_commands.CommandTree(
        client,
        allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
    )
    for command in all_commands():
        tree.add_command(_slash_command(command, desk))
    return tree


def _slash_command(command: Command, desk: Desk) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: discord.Interaction, **given: Any) -> None:
        file = given.pop("file", None)
        options = {name: str(value) for name, value in given.items() if value is not None}
        desk.take_on(run_command(desk, interaction, command, options, file))

    def option(name: str, kind: object, required: bool) -> inspect.Parameter:
        default = inspect.Parameter.empty if required else None
        return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, annotation=kind, default=default)

    options = [option(part.name, str, part.required) for part in command.parameters]
    helps = {part.name: shortened(part.arg.help.replace("`", ""), DESCRIPTION) for part in command.parameters}
    if command.takes_range:
        options.append(option("file", discord.Attachment, required=False))
        helps["file"] = FILE_HELP
    first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    callback.__signature__ = inspect.Signature([first, *options])  # type: ignore[attr-defined]
    app_commands.describe(**helps)(callback)
    app_commands.rename(**{part.name: part.option for part in command.parameters})(callback)
    slash: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=command.name, description=shortened(command.summary, DESCRIPTION), callback=callback
    )
    for part in command.parameters:
        if part.arg.suggestions or part.arg.takes_range or part.arg.names_range:
            slash.autocomplete(part.name)(_completer(part, desk))
    return slash


def _completer(part: Parameter, desk: Desk) -> Any:
    async def complete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        offers = [offer for offer in part.arg.suggestions if offer.lower().startswith(typed.lower())]
        naming = (
            re.search(r"\$(\w*)$|^$", typed)
            if part.arg.takes_range
            else part.arg.names_range and re.match(r"\$?(.*)", typed)
        )
        if naming:
            names = [
                name for name in await _saved_names(interaction, desk) if name.startswith((naming[1] or "").lower())
            ]
            offers[:0] = [f"{typed[: naming.start()]}{'$' * part.arg.takes_range}{name}" for name in names]
        # Enter picks the first choice, which must not replace a whole answer with a longer one.
        if typed.strip() and not naming:
            offers.insert(0, typed)
        return [
            app_commands.Choice(name=offer, value=offer) for offer in dict.fromkeys(offers) if len(offer) <= CHOICE
        ][:CHOICES]

    return complete


async def _saved_names(interaction: discord.Interaction, desk: Desk) -> list[str]:
    asker = asker_of(interaction)

    async def look_up() -> list[str]:
        try:
            return await desk.lanes.storage.run(asker.user, saved.names, asker)
        except Unavailable:
            return []

    ready, _ = await asyncio.wait([desk.take_on(look_up())], timeout=LOOK_UP_SECONDS)
    return next((task.result() or [] for task in ready), [])


def _outline(command: app_commands.Command[Any, ..., Any] | app_commands.AppCommand) -> object:
    options = command.options if isinstance(command, app_commands.AppCommand) else command.parameters
    described = [
        (
            getattr(one, "display_name", one.name),
            one.description,
            one.type,
            getattr(one, "required", 0),
            getattr(one, "autocomplete", 0),
        )
        for one in options
    ]
    return command.description, sorted(described, key=str)


async def sync_if_changed(tree: app_commands.CommandTree) -> None:
    ours = {one.name: _outline(one) for one in tree.get_commands() if isinstance(one, app_commands.Command)}
    try:
        if ours != {one.name: _outline(one) for one in await tree.fetch_commands()}:
            await tree.sync()
            log.info("Slash commands are updated")
    except discord.HTTPException as error:
        log.warning("Slash commands could not be updated, and will be tried at the next start: %s", error)
