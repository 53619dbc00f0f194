"""A long calculation calls `give_way` between its steps, so that its caller can let quicker work go first."""

from collections.abc import Callable
from contextvars import ContextVar

pause: ContextVar[Callable[[], object]] = ContextVar("pause", default=lambda: None)


def give_way() -> None:
    pause.get()()
