"""Railbird, a Hold'em study bot. Only the names in `__all__` are public."""

from typing import Any

__all__ = ["ask"]


def ask(command: str) -> dict[str, Any]:
    """Run one command, and return what `railbird --json` prints for it."""
    # Imported late: the command line sets up NumPy's threads before NumPy loads.
    from railbird.dispatch.answering import answer
    from railbird.dispatch.requests import Typed
    from railbird.model.asker import TERMINAL

    return answer(Typed(command), TERMINAL).as_json()
