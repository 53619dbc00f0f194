"""From what a user sent to a command with its arguments."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache

from railbird.catalogue import find, near_miss
from railbird.declare import Arguments, Command, Parameter
from railbird_core.errors import PokerError
from railbird_core.ranges import Range
from railbird_grammar.cleaning import clean, decode_text, require_size
from railbird_grammar.elements import excerpt
from railbird_grammar.errors import GrammarError
from railbird_grammar.parts import saved_ranges
from railbird_grammar.ranges import parse_range
from railbird_grammar.reading import Slot, read

FILE = "$file"
_NAME = re.compile(r"[\s\ufeff\u200b]*[!/]?\s*((?i:pot odds)|[a-zA-Z]*)(:(?=\s))?")

SavedRanges = Callable[[str], Range]


class UnknownCommand(GrammarError):
    def __init__(self, text: str, position: int) -> None:
        typed = (text[position:].split() or [""])[0]
        self.meant = near_miss(re.split("[^a-z]", typed.lower())[0])
        message = f'There is no command "{excerpt(typed)}"' if typed else "Expected a command"
        super().__init__(f"{message}. Did you mean {self.meant.name}?" if self.meant else message, text, position)


@dataclass(frozen=True)
class Typed:
    """A line of chat, with the bytes of an attached text file."""

    text: str
    file: bytes | None = None
    start: int = 0  # where the command begins, after a prefix or a mention

    @property
    def size(self) -> int:
        return len(self.text) + len(self.file or b"")

    def _name(self) -> re.Match[str]:
        name = _NAME.match(self.text, self.start)
        assert name  # every part of the pattern is optional
        return name

    def command(self) -> Command:
        name = self._name()
        found = find(name[1].lower().replace(" ", "")) if not self.text[name.end() : name.end() + 1].isdigit() else None
        if not found:
            raise UnknownCommand(self.text, name.start(1))
        return found

    def reworded(self, command: Command) -> str:
        """The question as a cousin of its command would take it, if one would."""
        rest = self.text[self._name().end() :].strip()
        for cousin in filter(None, map(find, command.cousins if 0 < len(rest) <= 100 else ())):
            with suppress(PokerError):
                read(cousin.slots, rest)
                return f"{cousin.name} {rest}"
        return ""

    def arguments(self, command: Command, saved: SavedRanges) -> Arguments:
        text, start = self.text, self._name().end()
        with _naming_ranges(saved, self.file):
            if self.file is None or not command.takes_range or FILE in text.lower():
                return read(command.slots, text, start)
            if not text[start:].strip():
                return read(command.slots, f"{text.rstrip()} {decode_text(self.file)}", start)
            return _with_file_placed(command, text, start)


def _with_file_placed(command: Command, text: str, start: int) -> Arguments:
    """An attached range goes after a dangling keyword, else where a range is missing, else after a last "vs"."""
    if re.search(r"\b(vs\.?|from|and|except)\s*$", clean(text), re.IGNORECASE):
        return read(command.slots, f"{text} {FILE}", start)
    try:
        read(command.slots, text, start)
        places = []
    except GrammarError as error:
        if not str(error).startswith("Expected"):
            raise
        places = [f"{text[:start]} {FILE}{text[start:]}", f"{text} {FILE}"]
    for attempt in (*places, f"{text} vs {FILE}"):
        with suppress(GrammarError):
            return read(command.slots, attempt, start)
    raise PokerError(f"I can't tell where the attached range goes. Write {FILE} in its place")


@dataclass(frozen=True)
class Options:
    """A slash command: each option's text by parameter name."""

    declared: Command
    options: Mapping[str, str]
    file: bytes | None = None

    @property
    def text(self) -> str:
        return " ".join([f"/{self.declared.name}", *(f"{name}:{value}" for name, value in self.options.items())])

    @property
    def size(self) -> int:
        return len(self.text) + len(self.file or b"")

    def command(self) -> Command:
        return self.declared

    def arguments(self, command: Command, saved: SavedRanges) -> Arguments:
        if self.file is not None and not any(FILE in text.lower() for text in self.options.values()):
            raise PokerError(f"Write {FILE} in the option where the attached range goes")
        with _naming_ranges(saved, self.file):
            try:
                return {part.name: self._value(part) for part in command.parameters if part.name in self.options}
            except GrammarError:
                # A whole line of chat, pasted into one option.
                with suppress(GrammarError):
                    if len(self.options) == 1:
                        return read(command.slots, "".join(self.options.values()))
                raise

    def _value(self, part: Parameter) -> object:
        # People also type an option as they would in chat: "on Kh9h4c".
        spellings = (part.arg.grammar | part.arg.chat_grammar).set_name(part.arg.grammar.name)
        slot = Slot(part.name, spellings, required=True, verbatim=part.arg.verbatim)
        return read([slot], self.options[part.name])[part.name]


Question = Typed | Options


class FileError(Exception):
    """Carries a fault in the attached file past the grammar, which would move the caret to `$file`."""


@contextmanager
def _naming_ranges(saved: SavedRanges, file: bytes | None) -> Iterator[None]:
    """While it is open, `$NAME` means a saved range and `$file` the attachment."""
    require_size(len(file or b""))

    @cache
    def named(name: str) -> Range:
        if f"${name}" != FILE:
            return saved(name)
        if file is None or name in opened:
            raise PokerError(f"{FILE} stands for an attached text file, and there is none")
        opened.add(name)
        try:
            return parse_range(decode_text(file))
        except PokerError as error:
            raise FileError from error

    opened: set[str] = set()
    token = saved_ranges.set(named)
    try:
        yield
    except FileError as carrier:
        raise carrier.__cause__ or carrier from None
    finally:
        saved_ranges.reset(token)
