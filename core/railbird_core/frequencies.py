"""Feinberg's play frequencies: raise when your hand is more likely than not the best one dealt."""

from dataclasses import dataclass

from railbird_core.rankings import ranking, require_players


@dataclass(frozen=True)
class Threshold:
    action: str
    share: float

    @property
    def classes(self) -> list[int]:
        """The hands that earn the action, best first."""
        return [int(cell) for cell in ranking(2).within(self.share)]


def thresholds(players: int) -> tuple[Threshold, ...]:
    """Raise, reraise and cap. Each must beat half of the range that it answers."""
    require_players(players)
    share = 1 - 0.5 ** (1 / (players - 1))
    return Threshold("raise", share), Threshold("reraise", share / 2), Threshold("cap", share / 4)


def highest_action(cell: int, players: int) -> str:
    return next((level.action for level in reversed(thresholds(players)) if cell in level.classes), "fold")


def best_hand_chance(cell: int, players: int) -> float:
    return (1 - ranking(2).percentile(cell)) ** (players - 1)
