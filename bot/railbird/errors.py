"""Refusals that are not the question's fault."""

from railbird_core.errors import PokerError


class Unavailable(PokerError):
    """The question is fine, but can't be answered here or now. An example would not help."""


class Busy(Unavailable):
    pass
