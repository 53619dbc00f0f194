"""A button is declared once, as a typed function. Its id holds its whole state, so it outlives the process."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from railbird.errors import Unavailable
from railbird.framework.cost import Cost
from railbird.replies.reply import Button, Reply

Run = Callable[..., Reply | Awaitable[Reply]]
UNKNOWN = "I don't know that button"


@dataclass(frozen=True, eq=False)
class Press:
    """What one kind of button does."""

    name: str
    run: Run
    cost: Cost
    in_place: bool

    def button(self, label: str, *values: int | str, style: str = "secondary") -> Button:
        return Button(label, ":".join((self.name, *map(str, values))), style)

    def values(self, texts: Sequence[str]) -> list[int | str]:
        kinds = [parameter.annotation for parameter in inspect.signature(self.run).parameters.values()][1:]
        try:
            return [kind(text) for kind, text in zip(kinds, texts, strict=True)]
        except ValueError:
            raise Unavailable(UNKNOWN) from None


def button(name: str, cost: Cost = Cost.LOOK_UP, in_place: bool = False) -> Callable[[Run], Press]:
    """Declare a button, for a command to list. The function takes the context, then the ints and strs of the id.

    Its reply takes the place of the button's message if `in_place`, and is otherwise a new one for the presser alone.
    """
    return lambda run: Press(name, run, cost, in_place)
