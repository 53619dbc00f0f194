"""Questions from the command line, a pipe or a prompt."""

import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from railbird.asker import TERMINAL
from railbird.dispatch import Outcome, answer, failed
from railbird.question import Typed
from railbird.refusal import Unavailable
from railbird.reply import Reply
from railbird.terminal.render import render, wants_colour
from railbird_grammar.cleaning import MOST_BYTES

GOODBYES = ("quit", "exit", "q")


def _show(outcome: Outcome, as_json: bool) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    print(json.dumps(outcome.as_json()) if as_json else render(outcome.reply, wants_colour()), flush=True)


def answer_once(line: str, as_json: bool, file: Path | None, png: Path | None) -> int:
    try:
        outcome = answer(Typed(line, _attachment(file) if file else None), TERMINAL)
        if png and not outcome.refusal:
            _save_picture(outcome.reply, png)
    except OSError as error:
        outcome = failed(Unavailable(f"Can't open {error.filename}: {error.strerror}"), None, TERMINAL)
    except Unavailable as error:
        outcome = failed(error, None, TERMINAL)
    _show(outcome, as_json)
    if outcome.reply.buttons and not as_json and sys.stdin.isatty():
        return converse(as_json, outcome.reply)
    return outcome.status


def _attachment(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise Unavailable(f"{path} is over the limit of {MOST_BYTES // 1024} KiB")
    return data


def _save_picture(reply: Reply, path: Path) -> None:
    from railbird.drawing.panels import draw

    if not reply.picture:
        raise Unavailable("That answer has no picture to save")
    path.write_bytes(draw(reply.picture))


def _piped_lines() -> Iterator[str]:
    while line := sys.stdin.buffer.readline(2 * MOST_BYTES):
        rest = line
        while rest and not rest.endswith(b"\n") and len(line) == 2 * MOST_BYTES:  # it will be refused for its size
            rest = sys.stdin.buffer.readline(MOST_BYTES)
        yield line.decode("utf-8-sig", errors="replace").rstrip("\r\n")


def converse(as_json: bool, shown: Reply | None = None) -> int:
    if sys.stdin.isatty() and sys.stdout.isatty():
        from railbird.terminal.prompt import prompted_lines

        lines = prompted_lines(greet=shown is None)
    else:
        lines = _piped_lines()
    status = 0
    for line in filter(str.strip, lines):
        if line.strip().lower() in GOODBYES:
            break
        outcome = _press(shown, line) or answer(Typed(line), TERMINAL)
        _show(outcome, as_json)
        shown = outcome.reply if outcome.reply.buttons or not outcome.refusal else shown
        status = max(status, outcome.status == 1)
    return status


def _press(shown: Reply | None, line: str) -> Outcome | None:
    """A button of the last reply, chosen by its first word or its whole label."""
    for button in shown.buttons if shown else ():
        label = button.label.lower()
        if line.strip().lower() in (label, label.split()[0].rstrip(":"), label.partition(": ")[2]):
            from railbird.buttons import press

            return press(button.action, TERMINAL)
    return None
