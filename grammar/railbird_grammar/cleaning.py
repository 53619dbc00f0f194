"""Undoing what phones, chat clients and word processors do to text, without losing the place."""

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


def require_size(size: int, most: int = MOST_BYTES) -> None:
    if size > most:
        raise PokerError(f"That is {size / 1024:,.1f} KiB of text, and the limit is {most // 1024:,} KiB")
