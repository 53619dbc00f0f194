"""Opening the database, bringing it up to date, and turning its failures into something that a user can act on."""

import logging
import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from functools import cache
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, inspect, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DatabaseError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from railbird import settings
from railbird.refusal import Unavailable
from railbird.storage.schema import FORMAT

log = logging.getLogger("railbird")

MIGRATIONS = Path(__file__).parent / "migrations"
MIGRATION_LOCK = 0x7261696C
PATIENCE = 5  # seconds to wait for a connection or a lock
_CAUSES = {
    "the disk is full": ("is full", "no space left", "quota"),
    "its folder can't be written to": (
        "readonly",
        "read-only",
        "unable to open",
        "permission denied",
        "not a directory",
        "file exists",
    ),
    "the disk refused a write": ("disk i/o",),
    "its file is damaged": ("malformed", "not a database"),
    "it is locked by another program": ("is locked", "lock timeout"),
    "it refused the login": ("authentication", "does not exist"),
}


class StorageDown(Unavailable):
    def __init__(self, cause: str) -> None:
        super().__init__(
            f"I can't use my database: {cause}. Quizzes and saved ranges need it, and the calculator still works"
        )
        self.cause = cause


class NewerDatabase(StorageDown):
    pass


def location() -> URL:
    given = settings.load().database_url.get_secret_value()
    if not given:
        return URL.create("sqlite", database=str(user_data_path("railbird", appauthor=False) / "railbird.sqlite3"))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        raise StorageDown(
            "RAILBIRD_DATABASE_URL is not a URL such as postgresql://user:password@host/railbird"
        ) from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise StorageDown("RAILBIRD_DATABASE_URL must name a PostgreSQL database or an SQLite file")
    return url


def _sqlite_engine(url: URL) -> Engine:
    engine = create_engine(url, connect_args={"timeout": PATIENCE, "isolation_level": None}, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A transaction that reads first can't wait for the write lock later, so writers take it at once.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN")

    return engine


def _postgres_engine(url: URL) -> Engine:
    limits = {"connect_timeout": PATIENCE, "tcp_user_timeout": 2000 * PATIENCE}
    try:
        return create_engine(url, connect_args=limits, pool_pre_ping=True, pool_timeout=PATIENCE, hide_parameters=True)
    except ImportError:
        raise StorageDown(
            "PostgreSQL needs its driver. In the project's folder, run: pip install '.[postgres]'"
        ) from None


class Database:
    def __init__(self, url: URL) -> None:
        self.file = Path(str(url.database)) if url.get_backend_name() == "sqlite" else None
        self.engine = _sqlite_engine(url) if self.file else _postgres_engine(url)
        self.ready, self._opening = False, threading.Lock()
        # SQLite's own wait for its one writer sleeps in ever longer steps; a lock hands over at once.
        self._writing: AbstractContextManager[object] = threading.Lock() if self.file else nullcontext()

    def _open(self) -> None:
        if self.file:
            self.file.parent.mkdir(parents=True, exist_ok=True)
        with self.engine.connect() as connection:
            found = stored_format(connection)
        with self._opening:
            if found != FORMAT:
                self._migrate()
            if self.file:
                with closing(self.engine.raw_connection()) as raw:  # not allowed inside a transaction
                    raw.cursor().execute("PRAGMA journal_mode = WAL")
            self.ready = True

    def _migrate(self) -> None:
        from alembic import command
        from alembic.config import Config

        with self.engine.execution_options(writes=True).begin() as connection:
            if not self.file:
                connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": MIGRATION_LOCK})
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")

    @contextmanager
    def transaction(self, writes: bool) -> Iterator[Connection]:
        with explaining_failures():
            if not self.ready:
                self._open()
            with (
                self._writing if writes else nullcontext(),
                self.engine.execution_options(writes=writes).begin() as connection,
            ):
                yield connection


def stored_format(connection: Connection) -> str | None:
    """None for an empty database. One from a later Railbird is refused before anything is written to it."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found and not (found.isdigit() and found <= FORMAT):
        raise NewerDatabase(f"it has format {found}, and this Railbird knows up to {FORMAT}. Upgrade Railbird")
    return found


@contextmanager
def explaining_failures() -> Iterator[None]:
    try:
        yield
    except (DatabaseError, InterfaceError, PoolTimeout, sqlite3.Error, OSError) as error:
        detail = str(getattr(error, "orig", error))
        cause = next((cause for cause, signs in _CAUSES.items() if any(sign in detail.lower() for sign in signs)), "")
        if not cause and isinstance(error, DatabaseError) and not isinstance(error, OperationalError):
            raise  # a fault in our own SQL
        log.debug("The database failed: %s", detail)
        raise StorageDown(cause or "it can't be reached") from error


@cache
def database() -> Database:
    return Database(location())


def reading() -> AbstractContextManager[Connection]:
    return database().transaction(writes=False)


def writing() -> AbstractContextManager[Connection]:
    return database().transaction(writes=True)


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that has `on_conflict_do_update`."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def new_id() -> int:
    """Random, so that a button left from another database never finds a question in this one."""
    return secrets.randbits(62)
