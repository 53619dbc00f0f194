"""After parsing: putting saved ranges, the attached one and the board in the places that refer to them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from railbird.dispatch.follow_ups import FollowUp, Request
from railbird.dispatch.requests import FILE
from railbird.dispatch.saved_question import SavedQuestion
from railbird.framework.args import Role
from railbird.framework.command import Arguments, Command
from railbird.framework.document import Document
from railbird.options.boards import on_board, seated
from railbird_core.errors import PokerError
from railbird_core.ranges import Range
from railbird_grammar.cleaning import require_size
from railbird_grammar.elements import excerpt
from railbird_grammar.prizes import Prizes, prizes_in_file
from railbird_grammar.range_reading import Reading
from railbird_grammar.ranges import at_reference, parse_range, read_range
from railbird_grammar.reading import Filled
from railbird_grammar.references import readings_in, with_readings
from railbird_grammar.seat_ranges import with_seats
from railbird_grammar.spreadsheet import without_title

ATTACHED = FILE.removeprefix("$")


@dataclass(frozen=True)
class Parsed:
    """A request that has been read, with its references still open."""

    request: Request
    command: Command
    filled: Filled
    attached: Reading | None
    known: Mapping[str, Range]  # what an earlier question's names stood for

    @staticmethod
    def of(request: Request, command: Command) -> "Parsed":
        """Read a request's options, and find the names that they refer to."""
        file = request.file
        require_size(len(file.data) if file else 0, command.most_bytes)
        known = request.earlier.asked.named if isinstance(request, FollowUp) else {}
        filled = _with_attached_prizes(request.options(command), file)
        attached = None
        if ATTACHED in _references(*filled.values.values()) and (file or ATTACHED not in known):
            attached = read_range(without_title(file.text)) if file else None
            if not attached or ATTACHED in attached.references:
                raise at_reference(
                    ATTACHED, request.text, f"{FILE} stands for an attached text file, and there is none"
                )
            if attached.laid_out:  # its parts may be thousands, and only their sum is wanted
                attached = Reading(attached.range)
        return Parsed(request, command, filled, attached, known)

    @cached_property
    def _names(self) -> list[str]:
        return _references(*self.filled.values.values(), self.attached)

    @property
    def saved_names(self) -> list[str]:
        return [name for name in self._names if name != ATTACHED and name not in self.known]

    def resolved(self, saved: Mapping[str, str], prefix: str, may_solve: bool) -> tuple[Arguments, SavedQuestion]:
        """`saved` has the text of each saved range that was found."""
        named = {name: self.known[name] for name in self._names if name in self.known}
        for name in self.saved_names:
            if name not in saved:
                message = f"There is no saved range called ${excerpt(name)}. {prefix}ranges lists yours"
                raise at_reference(name, self.request.text, message)
            named[name] = parse_range(saved[name])
        if self.attached:
            named[ATTACHED] = with_seats(self.attached.resolved(named), may_solve=may_solve).range
        values = self.filled.values
        if named:
            values = {name: with_readings(value, lambda one: one.resolved(named)) for name, value in values.items()}
        with_ranges = seated(values, bool(self.command.playing(Role.LINE)), may_solve)
        return on_board(with_ranges), SavedQuestion(self.command, self.filled.words, named)


def _with_attached_prizes(filled: Filled, file: Document | None) -> Filled:
    """Their words are written out, so that a button can ask again without the file."""
    if filled.values.get("pay") != Prizes():
        return filled
    if not file:
        raise PokerError(f"{FILE} stands for an attached text file, and there is none")
    prizes = prizes_in_file(file.text)
    return Filled(filled.values | {"pay": prizes}, filled.words | {"pay": prizes.text})


def _references(*values: object) -> list[str]:
    return list(dict.fromkeys(name for reading in readings_in(values) for name in reading.references))
