"""How a range meets a board."""

from dataclasses import dataclass

from railbird_core.cards import Cards, card_names, require_distinct
from railbird_core.errors import PokerError
from railbird_core.postflop.hits import Made, hits
from railbird_core.ranges import Range


@dataclass(frozen=True)
class Breakdown:
    """In combos. Each counts once in `made`, which runs from the best hand down, and may have draws too."""

    total: float
    made: dict[Made, float]
    draws: dict[str, float]
    flushes: dict[str, float]

    def share_from(self, least: Made) -> float:
        return sum(size for kind, size in self.made.items() if kind >= least) / self.total


def break_down(hands: Range, board: Cards, dead: Cards = ()) -> Breakdown:
    require_distinct(("the hand", hands.cards), ("the board", board), ("the dead cards", dead))
    left, now = hands.without(board + dead), hits(board)
    if not left.combos:
        raise PokerError(f"With {card_names(board + dead)} gone, no hand of that range is left")
    return Breakdown(
        left.combos,
        made={kind: float(left.weights @ (now.made == kind)) for kind in reversed(Made)},
        draws={name: float(left.weights @ has) for name, has in now.draws.items()},
        flushes={name: float(left.weights @ has) for name, has in now.flushes.items()},
    )
