"""A reply as terminal text, in plain ANSI codes: a one-shot answer has no time to import a library for it."""

import os
import re
import shutil
import sys
import textwrap

from railbird.picture import Bars, CardRow, Grid, Heading, Panel, Seats, Shade
from railbird.reply import Block, Reply, Table
from railbird_core.cards import CLASS_NAMES

BOLD, DIM, CODE, MARKED = "1", "2", "36", "1;4"
SUIT_COLOURS = {"s": "1", "h": "1;31", "d": "1;34", "c": "1;32"}
BAR_WIDTH = 30
_MARKUP = re.compile(r"\\(.)|`([^`]*)`|\*\*(.+?)\*\*")


def wants_colour() -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    # The old Windows console shows the codes as text; Windows Terminal sets WT_SESSION.
    return bool(os.environ.get("FORCE_COLOR")) or (
        sys.stdout.isatty() and (os.name != "nt" or "WT_SESSION" in os.environ)
    )


def _cube(colour: int) -> int:
    """The nearest of the 256 colours that every terminal has."""
    red, green, blue = (max((level - 35) // 40, int(level > 47)) for level in colour.to_bytes(3))
    return 16 + 36 * red + 6 * green + blue


class _Page:
    def __init__(self, colour: bool) -> None:
        self.colour = colour
        self.width = min(shutil.get_terminal_size().columns, 80)

    def paint(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self.colour and style else text

    def shaded(self, text: str, shade: Shade, style: str = "") -> str:
        if shade is Shade.OUT:
            return self.paint(text, style or DIM)
        ground = _cube(int(shade.value[1:], 16))
        return self.paint(text, f"{style or 0};48;5;{ground};38;5;{16 if shade.is_light else 231}")

    def unmarked(self, text: str) -> str:
        def styled(match: re.Match[str]) -> str:
            return match[1] or (self.paint(self.unmarked(match[3]), BOLD) if match[3] else self.paint(match[2], CODE))

        return _MARKUP.sub(styled, text)

    def block(self, block: Block, indent: str = "") -> list[str]:
        if isinstance(block, Table):
            return [indent + line for line in block.lines()]
        wrapper = textwrap.TextWrapper(self.width, indent, indent, break_long_words=False, break_on_hyphens=False)
        lines = []
        for part, text in enumerate(re.split(r"^```$", block, flags=re.MULTILINE)):
            for line in text.strip("\n").splitlines():
                lines.append(indent + line if part % 2 else wrapper.fill(self.unmarked(line)))
        return lines

    def cards(self, faces: tuple[str, ...]) -> str:
        return " ".join(self.paint(face, SUIT_COLOURS.get(face[1:], BOLD)) for face in faces)

    def panel(self, panel: Panel) -> list[str]:
        match panel:
            case Heading(text, detail):
                return [self.paint(text, BOLD), *self.block(detail)]
            case CardRow(groups):
                return ["   ".join(f"{label}: {self.cards(faces)}" for label, faces in groups)]
            case Seats(seats):
                return Table("<><", [(seat.name, seat.stack, seat.action) for seat in seats]).lines()
            case Bars(bars, legend):
                names, figures = max(len(bar.label) for bar in bars), max(len(bar.figure) for bar in bars)
                lines = []
                for bar in bars:
                    filled = ("█" * round(bar.share * BAR_WIDTH)).ljust(round((bar.share + bar.extra) * BAR_WIDTH), "▒")
                    lines.append(f"{bar.label:<{names}} {bar.figure:>{figures}} {self.paint(filled, CODE)}".rstrip())
                return lines + ["  ".join(map(" ".join, zip("█▒", legend, strict=False)))] * bool(legend)
            case Grid():
                return self.grid(panel)

    def grid(self, grid: Grid) -> list[str]:
        lines = []
        for row in range(13):
            cells = [(number, grid.cells[number]) for number in range(13 * row, 13 * row + 13)]
            names = ""
            for number, cell in cells:
                marked = number in grid.marked
                name = CLASS_NAMES[number] if marked or cell.shade is not Shade.OUT else " ·"
                names += self.shaded(f"[{name:<3}]" if marked else f" {name:<4}", cell.shade, MARKED * marked)
            lines.append(names.rstrip())
            if any(cell.caption for _, cell in cells):
                lines.append("".join(self.shaded(f"{cell.caption:>4} ", cell.shade) for _, cell in cells).rstrip())
        keys = (
            self.shaded(" · " if shade is Shade.OUT else "   ", shade) + " " + label for shade, label in grid.legend
        )
        outside = [f"· {label}" for shade, label in grid.legend if shade is Shade.OUT]
        return [*lines, "  ".join(keys if self.colour else outside)]


def render(reply: Reply, colour: bool) -> str:
    page = _Page(colour)
    lines = [page.paint(reply.title, f"1;38;5;{_cube(reply.tone.value)}"), *page.block(reply.lead)]
    for section in reply.sections:
        if section.blocks:
            lines += ["", page.paint(section.name, BOLD)]
            lines += [line for block in section.blocks for line in page.block(block, "  ")]
    if reply.picture:
        lines += ["", *(line for panel in reply.picture.panels for line in page.panel(panel))]
    if reply.full_text:
        lines += ["", page.paint("The whole range", BOLD), reply.full_text]
    if reply.footer:
        lines += ["", page.paint(textwrap.fill(reply.footer, page.width), DIM)]
    if reply.buttons:
        lines += ["", "Type one:  " + "   ".join(page.paint(f"[{button.label}]", BOLD) for button in reply.buttons)]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).rstrip() + "\n"
