"""The spots that the push/fold model takes."""

from railbird_core.errors import PokerError
from railbird_core.game.actions import Action, Move
from railbird_core.game.spot import Spot

SHORTEST_STACK, DEEPEST_STACK = 1, 50
# Deeper than this, smaller raises matter too.
WHOLE_GAME_DEPTH = 20


class OutOfDepth(PokerError):
    pass


def _out_of_depth(stack: float) -> OutOfDepth:
    depth = f"{stack:,.2f}".rstrip("0").rstrip(".") if stack >= 0.01 else f"{stack:.1g}"
    return OutOfDepth(f"Push/fold takes effective stacks from {SHORTEST_STACK} to {DEEPEST_STACK}bb, not {depth}bb")


def require_depth(stack: float) -> None:
    """For a stack that everyone has. One among others may be as short as it likes."""
    if not SHORTEST_STACK <= stack <= DEEPEST_STACK:
        raise _out_of_depth(stack)


def require_push_or_fold(spot: Spot) -> None:
    moves = [step.move if isinstance(step, Action) else None for step in spot.steps]
    if spot.board or spot.table.carried or not set(moves) <= {Move.FOLD, Move.CALL, Move.ALL_IN}:
        raise PokerError("Push/fold is played before the flop, with no raise but all-in")
    if Move.CALL in moves and Move.ALL_IN in moves:
        raise PokerError("Push/fold takes limpers before a push, or a push to call, but not both")
    if not spot.opponents:
        raise PokerError("Everyone else has folded, so there is nothing to decide")
    if spot.effective_stack > DEEPEST_STACK:
        raise _out_of_depth(spot.effective_stack)
