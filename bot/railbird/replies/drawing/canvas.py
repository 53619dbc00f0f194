"""A canvas of one byte a pixel, which encodes several times faster than RGB.

A pixel is a ground colour and one of eight strengths of the ink that goes on that ground, so text stays smooth.
"""

import io
import threading
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from railbird.replies.picture import Shade
from railbird_core.arrays import Ints

PAPER, WHITE, DARK = "#1b1e26", "#ffffff", "#12151b"
SUIT_GROUNDS = {"s": "#4b5261", "h": "#cf3434", "d": "#2266d8", "c": "#1c8a3f", "": "#7a6a4f"}
LEVELS = 8
FULL, MUTED = LEVELS - 1, 5

_INK_ON = {
    PAPER: WHITE,
    WHITE: DARK,
    **{shade.value: DARK if shade.is_light else WHITE for shade in Shade},
    **dict.fromkeys(SUIT_GROUNDS.values(), WHITE),
}
_FIRST_INDEX = {ground: number * LEVELS for number, ground in enumerate(_INK_ON)}
_PALETTE = bytes(
    round(under + (over - under) * level / FULL)
    for ground, ink in _INK_ON.items()
    for level in range(LEVELS)
    for under, over in zip(ImageColor.getrgb(ground), ImageColor.getrgb(ink), strict=True)
)
_FREETYPE = threading.Lock()


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    path = Path(__file__).parent / "fonts" / "DejaVuSans-Bold.ttf"
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(4096)
def _glyph(character: str, size: int) -> tuple[Ints, float]:
    """The character's coverage, with a margin of a quarter of its size on each side, and its advance."""
    with _FREETYPE:
        advance = _font(size).getlength(character)
        image = Image.new("L", (int(advance) + 2 * (size // 4) + 1, size * 5 // 4))
        ImageDraw.Draw(image).text((size // 4, size), character, 255, _font(size), "ls")
    return np.asarray(image), advance


def text_width(text: str, size: int) -> int:
    return round(sum(_glyph(character, size)[1] for character in text))


@lru_cache(2048)
def _lettering(text: str, size: int, strength: int) -> Ints:
    coverage, at = np.zeros((size * 5 // 4, text_width(text, size) + 2 * (size // 4) + 2), np.uint8), 0.0
    for character in text:
        glyph, advance = _glyph(character, size)
        window = coverage[:, round(at) : round(at) + glyph.shape[1]]
        np.maximum(window, glyph[:, : window.shape[1]], out=window)
        at += advance
    return np.round(coverage * (strength / 255)).astype(np.uint8)


@cache
def _corner(radius: int) -> Ints:
    """How far each of a rounded corner's rows is cut in."""
    inset: Ints = np.round(radius - np.sqrt(radius**2 - (radius - np.arange(radius) - 0.5) ** 2)).astype(int)
    return inset


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.pixels = np.zeros((height, width), np.uint8)

    def box(self, x: int, y: int, width: int, height: int, ground: str, radius: int = 0) -> None:
        index, radius = _FIRST_INDEX[ground], min(radius, width // 2, height // 2)
        self.pixels[y + radius : y + height - radius, x : x + width] = index
        for row, inset in enumerate(_corner(radius).tolist() if radius else ()):
            self.pixels[[y + row, y + height - 1 - row], x + inset : x + width - inset] = index

    def outline(self, x: int, y: int, width: int, height: int, ground: str, thickness: int) -> None:
        for top in (y, y + height - thickness):
            self.box(x, top, width, thickness, ground)
        for left in (x, x + width - thickness):
            self.box(left, y, thickness, height, ground)

    def text(
        self, x: int, middle: int, text: str, size: int, align: float = 0, strength: int = FULL, fit: int = 0
    ) -> None:
        """`align` is 0 for left, 0.5 for centred and 1 for right. Text wider than `fit` is set smaller."""
        while fit and size > 10 and text_width(text, size) > fit:
            size -= 1
        ink = _lettering(text, size, strength)
        left = x - size // 4 - round(align * (ink.shape[1] - 2 * (size // 4) - 2))
        top = middle - round(size * 0.635)
        ink = ink[max(-top, 0) :, max(-left, 0) :]
        top, left = max(top, 0), max(left, 0)
        window = self.pixels[top : top + ink.shape[0], left : left + ink.shape[1]]
        window |= ink[: window.shape[0], : window.shape[1]]

    def png(self, height: int) -> bytes:
        image = Image.fromarray(self.pixels[:height])
        image.putpalette(_PALETTE)
        file = io.BytesIO()
        image.save(file, "PNG", compress_level=1)
        return file.getvalue()
