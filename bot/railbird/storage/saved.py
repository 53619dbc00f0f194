"""Saved ranges. A player's own range hides the server's of the same name."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, delete, func, select

from railbird.model.asker import Asker
from railbird.storage.database import database, reading, upsert, writing
from railbird.storage.schema import saved_ranges
from railbird_core.errors import PokerError

MOST_RANGES = 50


def _owned(asker: Asker, shared: bool) -> ColumnElement[bool]:
    return (saved_ranges.c.shared == shared) & (saved_ranges.c.owner == (asker.guild if shared else asker.user))


def _visible(asker: Asker) -> ColumnElement[bool]:
    return _owned(asker, False) | _owned(asker, True)


def look_up(asker: Asker, wanted: Collection[str]) -> dict[str, str]:
    """The text of each that exists."""
    query = select(saved_ranges).where(_visible(asker)).order_by(saved_ranges.c.shared.desc())
    with reading() as connection:
        found = connection.execute(query.where(saved_ranges.c.name.in_(list(wanted)[: 2 * MOST_RANGES + 1])))
        return {row.name: row.text for row in found}


def names(asker: Asker) -> list[str]:
    with reading() as connection:
        return sorted(set(connection.scalars(select(saved_ranges.c.name).where(_visible(asker)))))


def texts(asker: Asker, shared: bool) -> dict[str, str]:
    query = select(saved_ranges.c.name, saved_ranges.c.text).where(_owned(asker, shared)).order_by(saved_ranges.c.name)
    with reading() as connection:
        return {row.name: row.text for row in connection.execute(query)}


def save(asker: Asker, name: str, text: str, shared: bool) -> str | None:
    """Returns the text that it replaced."""
    owned = _owned(asker, shared)
    with writing() as connection:
        old: str | None = connection.scalar(select(saved_ranges.c.text).where(owned, saved_ranges.c.name == name))
        if old is None and connection.execute(select(func.count()).where(owned)).scalar_one() >= MOST_RANGES:
            raise PokerError(f"The limit is {MOST_RANGES} saved ranges. Free a place with {asker.prefix}forget NAME")
        row = {"shared": shared, "owner": asker.guild if shared else asker.user, "name": name, "text": text}
        insert = upsert(connection, saved_ranges).values(row)
        connection.execute(insert.on_conflict_do_update(index_elements=saved_ranges.primary_key, set_={"text": text}))
    return old


def forget(asker: Asker, name: str, shared: bool) -> str | None:
    """Returns the text that it deleted."""
    query = (
        delete(saved_ranges).where(_owned(asker, shared), saved_ranges.c.name == name).returning(saved_ranges.c.text)
    )
    with writing() as connection:
        text: str | None = connection.scalar(query)
    if text:
        database().scrub()
    return text
