"""What a user sent, and reading it. Nothing here looks outside the request."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from railbird.dispatch.catalogue import CATALOGUE
from railbird.framework.command import Command
from railbird.framework.document import Document
from railbird_core.errors import PokerError
from railbird_grammar.cleaning import clean
from railbird_grammar.elements import excerpt
from railbird_grammar.errors import GrammarError
from railbird_grammar.reading import Filled, read

FILE = "$file"
_NAME = re.compile(r"[\s\ufeff\u200b]*[!/]?\s*((?i:pot odds)|[a-zA-Z]*)(:(?=\s))?")
# Words that a range must follow, and words that must follow one.
_AWAITS_RANGE = re.compile(r"\b(vs\.?|from|and|except)\s*$", re.IGNORECASE)
_FOLLOWS_RANGE = re.compile(r"\s*(!|(times|x ?\d+|from|and|except)\b)", re.IGNORECASE)


class UnknownCommand(GrammarError):
    def __init__(self, text: str, position: int) -> None:
        typed = (text[position:].split() or [""])[0]
        self.meant = CATALOGUE.near_miss(re.split("[^a-z]", typed.lower())[0])
        message = f'There is no command "{excerpt(typed)}"' if typed else "Expected a command"
        super().__init__(f"{message}. Did you mean {self.meant.name}?" if self.meant else message, text, position)


@dataclass(frozen=True)
class Typed:
    """A line of chat."""

    text: str
    file: Document | None = None
    start: int = 0  # where the command begins, after a prefix or a mention

    def _name(self) -> re.Match[str]:
        name = _NAME.match(self.text, self.start)
        assert name  # every part of the pattern is optional
        return name

    def command(self) -> Command:
        name = self._name()
        runs_on = self.text[name.end() : name.end() + 1].isdigit()
        if runs_on or not (found := CATALOGUE.find(name[1].lower().replace(" ", ""))):
            raise UnknownCommand(self.text, name.start(1))
        return found

    def reworded(self, command: Command) -> str:
        """The question as a cousin of its command would take it, if one would."""
        rest = self.text[self._name().end() :].strip()
        for cousin in filter(None, map(CATALOGUE.find, command.cousins if 0 < len(rest) <= 100 else ())):
            with suppress(PokerError):
                read(cousin.slots, rest)
                return f"{cousin.name} {rest}"
        return ""

    def options(self, command: Command) -> Filled:
        text, start = self.text, self._name().end()
        if not _holds_range(self.file, command) or FILE in text.lower():
            return read(command.slots, text, start)
        if self.file and not text[start:].strip():  # the file is the rest of the line
            return read(command.slots, f"{text.rstrip()} {self.file.text}", start)
        if _AWAITS_RANGE.search(clean(text)):
            return read(command.slots, f"{text} {FILE}", start)
        if _FOLLOWS_RANGE.match(text, start):
            return read(command.slots, f"{text[:start]} {FILE}{text[start:]}", start)
        return _with_file_in_open_place(command, text, start)


def _holds_range(file: Document | None, command: Command) -> bool:
    return bool(file) and command.takes_range and not command.takes_document


def _with_file_in_open_place(command: Command, text: str, start: int) -> Filled:
    """An attached range goes to the first option that takes one and has none, or else joins a list of them."""
    places = [part for part in command.parameters if part.arg.takes_range]
    names = {part.name for part in places}
    values, words = read(
        [replace(one, required=False) if one.name in names else one for one in command.slots], text, start
    )
    open_places = [part for part in places if part.name not in values] or [one for one in places if one.arg.repeatable]
    if not open_places or any(part.required for part in open_places[1:]):
        raise PokerError(f"I can't tell where the attached range goes. Write {FILE} in its place")
    name = open_places[0].name
    attached = read([open_places[0].slash_slot], FILE).values[name]
    if name in values:
        return Filled(values | {name: values[name] + attached}, words | {name: f"{words[name]} vs {FILE}"})
    return Filled(values | {name: attached}, words | {name: FILE})


@dataclass(frozen=True)
class Options:
    """A slash command: each option's text by parameter name."""

    declared: Command
    given: Mapping[str, str]
    file: Document | None = None

    @property
    def text(self) -> str:
        return " ".join([f"/{self.declared.name}", *(f"{name}:{value}" for name, value in self.given.items())])

    def command(self) -> Command:
        return self.declared

    def reworded(self, command: Command) -> str:
        return ""

    def options(self, command: Command) -> Filled:
        if _holds_range(self.file, command) and FILE not in self.text.lower():
            raise PokerError(f"Write {FILE} in the option where the attached range goes")
        slots = [part.slash_slot for part in command.parameters if part.name in self.given]
        try:
            values = {slot.name: read([slot], self.given[slot.name]).values[slot.name] for slot in slots}
        except GrammarError:
            # A whole line of chat, pasted into one option.
            with suppress(GrammarError):
                if len(self.given) == 1:
                    return read(command.slots, "".join(self.given.values()))
            raise
        return Filled(values, dict(self.given))


Request = Typed | Options
