"""Finding a command by name. Each module of `railbird.commands` is named after the command that it declares."""

from difflib import SequenceMatcher
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules

from railbird import commands
from railbird.declare import Command

GROUPS = ("Before the flop", "To showdown", "Tournaments", "Community")


def _declared_in(module: str) -> list[Command]:
    members = vars(import_module(f"{commands.__name__}.{module}")).values()
    return [member for member in members if isinstance(member, Command)]


@cache
def all_commands() -> tuple[Command, ...]:
    found = {declared for module in iter_modules(commands.__path__) for declared in _declared_in(module.name)}
    return tuple(sorted(found, key=lambda declared: (GROUPS.index(declared.group), declared.name)))


@cache
def _by_spelling() -> dict[str, Command]:
    return {name: declared for declared in all_commands() for name in (declared.name, *declared.aliases)}


def find(name: str) -> Command | None:
    # Loading only the module that was asked for keeps a one-shot answer quick.
    if (
        name.isascii()
        and name.isalpha()
        and not _by_spelling.cache_info().currsize
        and find_spec(f"{commands.__name__}.{name}")
    ):
        return next((declared for declared in _declared_in(name) if declared.name == name), None)
    return _by_spelling().get(name)


def _one_slip_apart(typed: str, name: str) -> bool:
    swaps = {name[:at] + name[at + 1] + name[at] + name[at + 2 :] for at in range(len(name) - 1)}
    edits = [
        max(i2 - i1, j2 - j1)
        for tag, i1, i2, j1, j2 in SequenceMatcher(None, typed, name).get_opcodes()
        if tag != "equal"
    ]
    return typed in swaps or sum(edits) <= 1 + (len(name) > 8)


def near_miss(typed: str) -> Command | None:
    """The command that was probably meant. Strict, since other bots share the prefix."""
    close = (declared for declared in all_commands() if 3 <= len(typed) <= 20 and _one_slip_apart(typed, declared.name))
    return next(close, None)
