"""A quiz, and one round of it."""

from dataclasses import dataclass
from enum import StrEnum

from railbird.model.asker import Asker
from railbird.model.question import Question


class State(StrEnum):
    POSTING = "posting"
    OPEN = "open"
    REVEALING = "revealing"
    PODIUM = "podium"
    DONE = "done"


@dataclass(frozen=True)
class Quiz:
    id: int
    guild: int | None
    channel: int
    starter: int | None
    topic: str  # the text of a Syllabus
    rounds: int
    seconds: int | None  # none for a daily question
    prefix: str
    stopped: bool = False

    def can_be_stopped_by(self, asker: Asker) -> bool:
        return asker.user == self.starter or asker.moderator or asker.manager


@dataclass(frozen=True)
class Round:
    id: int
    quiz: Quiz
    number: int
    question: Question
    state: State = State.POSTING
    due: float | None = None
    attempts: int = 0
    message: int | None = None
    closes: float | None = None

    def closing_time(self, posted: float) -> float:
        return self.closes or posted + (self.quiz.seconds or 0)
