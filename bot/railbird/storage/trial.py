"""Trying the database as the bot will use it, and leaving it as it was."""

from dataclasses import dataclass
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Column, Integer, MetaData, Table, delete, false, insert

from railbird.storage.database import Database, stored_format
from railbird.storage.failures import Cause, StorageDown, explaining_failures
from railbird.storage.schema import FORMAT, guilds, metadata

NO_SERVER = 0  # an id that Discord never gives


@dataclass(frozen=True)
class Trial:
    where: str
    format: str | None  # None if there are no tables yet


def try_out(url: URL) -> Trial:
    """Raises `StorageDown`, with the fix."""
    database = Database(url)
    where = str(database.file or f"PostgreSQL database {url.database}")
    with explaining_failures(url):
        if not database.file or database.file.exists():
            return Trial(where, _write_to(database))
        nearest = next(folder for folder in database.file.absolute().parents if folder.exists())
        with TemporaryDirectory(dir=nearest) as folder:
            return Trial(where, _write_to(Database(url.set(database=f"{folder}/{database.file.name}"))))


def _write_to(database: Database) -> str | None:
    try:
        with database.engine.connect() as connection:
            found = stored_format(connection)
            if database.file and connection.exec_driver_sql("PRAGMA quick_check").scalar() != "ok":
                raise StorageDown(*Cause.DAMAGED.value)
        with database.engine.execution_options(writes=True).begin() as connection:
            if found == FORMAT:
                connection.execute(insert(guilds).values(id=NO_SERVER, prefix=""))
                connection.execute(delete(guilds).where(guilds.c.id == NO_SERVER).returning(guilds.c.id)).all()
                for table in metadata.sorted_tables:  # PostgreSQL grants rights table by table
                    connection.execute(delete(table).where(false()))
            else:  # the next start will have to make tables
                scratch = Table("railbird_doctor", MetaData(), Column("id", Integer))
                scratch.create(connection)
                connection.execute(insert(scratch).values(id=1).returning(scratch.c.id)).all()
                scratch.drop(connection)
    finally:
        database.engine.dispose()
    return found
