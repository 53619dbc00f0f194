"""A fault at a place in the text."""

from railbird_core.errors import PokerError


class GrammarError(PokerError):
    """Text that can't be read. `line` and `column` count from 1, in the text as it was typed."""

    def __init__(self, message: str, text: str, position: int) -> None:
        super().__init__(message)
        self.text = text
        self.position = position
        self.line = text.count("\n", 0, position) + 1
        self.column = position - text.rfind("\n", 0, position)
