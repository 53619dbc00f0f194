"""Print docs/commands.md, from the commands' declarations."""

from railbird.dispatch.catalogue import CATALOGUE
from railbird.framework.command import Command, Subject

INTRODUCTION = """\
# Commands

This page is written by `make docs` from the commands' declarations.

Each command works after the prefix (`!score KQs`), after a mention, bare in a DM or the terminal, and as a slash
command. Options come in any order, and case is free. [Ranges](ranges.md) have their own page, as do the
[terminal and the JSON](terminal.md).

`3p` is the number of players, you included. From the end of the table, the seats are BB, SB, BTN, CO, HJ and LJ.
With 7 or more players the first to act is UTG, then UTG+1; with fewer, `utg` is the first seat. A stack includes the
blind and ante that it has yet to post.
"""


def _entry(command: Command) -> list[str]:
    lines = ["", f"### {command.name}", "", f"{command.summary} {command.details}".strip(), ""]
    lines += ["```", *(f"!{example}" for example in command.examples), "```"]
    if command.slash_parameters:
        lines += ["", "| In chat | Slash option | Meaning |", "| --- | --- | --- |"]
    for part in command.slash_parameters:
        usage = part.arg.usage.replace("|", "\\|")
        lines.append(f"| `{usage}` | `{part.option}`{' (required)' if part.required else ''} | {part.arg.help} |")
    if command.aliases:
        lines += ["", f"Also answers to {', '.join(f'`{alias}`' for alias in command.aliases)}."]
    return lines


def reference() -> str:
    lines = []
    for subject in Subject:
        lines += [
            "",
            f"## {subject.value}",
            *(line for one in CATALOGUE.commands if one.subject is subject for line in _entry(one)),
        ]
    return INTRODUCTION + "\n".join(lines) + "\n"


if __name__ == "__main__":
    print(reference(), end="")
