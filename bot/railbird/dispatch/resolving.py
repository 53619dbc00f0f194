"""After parsing: putting saved ranges and the attached one in the places that refer to them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from railbird.dispatch.requests import FILE, Request
from railbird.framework.command import Arguments, Command
from railbird_core.ranges import Range
from railbird_grammar.cleaning import require_size
from railbird_grammar.elements import excerpt
from railbird_grammar.ranges import Reading, at_reference, parse_range, read_range
from railbird_grammar.reading import Filled
from railbird_grammar.references import readings_in, with_readings

ATTACHED = FILE.removeprefix("$")


@dataclass(frozen=True)
class Parsed:
    """A request that has been read, with its references still open."""

    request: Request
    command: Command
    filled: Filled
    attached: Reading | None

    @staticmethod
    def of(request: Request, command: Command) -> "Parsed":
        file = request.file
        require_size(len(file.data) if file else 0, command.most_bytes)
        filled, attached = request.options(command), None
        if ATTACHED in _references(*filled.values.values()):
            attached = read_range(file.text) if file else None
            if not attached or ATTACHED in attached.references:
                raise at_reference(
                    ATTACHED, request.text, f"{FILE} stands for an attached text file, and there is none"
                )
            if not attached.references:  # its parts may be thousands, and only their sum is wanted
                attached = Reading(attached.range)
        return Parsed(request, command, filled, attached)

    @cached_property
    def saved_names(self) -> list[str]:
        return [name for name in _references(*self.filled.values.values(), self.attached) if name != ATTACHED]

    def resolved(self, saved: Mapping[str, str], prefix: str) -> Arguments:
        """`saved` has the text of each saved range that was found."""
        if not (self.attached or self.saved_names):
            return self.filled.values
        named: dict[str, Range] = {}
        for name in self.saved_names:
            if name not in saved:
                message = f"There is no saved range called ${excerpt(name)}. {prefix}ranges lists yours"
                raise at_reference(name, self.request.text, message)
            named[name] = parse_range(saved[name])
        if self.attached:
            named[ATTACHED] = self.attached.resolved(named).range
        return {
            name: with_readings(value, lambda reading: reading.resolved(named))
            for name, value in self.filled.values.items()
        }


def _references(*values: object) -> list[str]:
    return list(dict.fromkeys(name for reading in readings_in(values) for name in reading.references))
