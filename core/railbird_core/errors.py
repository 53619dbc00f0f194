"""The one error that means "this question has no answer"."""


class PokerError(ValueError):
    """A question that poker or a stated limit rules out. The message is fit to show a player."""


class Stopped(PokerError):
    """The asker stopped a calculation that has no use half done."""
