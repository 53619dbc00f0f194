"""A command is declared once, as a typed function. Chat parsing, slash options, help and the docs derive from it."""

import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pkgutil import resolve_name
from typing import Any

from railbird.framework.args import Parameter, Role, parameters_of
from railbird.framework.button import ButtonHandler
from railbird.framework.cost import Cost
from railbird.framework.document import Document
from railbird.replies.reply import Reply
from railbird_grammar.cleaning import MOST_BYTES
from railbird_grammar.errors import GrammarError
from railbird_grammar.reading import Filled, Slot, read

Arguments = Mapping[str, Any]
Run = Callable[..., Reply | Awaitable[Reply]]

LONGEST_OPTIONS = 1000


class Subject(StrEnum):
    """The headings of `help` and the docs, in order."""

    PREFLOP = "Before the flop"
    SHOWDOWN = "To showdown"
    DECISIONS = "Decisions after the flop"
    STRATEGY = "Strategy"
    TOURNAMENTS = "Tournaments"
    COMMUNITY = "Community"


@dataclass(frozen=True, eq=False, kw_only=True)
class Command:
    run: Run
    subject: Subject
    examples: tuple[str, ...]
    aliases: tuple[str, ...]
    cost: Cost | Callable[[Arguments], Cost]
    private: bool
    personal: bool
    shares_name: bool
    cousins: tuple[str, ...]
    buttons: Sequence[ButtonHandler]
    order: str
    most_bytes: int
    filler: str

    def __reduce__(self) -> tuple[object, ...]:
        return resolve_name, (f"{self.run.__module__}:{self.run.__name__}",)

    @property
    def name(self) -> str:
        return self.examples[0].split()[0]

    @property
    def summary(self) -> str:
        return (inspect.getdoc(self.run) or "").partition("\n")[0]

    @property
    def details(self) -> str:
        return " ".join((inspect.getdoc(self.run) or "").partition("\n")[2].split())

    @cached_property
    def parameters(self) -> tuple[Parameter, ...]:
        declared = {part.option: part for part in parameters_of(self.run)}
        return tuple(declared[option] for option in dict.fromkeys((*self.order.split(), *declared)) if option != "file")

    @property
    def file_place(self) -> int:
        """Where the attachment comes among the slash options."""
        order = self.order.split()
        return order.index("file") if "file" in order else len(self.slash_parameters)

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        return tuple(part.chat_slot for part in self.parameters if not part.arg.raw)

    @property
    def slash_parameters(self) -> list[Parameter]:
        return [part for part in self.parameters if not part.arg.chat_only]

    def read(self, text: str, start: int = 0) -> Filled:
        """A raw option has all that follows the others, which are on the first line or not there."""
        if not (raw := next((part for part in self.parameters if part.arg.raw), None)):
            return read(self.slots, text, start, self.filler)
        rest = raw.arg.set_apart(text[start:])
        first_line = rest[:LONGEST_OPTIONS].partition("\n")[0]
        values = dict[str, Any]()
        words = dict[str, str]()
        with suppress(GrammarError):
            values, words = read(self.slots, first_line, 0, self.filler)
            rest = rest[len(first_line) :]
        own = {raw.name: raw.read(rest.strip())} if rest.strip() else {}
        return Filled(values | own, words | own)

    def is_personal(self, options: Arguments) -> bool:
        """Whether the answer to these options is for the asker alone."""
        return self.personal or any(part.arg.personal and part.name in options for part in self.parameters)

    def playing(self, role: Role) -> Parameter | None:
        return next((part for part in self.parameters if part.arg.role is role), None)

    @property
    def takes_range(self) -> bool:
        return any(part.arg.takes_range for part in self.parameters)

    @property
    def takes_prizes(self) -> bool:
        return any(part.arg.takes_prizes for part in self.parameters)

    @property
    def takes_document(self) -> bool:
        return self.run.__annotations__.get("document") == Document | None

    @property
    def takes_file(self) -> bool:
        return self.takes_range or self.takes_document or self.takes_prizes

    @property
    def usage(self) -> str:
        parts = (part.arg.usage if part.required else f"[{part.arg.usage}]" for part in self.slash_parameters)
        return " ".join((self.name, *parts))

    def arguments(self, options: Arguments) -> Arguments:
        """What `run` takes, given the value of each option."""
        arguments = {
            part.name: options[part.name] for part in self.parameters if part.name in options and not part.group
        }
        for group in {part.group for part in self.parameters} - {""}:
            members = (part.name for part in self.parameters if part.group == group and part.name in options)
            arguments[group] = self.run.__annotations__[group](**{name: options[name] for name in members})
        return arguments


def command(
    subject: Subject,
    *examples: str,
    aliases: tuple[str, ...] = (),
    cost: Cost | Callable[[Arguments], Cost] = Cost.LOOK_UP,
    private: bool = False,
    personal: bool = False,
    shares_name: bool = False,
    cousins: tuple[str, ...] = (),
    buttons: Sequence[ButtonHandler] = (),
    order: str = "",
    most_bytes: int = MOST_BYTES,
    filler: str = "",
) -> Callable[[Run], Command]:
    """Declare a command. The docstring is its help, and the first example says its name.

    Beside its options, the function can ask by name for `context`, `catalogue` and `document`. One that both
    calculates and stores is `async`, has no cost of its own, and hands each step to `context.runner`.

    A private command's slash replies are for the asker alone. A personal one is never answered in public: in a
    channel's chat, it gives a button. One that `shares_name` with other bots is ignored there unless it can be read.

    Cousins are the commands that people mistake for it:
    one that can read a refused question is suggested. `order` names the first slash options, `file` among them, where
    they are not in the function's order. `most_bytes` limits an attached file. `filler` is a pattern of words
    that mean nothing to this command, though they would to another.
    """
    return lambda run: Command(
        run=run,
        subject=subject,
        examples=examples,
        aliases=aliases,
        cost=cost,
        private=private or personal,
        personal=personal,
        shares_name=shares_name,
        cousins=cousins,
        buttons=buttons,
        order=order,
        most_bytes=most_bytes,
        filler=filler,
    )
