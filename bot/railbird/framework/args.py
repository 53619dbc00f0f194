"""A command's options: each carries its grammar, and those that go together are declared once as a group."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, is_dataclass
from functools import cached_property
from typing import get_args

import pyparsing as pp

from railbird_grammar.elements import Element, word
from railbird_grammar.reading import Slot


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
    group: str = ""  # the command's own parameter that holds it, if it is in a group

    @property
    def option(self) -> str:
        """Its name as a slash option: without the underscore that keeps it clear of Python's own names."""
        return self.name.rstrip("_")

    @cached_property
    def chat_slot(self) -> Slot:
        arg, wanted = self.arg, self.arg.grammar.name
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
    def slash_slot(self) -> Slot:
        # People also type an option as they would in chat: "on Kh9h4c".
        spellings = (self.arg.grammar | self.arg.chat_grammar).set_name(self.arg.grammar.name)
        return Slot(self.name, spellings, required=True, verbatim=self.arg.verbatim)


def parameters_of(function: Callable[..., object], group: str = "") -> Iterator[Parameter]:
    """Each `Annotated[type, Arg]`, and each field of an `OptionGroup`."""
    for name, parameter in inspect.signature(function).parameters.items():
        kind = parameter.annotation
        if isinstance(kind, type) and issubclass(kind, OptionGroup) and is_dataclass(kind):
            yield from parameters_of(kind, name)
        elif isinstance(arg := (None, *get_args(kind))[-1], Arg):
            yield Parameter(name, arg, parameter.default is parameter.empty, group)


class OptionGroup:
    """The base of a dataclass whose fields are options."""
