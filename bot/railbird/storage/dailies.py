"""The channels that get a question each day."""

from dataclasses import asdict

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from railbird.model.question import Question
from railbird.model.round import Quiz, State
from railbird.model.schedule import Daily, next_time
from railbird.storage.database import new_id, reading, upsert, writing
from railbird.storage.rounds import add_round
from railbird.storage.schema import dailies, quizzes, rounds


def _find(condition: ColumnElement[bool]) -> list[Daily]:
    with reading() as connection:
        return [Daily(**row) for row in connection.execute(select(dailies).where(condition)).mappings()]


def of_channel(channel: int) -> Daily | None:
    return next(iter(_find(dailies.c.channel == channel)), None)


def due(now: float) -> list[Daily]:
    return _find(dailies.c.due <= now)


def _close_open_question(connection: Connection, channel: int, at: float) -> None:
    here = select(quizzes.c.id).where(quizzes.c.channel == channel, quizzes.c.seconds.is_(None))
    waiting = update(rounds).where(rounds.c.due.is_not(None), rounds.c.state == State.OPEN, rounds.c.quiz.in_(here))
    connection.execute(waiting.values(due=at, closes=at))


def schedule(daily: Daily) -> None:
    with writing() as connection:
        added = upsert(connection, dailies).values(asdict(daily))
        connection.execute(added.on_conflict_do_update(index_elements=["channel"], set_=asdict(daily)))
        _close_open_question(connection, daily.channel, daily.due)


def cancel(channel: int, now: float) -> bool:
    with writing() as connection:
        _close_open_question(connection, channel, now)
        return bool(connection.execute(delete(dailies).where(dailies.c.channel == channel)).rowcount)


def ask(daily: Daily, question: Question, now: float) -> None:
    """Queue the day's question, unless another process has. Days that were missed are not made up."""
    following = next_time(daily.minute, daily.zone, now)
    quiz = Quiz(
        new_id(),
        daily.guild,
        daily.channel,
        starter=None,
        topic=daily.topic,
        rounds=1,
        seconds=None,
        prefix=daily.prefix,
    )
    still_due = update(dailies).where(dailies.c.channel == daily.channel, dailies.c.due == daily.due)
    with writing() as connection:
        if connection.execute(still_due.values(due=following)).rowcount:
            connection.execute(insert(quizzes).values(asdict(quiz)))
            add_round(connection, quiz, 1, question, due=now, closes=following)
