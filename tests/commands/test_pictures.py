"""Pictures as Pillow reads them back."""

import io

import numpy as np
import pytest
from PIL import Image, ImageColor

from railbird.replies.drawing.canvas import PAPER, Canvas
from railbird.replies.drawing.png import FILTER, encode
from railbird.replies.picture import Shade

pytestmark = pytest.mark.rough


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (720, 1100)])
def test_a_png_holds_its_pixels_and_passes_its_checksums(size):
    rng = np.random.default_rng(0)
    pixels = rng.integers(200, size=size[::-1], dtype=np.uint8)
    colours = rng.integers(256, size=(200, 3), dtype=np.uint8)
    png = encode(np.pad(pixels, ((0, 0), (FILTER, 0))), colours.tobytes())
    Image.open(io.BytesIO(png)).verify()
    assert np.array_equal(Image.open(io.BytesIO(png)).convert("RGB"), colours[pixels])


def test_whatever_is_not_drawn_on_is_paper(monkeypatch):
    with monkeypatch.context() as dirty:
        dirty.setattr(np, "empty", lambda shape, kind: np.full(shape, 9, kind))
        canvas = Canvas(40, 100)
    canvas.box(10, 30, 20, 10, Shade.STEP_4)
    expected = Image.new("RGB", (40, 60), PAPER)
    expected.paste(ImageColor.getrgb(Shade.STEP_4), (10, 30, 30, 40))
    assert np.array_equal(Image.open(io.BytesIO(canvas.png(60))).convert("RGB"), expected)
