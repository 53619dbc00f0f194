"""Stateless Hold'em maths. Only the names in `__all__` are public."""

from railbird_core.errors import PokerError
from railbird_core.ranges import Range

__all__ = ["PokerError", "Range"]
