"""Questions from the command line, a pipe or a prompt."""

import io
import json
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from railbird.dispatch.answering import at_once, carried_on, respond
from railbird.dispatch.button_router import press
from railbird.dispatch.follow_ups import interpreted
from railbird.dispatch.memory import Memory
from railbird.dispatch.outcome import FAILED, Outcome, failed
from railbird.dispatch.requests import Typed
from railbird.errors import Unavailable
from railbird.framework.context import Context
from railbird.framework.document import Document
from railbird.model.asker import TERMINAL
from railbird.replies.reply import Button
from railbird.replies.wording import code
from railbird.terminal.waiting import Foreground
from railbird_core.errors import PokerError
from railbird_grammar import lexicon
from railbird_grammar.cleaning import MOST_BYTES

_OPENS_A_HISTORY = re.compile(
    r"(?i)(?:Poker|Stars|Zoom|Ignition|Bovada|Game) (?:Hand|Game) #|^Hand #\d|Hand History for|^Winamax Poker"
    r'|^Game started at|^#Game No|^entry,at|^\{\s*("ohh"|$)| - \d+ players$'
)
GOODBYES = ("quit", "exit", "q")


class Conversation:
    def __init__(self, as_json: bool) -> None:
        self.as_json = as_json
        self.buttons: Sequence[Button] = ()
        self.answered: Sequence[Button] = ()  # the last question's choices, which a second answer still finds
        self.memory = Memory()

    def answer(self, line: str, file: Document | None = None) -> Outcome:
        """Answer a line as a command, or as a follow-up to the last."""
        earlier = self.memory.last(TERMINAL)
        pressed = self._button_named(line)
        context = Context(TERMINAL, last=earlier.spot if earlier else None, runner=Foreground())
        request = interpreted(Typed(line, file), earlier)
        outcome = at_once(press(pressed.action, context) if pressed else respond(request, context))
        outcome = _with_file_saved(outcome)
        self.memory.note(TERMINAL, outcome)
        if not outcome.refusal:
            self.answered = self.buttons if "correct" in outcome.reply.data and pressed else ()
            self.buttons = outcome.reply.buttons
        return outcome

    def carry_through(self, outcome: Outcome) -> Outcome:
        """Show it. Where someone is watching, then show the answer that takes its place."""
        self.show(outcome)
        if outcome.reply.goes_on and not self.as_json and sys.stdout.isatty():
            self.show(outcome := at_once(carried_on(outcome, Context(TERMINAL, runner=Foreground()))))
            self.memory.note(TERMINAL, outcome)
        return outcome

    def _button_named(self, line: str) -> Button | None:
        """By its first word or its whole label. An action needs no more of its words than tell it from the others."""
        typed = line.strip().lower()
        buttons = (*self.buttons, *self.answered)
        for button in buttons:
            label = button.label.lower()
            if typed in (label, label.split()[0].rstrip(":"), label.partition(": ")[2]):
                return button
        words = _action_words(typed)
        fitting = [
            one for one in buttons if words and _action_words(one.label.partition(": ")[2])[: len(words)] == words
        ]
        return fitting[0] if len(fitting) == 1 else None

    def show(self, outcome: Outcome) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        if self.as_json:
            print(json.dumps(outcome.as_json()), flush=True)
            return
        from railbird.terminal.render import show  # rich is slow to import

        show(outcome.reply)

    def carry_on(self, greet: bool) -> int:
        """Answer lines until the input ends, and return the exit status."""
        if sys.stdin.isatty() and sys.stdout.isatty():
            from railbird.terminal.prompt import prompted_lines

            lines = prompted_lines(greet)
        else:
            lines = _piped_lines()
        status = 0
        for line in filter(str.strip, lines):
            if line.strip().lower() in GOODBYES:
                break
            if self.carry_through(self.answer(line)).status == FAILED:
                status = FAILED
        return status


def _action_words(text: str) -> list[str]:
    spelt = re.sub(rf"\b(?:{lexicon.SHOVES}|all in)\b", "all-in", text.lower())
    return [word for word in spelt.split() if word not in ("i", "to")]


def _with_file_saved(outcome: Outcome) -> Outcome:
    """An answer that is a file goes into the current folder, over nothing that is there."""
    reply = outcome.reply
    if not reply.download:
        return outcome
    wanted = Path(reply.download.name)
    others = (wanted.with_stem(f"{wanted.stem} ({copy})") for copy in count(2))
    path = next(path for path in chain([wanted], others) if not path.exists())
    try:
        path.write_bytes(reply.download.data)
    except OSError as error:
        return failed(Unavailable(f"Can't save {path}: {error.strerror}"), outcome.command, TERMINAL)
    saved = replace(reply, lead=f"{reply.lead}\nSaved as {code(str(path))}.", data={**reply.data, "file": str(path)})
    return replace(outcome, reply=saved)


def converse(as_json: bool) -> int:
    return Conversation(as_json).carry_on(greet=True)


def answer_once(line: str, as_json: bool, file: Path | None, png: Path | None) -> int:
    """Answer the command line's one question, and return the exit status."""
    conversation = Conversation(as_json)
    try:
        outcome = conversation.answer(
            line, _attachment(file, Typed(line).command().most_bytes) if file else _piped_file(line)
        )
        if png and not outcome.refusal:
            _save_picture(outcome, png)
    except OSError as error:
        outcome = failed(Unavailable(f"Can't open {error.filename}: {error.strerror}"), None, TERMINAL)
    except PokerError as error:
        outcome = failed(error, None, TERMINAL)
    conversation.carry_through(outcome)
    if outcome.reply.buttons and not as_json and sys.stdin.isatty():
        return conversation.carry_on(greet=False)
    return outcome.status


def _piped_file(line: str) -> Document | None:
    """For a command that takes a document, and has been given none in its words."""
    command = Typed(line).command()
    if not command.takes_document or sys.stdin.isatty() or "hand" in Typed(line).options(command).values:
        return None
    return Document(sys.stdin.buffer.read(command.most_bytes + 1))


def _attachment(path: Path, most: int) -> Document:
    with path.open("rb") as file:
        data = file.read(most + 1)
    if len(data) > most:
        raise Unavailable(f"{path} is over the limit of {most // 1024:,} KiB")
    return Document(data, path.name)


def _save_picture(outcome: Outcome, path: Path) -> None:
    if not outcome.reply.picture:
        raise Unavailable("That answer has no picture to save")
    path.write_bytes(outcome.drawn().png)


def _piped_lines() -> Iterator[str]:
    while line := sys.stdin.buffer.readline(2 * MOST_BYTES):
        rest = line
        while rest and not rest.endswith(b"\n") and len(line) == 2 * MOST_BYTES:  # it will be refused for its size
            rest = sys.stdin.buffer.readline(MOST_BYTES)
        text = line.decode("utf-8-sig", errors="replace").rstrip("\r\n")
        if _OPENS_A_HISTORY.search(text[:200]):  # the rest of the pipe belongs to it
            text += "\n" + sys.stdin.buffer.read(MOST_BYTES).decode(errors="replace")
            text = text if text.lower().lstrip("! ").startswith("review") else f"review\n{text}"
        yield text
