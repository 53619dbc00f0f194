"""A command's options: each carries its grammar, and those that go together are declared once as a group."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, is_dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, get_args

import pyparsing as pp

from railbird_grammar.cleaning import require_size
from railbird_grammar.elements import Element, word
from railbird_grammar.errors import GrammarError
from railbird_grammar.reading import Slot, read


class Role(Enum):
    """What an option is in the situation, so that a follow-up can change it or take it to another command."""

    HERO = auto()
    VILLAIN = auto()
    EVERYONE = auto()  # the hero, then each villain
    BOARD = auto()
    DEAD = auto()
    SEAT = auto()
    PLAYERS = auto()
    STACK = auto()
    POT = auto()
    BET = auto()
    LINE = auto()  # of play, which a follow-up adds to
    VIEW = auto()  # what to show of the answer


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
    takes_prizes: bool = False  # which may be in the attached file
    verbatim: bool = False  # its value may start with punctuation, which is otherwise skipped
    raw: bool = False  # it takes the rest of the text as it was typed, whatever that is
    # For a raw option: its text with a follow-up's line added, or None if the line does not belong there.
    amend: Callable[[str, str], str | None] | None = None
    # For a raw option: its text with any other options that run into it moved to a first line of their own.
    set_apart: Callable[[str], str] = str
    role: Role | None = None
    stores: bool = False  # it keeps something for the asker, so the question is never sent to another machine
    personal: bool = False  # with it, the answer is for the asker alone
    chat_only: bool = False  # it says in other words what another option can

    @cached_property
    def chat_grammar(self) -> Element:
        """The option's grammar in a line of chat, with its keyword."""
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
    group: str = ""  # the command's own parameter that holds it, if it is in a group

    @property
    def option(self) -> str:
        """Its name as a slash option: without the underscore that keeps it clear of Python's own names."""
        return self.name.rstrip("_")

    @cached_property
    def chat_slot(self) -> Slot:
        """The option as the reader of a line of chat takes it."""
        arg = self.arg
        wanted = self.arg.grammar.name
        if arg.keyword and not arg.usage[0].isupper():
            wanted = f'"{arg.usage.split()[0]}" and {wanted}'
        return Slot(
            self.name,
            arg.chat_grammar,
            required=self.required,
            repeatable=arg.repeatable,
            wanted=wanted,
            verbatim=arg.verbatim,
        )

    @cached_property
    def _alone(self) -> tuple[Slot, Slot]:
        bare = Slot(self.name, self.arg.grammar, required=True, verbatim=self.arg.verbatim)
        return bare, replace(self.chat_slot, required=True)

    def read(self, words: str, filler: str = "") -> Any:
        """Its value from its own words: bare as in a slash option, or as they would be typed in chat."""
        if self.arg.raw:
            require_size(len(words.encode(errors="replace")))
            return words
        bare, as_in_chat = self._alone
        # Chat comes first, since only its words can say more than the value, as "50 to call" does.
        with suppress(GrammarError):
            return read([as_in_chat], words, filler=filler).values[self.name]
        return read([bare], words, filler=filler).values[self.name]


def parameters_of(function: Callable[..., object], group: str = "") -> Iterator[Parameter]:
    """A function's options: each `Annotated[type, Arg]`, and each field of an `OptionGroup`."""
    for name, parameter in inspect.signature(function).parameters.items():
        kind = parameter.annotation
        if isinstance(kind, type) and issubclass(kind, OptionGroup) and is_dataclass(kind):
            yield from parameters_of(kind, name)
        elif isinstance(arg := (None, *get_args(kind))[-1], Arg):
            yield Parameter(name, arg, parameter.default is parameter.empty, group)


class OptionGroup:
    """The base of a dataclass whose fields are options."""
