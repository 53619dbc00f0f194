"""The command line."""

import os
import sys
from pathlib import Path

USAGE = """\
usage: railbird [--json] [--file PATH] [--png PATH] [COMMAND ...]

  railbird              chat in the terminal, or answer each line of piped input
  railbird score KQs    one answer (railbird help lists the commands)
  railbird serve        run the Discord bot (needs DISCORD_TOKEN)
  railbird doctor       check the settings, the database and the tables

  --json        print one JSON object for each command
  --file PATH   a text file with a range, which the command can call $file
  --png PATH    also save the answer's picture
  --version     print the version
"""


def main(argv: list[str] | None = None) -> int:
    # The matrices are small: more BLAS threads only slow the start and fight the bot's own workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as with `| head`; Python would complain again when it flushes at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(argv: list[str]) -> int:
    # Not argparse: a command's own words may start with a dash, and it would take them for flags.
    words, flags, rest = [], {}, iter(argv)
    for item in rest:
        name, _, value = item.partition("=")
        if name in ("--file", "--png"):
            flags[name] = value or next(rest, "")
        elif item in ("--json", "--version", "--help", "-h"):
            flags[item] = item
        elif item.startswith("--") and item[2:3].isalpha():
            return _misused(f"unknown option {item!r}")
        else:
            words.append(item)

    if "--help" in flags or "-h" in flags:
        print(USAGE, end="")
        return 0
    if "--version" in flags:
        from importlib.metadata import version

        print("railbird", version("railbird"))
        return 0
    if not all(flags.values()) or (not words and flags.keys() & {"--file", "--png"}):
        return _misused("--file and --png take a path, and go with a command")
    if words[:1] in (["serve"], ["doctor"]):
        return _misused(f"{words[0]} takes no arguments") if words[1:] or flags else _operate(words[0])

    from railbird.terminal import chat

    if not words:
        return chat.converse("--json" in flags)
    file, png = (Path(flags[name]) if name in flags else None for name in ("--file", "--png"))
    return chat.answer_once(" ".join(words), "--json" in flags, file, png)


def _operate(job: str) -> int:
    if job == "doctor":
        from railbird.doctor import examine

        return examine()
    from railbird.discord_app.serve import serve

    return serve()


def _misused(problem: str) -> int:
    print(f"railbird: {problem}\n\n{USAGE}", end="", file=sys.stderr)
    return 2
