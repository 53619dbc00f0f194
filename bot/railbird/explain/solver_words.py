"""A solver's actions, lines and trees, in words."""

from collections.abc import Sequence
from math import inf

from railbird.replies.wording import count, listed, number, percent
from railbird_core.cards import MOST_PLAYERS, card_name
from railbird_core.game.state import STREET_NAMES, PlayedAction
from railbird_core.solver.game import ALL_IN, PostflopGame, Sizing
from railbird_core.solver.lines import Taken
from railbird_core.solver.tree import Node, NodeKind


def sum_text(amount: float) -> str:
    """A sum to two or three figures."""
    if amount >= 100:
        return number(amount, 0)
    return number(amount, 1 if amount >= 3 else 2)


def action(choice: PlayedAction, node: Node) -> str:
    """Short enough for a table or a button."""
    if choice.name in ("fold", "check", "call"):
        return choice.name
    if choice.is_shove:
        return f"all-in {sum_text(choice.to)}"
    return (
        f"bet {percent(choice.to / node.state.middle, 0)}" if choice.name == "bet" else f"raise {sum_text(choice.to)}"
    )


def typed(step: Taken, short: bool = True) -> str:
    """A step as it reads back after "after"."""
    if step.node.kind is NodeKind.DEAL:
        return card_name(step.pick)
    name = step.node.choices[step.pick].name
    amount = step.node.choices[step.pick].to
    size = f"{amount:.4f}".rstrip("0").rstrip(".") if name in ("bet", "raise") else ""
    return ("x" if name == "check" else name[0]) + size if short else f"{name} {size}".rstrip()


def told(step: Taken, names: Sequence[str]) -> str:
    """A step in words: OOP bets 5, or turn 5c."""
    node = step.node
    if node.kind is NodeKind.DEAL:
        return f"{STREET_NAMES[node.street + 1]} {card_name(step.pick)}"
    name = node.choices[step.pick].name
    amount = node.choices[step.pick].to
    size = {"bet": f" {sum_text(amount)}", "raise": f" to {sum_text(amount)}"}.get(name, "")
    return f"{names[node.choices[0].seat]} {name}s{size}"


def _sizing(sizing: Sizing) -> str:
    bets = listed(["all-in" if size == ALL_IN else f"{size:.0%}" for size in sizing.bets], "or")
    raises = "raises" if sizing.raises == inf else count(sizing.raises, "raise")
    callers = f", up to {count(sizing.most_callers[0], 'caller')}" if sizing.most_callers[0] < MOST_PLAYERS else ""
    return f"bets of {bets}, {f'{raises} to {sizing.raise_to:g}x' if sizing.raises else 'no raises'}{callers}"


def tree_in_words(game: PostflopGame) -> str:
    first, *later = game.sizings
    return _sizing(first) + (f"; on later streets, {_sizing(later[0])}" if later and later[0] != first else "")
