"""An attached file."""

from dataclasses import dataclass

from railbird_grammar.decoding import decode_text


@dataclass(frozen=True)
class Document:
    """A command that declares `document: Document | None` gets it whole. For any other, it holds a range."""

    data: bytes
    name: str = ""

    @property
    def text(self) -> str:
        return decode_text(self.data)
