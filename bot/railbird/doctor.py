"""`railbird doctor`: check what the bot needs, and name each fix. It writes nothing, and never dials Discord."""

import os
import re
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from zipfile import BadZipFile

from railbird import settings
from railbird.refusal import Unavailable
from railbird.storage.database import Database, StorageDown, explaining_failures, location, stored_format
from railbird.storage.schema import FORMAT
from railbird_core.arrays import DATA, TABLES, shipped

LEAST_FREE = 20 << 20
Finding = tuple[bool, str]


def _settings() -> Iterator[Finding]:
    token = settings.load().token.get_secret_value()
    if not token:
        yield False, settings.NO_TOKEN
    elif not re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", token):
        yield (
            False,
            "DISCORD_TOKEN is not a bot token, which has three parts joined by dots. Take it from the Bot page, "
            "not OAuth2.",
        )
    else:
        yield True, "DISCORD_TOKEN has the shape of a bot token. Only railbird serve tries it."
    for warning in settings.misspelt():
        yield False, warning


def _folder(file: Path) -> Iterator[Finding]:
    nearest = next(path for path in file.absolute().parents if path.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK) and (not file.exists() or os.access(file, os.W_OK))):
        yield (
            False,
            f"Can't write {file}. Fix its permissions, or set RAILBIRD_DATABASE_URL=sqlite:////some/folder/railbird.sqlite3",
        )
    elif shutil.disk_usage(nearest).free < LEAST_FREE:
        yield False, f"The disk that holds {file} is full. Free some space."


def _database() -> Iterator[Finding]:
    try:
        database = Database(url := location())
        if database.file and (faults := list(_folder(database.file))):
            yield from faults
            return
        found = None
        if not database.file or database.file.exists():
            with explaining_failures(), database.engine.connect() as connection:
                found = stored_format(connection)
                if database.file and connection.exec_driver_sql("PRAGMA quick_check").scalar() != "ok":
                    raise StorageDown("its file is damaged")
        state = (
            "is up to date"
            if found == FORMAT
            else "will be migrated at the next start"
            if found
            else "will be set up at the next start"
        )
        yield True, f"{database.file or f'PostgreSQL database {url.database}'} {state}."
    except StorageDown as down:
        fix = (
            "Restore it from a backup"
            if "damaged" in down.cause
            else "Check RAILBIRD_DATABASE_URL and the server that it names"
        )
        yield False, f"The database is unusable: {down.cause}." + ("" if ". " in down.cause else f" {fix}.")


def _tables() -> Iterator[Finding]:
    for table in TABLES:
        try:
            shipped(table)  # each array has a checksum, which reading it verifies
        except (OSError, ValueError, EOFError, BadZipFile):
            yield False, f"{DATA / table}.npz is missing or damaged. Install Railbird again."
            return
    from railbird.warming import QUESTIONS, warm_up

    broken = [question for question, outcome in zip(QUESTIONS, warm_up(), strict=True) if outcome.refusal]
    yield (
        not broken,
        f"{broken[0]} fails. Install Railbird again."
        if broken
        else f"{len(TABLES)} tables are whole, and the engine runs.",
    )


CHECKS: dict[str, Callable[[], Iterator[Finding]]] = {"settings": _settings, "database": _database, "tables": _tables}


def examine() -> int:
    healthy = True
    for name, check in CHECKS.items():
        try:
            findings = list(check())
        except Unavailable as error:
            findings = [(False, f"{error}.")]
        for good, finding in findings:
            print(f"{'ok ' if good else 'FIX'} {name}: {finding}", flush=True)
            healthy &= good
    return 0 if healthy else 1
