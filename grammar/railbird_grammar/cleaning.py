"""Undoing what phones, chat clients and word processors do to text, without losing the place."""

import codecs

from railbird_core.errors import PokerError

MOST_BYTES = 64 * 1024

_STANDS_FOR = {
    "'": '"`‘’‚‛“”„‟«»‹›′″´',
    "-": "‐‑‒–—―−",
    " ": "\t\r\v\f\x85\xa0\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B))),
    "": "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\ufe0e\ufe0f\xad",
    "s": "♠♤",
    "h": "♥♡❤",
    "d": "♦♢",
    "c": "♣♧",
    "x": "×",
    ",": "，、",
    ">=": "≥",
    "<=": "≤",
    ":100": "💯",
}
_PLAIN = {ord(odd): plain for plain, odd_ones in _STANDS_FOR.items() for odd in odd_ones}


def clean(text: str) -> str:
    return text.translate(_PLAIN)


def typed_position(text: str, cleaned_position: int) -> int:
    """Where a position in the cleaned text is in the text as typed."""
    seen = 0
    for position, character in enumerate(text):
        seen += len(_PLAIN.get(ord(character), character))
        if seen > cleaned_position:
            return position
    return len(text)


def require_size(size: int) -> None:
    if size > MOST_BYTES:
        raise PokerError(f"That is {size / 1024:,.1f} KiB of text, and the limit is {MOST_BYTES // 1024} KiB")


def decode_text(data: bytes) -> str:
    """A text file in UTF-8 or UTF-16, with or without a BOM, or in Windows' Western code page."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data:  # plain letters leave half of UTF-16's bytes empty, and which half gives the byte order
        encodings = ["utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
        except UnicodeDecodeError:
            continue
        if not any(character < "\t" or "\r" < character < " " for character in text):
            return text
    raise PokerError("That file is not plain text. Save the range as a .txt file")
