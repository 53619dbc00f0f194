"""A server's homework, and the answers to it."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import Row, delete, func, select, update

from railbird.model.asker import Asker
from railbird.model.homework import MOST_SETS, Attempt, Homework
from railbird.model.question import Question
from railbird.storage import records
from railbird.storage.database import database, new_id, reading, upsert, writing
from railbird.storage.schema import homework, homework_answers, players
from railbird_core.errors import PokerError

answers = homework_answers.c


class Listed(NamedTuple):
    id: int
    number: int
    title: str
    due: float


def listed_on(guild: int) -> list[Listed]:
    """The latest first."""
    query = select(*(homework.c[name] for name in Listed._fields)).where(homework.c.guild == guild)
    with reading() as connection:
        return [Listed(*row) for row in connection.execute(query.order_by(homework.c.number.desc()))]


def require_room(guild: int) -> None:
    if len(listed_on(guild)) >= MOST_SETS:
        raise PokerError(f"The limit is {MOST_SETS} sets of homework. Make room with homework N delete")


def add(guild: int, title: str, due: float, questions: Sequence[Question]) -> Homework:
    number = select(func.coalesce(func.max(homework.c.number), 0) + 1).where(homework.c.guild == guild)
    row = {"id": new_id(), "guild": guild, "title": title, "due": due, "questions": [one.stored() for one in questions]}
    while True:  # another may take the number first
        with writing() as connection:
            added = upsert(connection, homework).values(number=number.scalar_subquery(), **row).on_conflict_do_nothing()
            if stored := connection.execute(added.returning(homework)).first():
                return _restored(stored)


def move(homework_id: int, due: float) -> None:
    with writing() as connection:
        connection.execute(update(homework).where(homework.c.id == homework_id).values(due=due))


def _restored(row: Row[Any]) -> Homework:
    return Homework(row.id, row.guild, row.number, row.title, row.due, list(map(Question.restored, row.questions)))


def get(guild: int, homework_id: int) -> Homework | None:
    with reading() as connection:
        row = connection.execute(
            select(homework).where(homework.c.guild == guild, homework.c.id == homework_id)
        ).first()
    return _restored(row) if row else None


def remove(homework_id: int) -> None:
    with writing() as connection:
        connection.execute(delete(homework).where(homework.c.id == homework_id))
    database().scrub()


def answer(set_work: Homework, asker: Asker, place: int, choice: int, now: float) -> bool:
    """Whether it was the player's first answer to that question. It counts in their stats."""
    with writing() as connection:
        added = upsert(connection, homework_answers).values(
            homework=set_work.id, player=asker.user, place=place, choice=choice
        )
        if is_first := bool(connection.execute(added.on_conflict_do_nothing().returning(answers.place)).first()):
            records.remember(connection, asker)
            records.score(connection, {asker.user: choice}, set_work.questions[place], None, now)
    return is_first


def attempts_at(homework_id: int, player: int | None = None) -> list[Attempt]:
    """Everyone's, or one player's."""
    query = select(answers.player, players.c.name, answers.choice).join(players, players.c.id == answers.player)
    query = query.where(answers.homework == homework_id, *([] if player is None else [answers.player == player]))
    with reading() as connection:
        rows = connection.execute(query.order_by(answers.player, answers.place)).all()
    by_player = groupby(rows, lambda row: (row.player, row.name))
    return [Attempt(who, name, [row.choice for row in own]) for (who, name), own in by_player]
