"""How a long calculation tells its caller how far it has got, and learns that it should stop."""

from typing import Protocol


class Progress(Protocol):
    def report(self, done: float) -> None:
        """`done` runs from 0 to 1."""

    @property
    def stopped(self) -> bool: ...


class Unwatched:
    stopped = False

    def report(self, done: float) -> None:
        pass


UNWATCHED: Progress = Unwatched()
