"""A reply's blocks as Markdown."""

from collections.abc import Iterable

from railbird.reply import Block, Table


def joined(blocks: Iterable[Block]) -> str:
    return "\n".join(
        "\n".join(["```", *block.lines(), "```"]) if isinstance(block, Table) else block for block in blocks
    )
