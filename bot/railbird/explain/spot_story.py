"""A spot that is being played out, in words and as a picture."""

from collections.abc import Sequence
from dataclasses import replace

from railbird.explain.charts import faces
from railbird.explain.solver_words import sum_text
from railbird.replies.picture import Seat, StreetRow
from railbird.replies.wording import sentences
from railbird_core.game.actions import Action, Deal, Move
from railbird_core.game.spot import Spot
from railbird_core.game.state import BOARD_SIZES, STREET_NAMES, HandState, PlayedAction


def seats(spot: Spot, names: Sequence[str], unit: str = "bb") -> list[Seat]:
    """Each seat with the stack that it has left."""
    doing = dict.fromkeys(spot.opponents, "in") | {spot.hero: "you"}
    return [
        Seat(name, sum_text(behind) + unit, doing.get(seat, "folded"), seat == spot.hero)
        for seat, (name, behind) in enumerate(zip(names, spot.state.behind, strict=True))
    ]


def streets(spot: Spot, names: Sequence[str]) -> list[StreetRow]:
    """Each street's cards, pot and actions, without folds. The last action is the hero's, to come."""
    dealt = sum(len(step.cards) for step in spot.steps if isinstance(step, Deal))
    now = replace(spot, steps=(), board=spot.board[: len(spot.board) - dealt])
    rows = [_opening_row(now, faces(now.board))]
    for step in spot.steps:
        before = now.state
        board = now.board + step.cards if isinstance(step, Deal) else now.board
        now = replace(now, steps=(*now.steps, step), board=board)
        if isinstance(step, Deal):
            rows.append(_opening_row(now, faces(step.cards)))
        elif step.move is not Move.FOLD:
            who = "You" if step.seat == spot.hero else names[step.seat]
            rows[-1] = rows[-1]._replace(actions=(*rows[-1].actions, told(who, _action_text(step, before, now))))
    return [*rows[:-1], rows[-1]._replace(actions=(*rows[-1].actions, "*You?"))]


def told(who: str, action_text: str) -> str:
    """You bet 4, but BB bets 4."""
    verb, space, size = action_text.partition(" ")
    if verb == "all-in":
        return f"{who} {'shove' if who == 'You' else 'shoves'}{space}{size}"
    return f"{who} {verb}{'' if who == 'You' else 's'}{space}{size}"


def _opening_row(spot: Spot, cards: tuple[str, ...]) -> StreetRow:
    street = STREET_NAMES[BOARD_SIZES.index(len(spot.board))]
    return StreetRow(street.title(), cards, f"Pot {sum_text(spot.state.pot)}", ())


def _action_text(action: Action, before: HandState, after: Spot) -> str:
    if (level := after.state.level) == before.level:
        is_limp = action.move is not Move.CHECK and level == 1 and not after.board
        return "limp" if is_limp else PlayedAction(before, action).name
    name = "all-in" if after.state.behind[action.seat] < 0.01 else PlayedAction(before, action).name
    return f"{name} {sum_text(level)}"


def in_words(rows: Sequence[StreetRow]) -> list[str]:
    """A line of text for each street of the picture."""
    lines = []
    for row in rows:
        actions = ", ".join(action for action in row.actions if action != "*You?").replace("*", "")
        actions = actions.replace(", You ", ", you ")
        if actions or row.cards:
            lines.append(sentences(f"**{sentences(row.name, *row.cards)}**", actions))
    return lines
