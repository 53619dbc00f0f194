"""Poker text to core values, and ranges back to text. Only the names in `__all__` are public."""

from railbird_grammar.errors import GrammarError
from railbird_grammar.printing import format_range
from railbird_grammar.ranges import parse_range

__all__ = ["GrammarError", "format_range", "parse_range"]
