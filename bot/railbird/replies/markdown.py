"""A reply's blocks as Markdown."""

import re
from collections.abc import Iterable

from railbird.replies.reply import Block, Columns
from railbird.replies.wording import shortened


def joined(blocks: Iterable[Block]) -> str:
    return "\n".join(
        "\n".join(["```", *block.lines(), "```"]) if isinstance(block, Columns) else block for block in blocks
    )


def pages(text: str, most: int) -> list[str]:
    """Cut between lines, and never inside a table."""
    found = [""]
    for piece in re.findall(r"^```$.*?^```$|^[^\n]*", text, re.MULTILINE | re.DOTALL):
        if found[-1] and len(found[-1]) + 1 + len(piece) > most:
            found.append("")
        if found[-1]:
            found[-1] += "\n"
        found[-1] += shortened(piece, most)
    return found
