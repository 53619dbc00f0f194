"""Quizzes, scores, drills, daily questions, saved ranges and prefixes."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def _needed(**columns: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in columns.items()]


def _optional(**columns: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name, kind in columns.items()]


def _keys(**columns: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, primary_key=True, autoincrement=False) for name, kind in columns.items()]


def upgrade() -> None:
    op.create_table(
        "quizzes",
        *_keys(id=BigInteger),
        *_needed(channel=BigInteger, topic=Text, rounds=Integer, prefix=Text, stopped=Boolean),
        *_optional(guild=BigInteger, starter=BigInteger, seconds=Integer),
        sa.Column("running_in", BigInteger, unique=True),
    )
    op.create_table(
        "rounds",
        *_keys(id=BigInteger),
        sa.Column("quiz", BigInteger, ForeignKey("quizzes.id"), nullable=False),
        *_needed(number=Integer, question=JSON, state=Text, attempts=Integer),
        *_optional(due=Double, message=BigInteger, closes=Double),
    )
    op.create_table(
        "answers",
        sa.Column("round", BigInteger, ForeignKey("rounds.id"), primary_key=True),
        *_keys(player=BigInteger),
        *_needed(choice=Integer, at=Double),
    )
    op.create_table("players", *_keys(id=BigInteger), *_needed(name=Text, streak=Integer, best_streak=Integer))
    op.create_table(
        "scores", *_keys(guild=BigInteger, period=Text, player=BigInteger), *_needed(correct=Integer, answered=Integer)
    )
    op.create_table("topics", *_keys(player=BigInteger, topic=Text), *_needed(correct=Integer, answered=Integer))
    op.create_table("drills", *_keys(id=BigInteger), *_needed(player=BigInteger, topic=Text, question=JSON, at=Double))
    op.create_table(
        "dailies",
        *_keys(channel=BigInteger),
        *_needed(guild=BigInteger, minute=Integer, zone=Text, topic=Text, prefix=Text, due=Double),
    )
    op.create_table("saved_ranges", *_keys(shared=Boolean, owner=BigInteger, name=Text), *_needed(text=Text))
    op.create_table("guilds", *_keys(id=BigInteger), *_needed(prefix=Text))
    for table, column in (
        ("rounds", "quiz"),
        ("rounds", "due"),
        ("answers", "player"),
        ("scores", "player"),
        ("drills", "player"),
        ("dailies", "due"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])
    op.create_index("ix_scores_ranking", "scores", ["guild", "period", "correct"])
