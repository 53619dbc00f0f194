"""Saying no: the place, the cause, and an example that works."""

from dataclasses import dataclass

from railbird.declare import Command
from railbird.reply import Reply, Section, Table, Tone
from railbird.wording import code, plain, printable
from railbird_core.errors import PokerError
from railbird_grammar.errors import GrammarError

WIDTH = 34


class Unavailable(PokerError):
    """The question is fine, but can't be answered here or now. An example would not help."""


class Busy(Unavailable):
    pass


@dataclass(frozen=True)
class Refusal:
    message: str
    place: GrammarError | None = None
    command: Command | None = None
    internal: bool = False
    busy: bool = False
    reworded: str = ""

    @staticmethod
    def of(error: PokerError, command: Command | None, reworded: str = "") -> "Refusal":
        place = error if isinstance(error, GrammarError) else None
        return Refusal(
            str(error),
            place,
            None if isinstance(error, Unavailable) else command,
            False,
            isinstance(error, Busy),
            reworded,
        )


def _caret(place: GrammarError) -> Table:
    """The faulty line, cut to a phone's width around the fault."""
    line, at = place.text.split("\n")[place.line - 1], place.column - 1
    start = max(min(at - WIDTH // 2, len(line) + 1 - WIDTH), 0)
    before = ("…" + line[start + 1 : at]) if start else line[:at]
    after = line[at : start + WIDTH - 1] + ("…" if len(line) >= start + WIDTH else "")
    # Emoji selectors have no width, and a backtick could close the code block.
    before, after = (printable(part.replace("\ufe0f", "")).replace("`", "'") for part in (before, after))
    return Table("<", [[before + after], [" " * len(before) + "^"]])


def refusal_reply(refusal: Refusal, prefix: str) -> Reply:
    place, command = refusal.place, refusal.command
    data: dict[str, object] = {"message": refusal.message, "column": place.column if place else None}
    sections = []
    if place:
        data["line"] = place.line
        sections.append(Section(f"On line {place.line}" if "\n" in place.text.strip() else "Here", _caret(place)))
    if refusal.reworded:
        data["example"] = refusal.reworded
        sections.append(Section("Did you mean", code(prefix + refusal.reworded)))
    elif command:
        data["example"] = command.examples[0]
        sections.append(Section("This works", *(code(prefix + example) for example in command.examples[:2])))
    if refusal.internal:
        data["internal"] = True
    more = f"More: {prefix}help {command.name}" if command else f"The commands: {prefix}help" if place else ""
    title = "Something went wrong" if refusal.internal else "I can't read that" if place else "I can't do that"
    title = "I'm busy" if refusal.busy else title
    message = plain(refusal.message) + ("" if refusal.message.endswith("?") else ".")
    return Reply(title, message, sections, more, tone=Tone.NO, data=data, private=True, refuses=True)
