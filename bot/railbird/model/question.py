"""A question in words. It is stored whole, so an upgrade can't change one that is open."""

from dataclasses import dataclass
from typing import Any

from railbird.replies.picture import CardRow, Heading, Panel, Picture, Seat, Seats

TOPIC_NAMES = {
    "score": "Feinberg scores",
    "open": "Open or fold",
    "combos": "Combos",
    "fold": "Fold equity",
    "outs": "Outs",
    "matchup": "Matchups",
    "equity": "Equity",
    "odds": "Pot odds",
    "push": "Push or fold",
    "call": "Call or fold",
    "icm": "ICM",
}
STORED = ("topic", "title", "spot", "choices", "answer", "notes", "working", "command", "heading", "cards", "seats")


@dataclass(frozen=True)
class Question:
    topic: str
    title: str
    spot: str
    choices: list[str]
    answer: int
    notes: list[str]  # for each choice, what is wrong with it
    working: str
    command: str
    heading: str
    cards: list[tuple[str, list[str]]]
    seats: list[tuple[str, str, str, bool]]

    def stored(self) -> dict[str, Any]:
        """Key by key, since old databases hold these names."""
        return {name: getattr(self, name) for name in STORED}

    @staticmethod
    def restored(stored: dict[str, Any]) -> "Question":
        return Question(**{name: stored[name] for name in STORED})

    @property
    def picture(self) -> Picture:
        panels: list[Panel] = [Heading(TOPIC_NAMES[self.topic], self.heading)]
        if self.cards:
            panels.append(CardRow(tuple((label, tuple(faces)) for label, faces in self.cards)))
        if self.seats:
            panels.append(Seats(tuple(Seat(*seat) for seat in self.seats)))
        return Picture(self.spot.replace("**", "").replace("`", ""), tuple(panels))
