"""A command is declared once, as a typed function. Chat parsing, slash options, help and the docs derive from it."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_args

import pyparsing as pp

from railbird.reply import Reply
from railbird_grammar.elements import Element, word
from railbird_grammar.reading import Slot

Arguments = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Arg:
    """`grammar` reads the value alone, as in a slash option. In chat the value follows `keyword`, if there is one."""

    grammar: Element
    usage: str
    help: str
    keyword: str = ""
    keyword_optional: bool = False
    in_chat: Element | None = None  # where chat needs a stricter grammar: "3p" for a slash option's "3"
    suggestions: tuple[str, ...] = ()
    repeatable: bool = False
    takes_range: bool = False
    names_range: bool = False
    verbatim: bool = False  # its value may start with punctuation, which is otherwise skipped

    @cached_property
    def chat_grammar(self) -> Element:
        if not self.keyword:
            return self.in_chat or self.grammar
        keyed = word(self.keyword) + pp.Opt(pp.Regex("[=:]")).suppress() - self.grammar
        if self.keyword_optional:
            return (keyed | (self.in_chat or self.grammar)).set_name(self.grammar.name)
        return keyed.set_name(f'"{self.usage.split()[0]}" and {self.grammar.name}')


@dataclass(frozen=True)
class Parameter:
    name: str
    arg: Arg
    required: bool

    @property
    def option(self) -> str:
        """Its name as a slash option: without the underscore that keeps it clear of Python's own names."""
        return self.name.rstrip("_")


@dataclass(frozen=True, eq=False)
class Command:
    name: str
    run: Callable[..., Reply]
    group: str
    examples: tuple[str, ...]
    aliases: tuple[str, ...]
    is_heavy: Callable[[Arguments], bool]
    stores: bool
    private: bool
    cousins: tuple[str, ...]

    @property
    def summary(self) -> str:
        return (inspect.getdoc(self.run) or "").partition("\n")[0]

    @property
    def details(self) -> str:
        return " ".join((inspect.getdoc(self.run) or "").partition("\n")[2].split())

    @property
    def takes_asker(self) -> bool:
        return "asker" in self.run.__annotations__

    @cached_property
    def parameters(self) -> tuple[Parameter, ...]:
        return tuple(
            Parameter(name, get_args(parameter.annotation)[1], parameter.default is parameter.empty)
            for name, parameter in inspect.signature(self.run).parameters.items()
            if name != "asker"
        )

    @property
    def takes_range(self) -> bool:
        return any(parameter.arg.takes_range for parameter in self.parameters)

    @property
    def usage(self) -> str:
        parts = (part.arg.usage if part.required else f"[{part.arg.usage}]" for part in self.parameters)
        return " ".join((self.name, *parts))

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        slots = []
        for part in self.parameters:
            arg = part.arg
            lead = f'"{arg.usage.split()[0]}" and ' if arg.keyword and not arg.usage[0].isupper() else ""
            slots.append(
                Slot(part.name, arg.chat_grammar, part.required, arg.repeatable, lead + arg.grammar.name, arg.verbatim)
            )
        return tuple(slots)


def command(
    group: str,
    *examples: str,
    aliases: tuple[str, ...] = (),
    heavy: bool | Callable[[Arguments], bool] = False,
    stores: bool = False,
    private: bool = False,
    cousins: tuple[str, ...] = (),
) -> Callable[[Callable[..., Reply]], Command]:
    """Declare a command. The docstring is its help, and the first example says its name.

    A heavy question can take more than a few hundredths of a second, and one that stores can wait on the database.
    Each queues apart from the look-ups. A private command's slash replies are for the asker alone. Cousins are
    the commands that people mistake for it: one that can read a refused question is suggested.
    """
    is_heavy = heavy if callable(heavy) else lambda arguments: heavy
    return lambda run: Command(
        examples[0].split()[0], run, group, examples, aliases, is_heavy, stores, private, cousins
    )
