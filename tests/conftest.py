import gc
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path
from random import Random

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import create_engine, make_url

from railbird.quiz import stock
from railbird.storage import kept, prefixes
from railbird.storage.database import Database, database
from railbird_core.policy import reports
from tests.rough import forget_solves, roughen, roughen_push_fold
from tests.sampling import WHOLE

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

WAS_ROUGH = pytest.StashKey()


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers(config):
    """One more than there are cores, since the tests of the bot spend much of their time waiting for it."""
    return (yield) + 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests run in one process. So do all of the bot's, which go first since they take longest."""
    items.sort(key=lambda item: item.path.parent.name != "discord_app")
    for item in items:
        is_of_bot = item.path.parent.name == "discord_app"
        item.add_marker(pytest.mark.xdist_group("bot" if is_of_bot else item.path.stem))


def pytest_collection_finish():
    # Each full collection would otherwise walk everything that the tests import.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test sees the developer's settings or data."""
    for name in [name for name in os.environ if name.startswith(("RAILBIRD_", "DISCORD_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("RAILBIRD_DATABASE_URL", f"sqlite:///{tmp_path / 'railbird.sqlite3'}")
    monkeypatch.setenv("RAILBIRD_SOLVE_FOLDER", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    seeded = Random(3)  # quizzes and play deal the same in every run
    monkeypatch.setattr(secrets, "randbits", seeded.getrandbits)
    monkeypatch.setattr(secrets, "choice", seeded.choice)
    monkeypatch.setattr(reports, "FLOPS_SOLVED", len(reports.FLOP_KINDS))  # each flop is a solve
    yield
    if database.cache_info().currsize:
        database().close()
    database.cache_clear()
    kept._latest.clear()
    stock._ready.clear()
    prefixes._known.clear()
    prefixes.loaded.clear()


@pytest.fixture(autouse=True)
def rough_if_marked(request, isolated, tmp_path_factory, monkeypatch):
    """Tests that are marked as rough also share their kept solves."""
    mark = request.node.get_closest_marker("rough")
    is_marked = bool(mark) and all(mark.args)
    if is_marked:
        monkeypatch.setenv("RAILBIRD_SOLVE_FOLDER", str(tmp_path_factory.getbasetemp()))
    if WHOLE:
        return
    if is_marked != request.session.stash.get(WAS_ROUGH, False):
        forget_solves()
    request.session.stash[WAS_ROUGH] = is_marked
    if is_marked:
        roughen(monkeypatch)
        roughen_push_fold(monkeypatch)


def migrate(url):
    opened = Database(make_url(url))
    with opened.transaction(writes=False):
        pass
    opened.close()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    file = tmp_path_factory.mktemp("empty") / "railbird.sqlite3"
    migrate(f"sqlite:///{file}")
    return file


@pytest.fixture
def migrated(empty_database, tmp_path):
    """A copy of a new database is quicker than running the migrations again."""
    shutil.copy(empty_database, tmp_path)


@pytest.fixture
def unused_port():
    """Bound and never listening, so that a connection to it is refused."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture(scope="session")
def postgres_server():
    programs = max(Path("/usr/lib/postgresql").glob("*/bin"), default=None)
    if not programs:
        (pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip)(
            "PostgreSQL is not installed (apt install postgresql)"
        )
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        Path(folder).chmod(0o777)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, check=True, user=user, cwd=folder, stdout=subprocess.DEVNULL)

        run("initdb", "-U", "railbird", "-A", "trust", "-E", "UTF8", "--no-sync")
        rules = Path(folder, "data/pg_hba.conf")
        rules.write_text("host all stranger 127.0.0.1/32 scram-sha-256\n" + rules.read_text())
        run("pg_ctl", "-w", "-l", f"{folder}/log", "-o", f"-h 127.0.0.1 -p {port} -k {folder} -F", "start")
        yield f"postgresql+psycopg://railbird@127.0.0.1:{port}"
        run("pg_ctl", "-m", "immediate", "stop")


def create_database(server, name, template):
    engine = create_engine(f"{server}/postgres", isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name} TEMPLATE {template}")
    engine.dispose()


@pytest.fixture(scope="session")
def migrated_template(postgres_server):
    create_database(postgres_server, "migrated", "template1")
    migrate(f"{postgres_server}/migrated")
    return "migrated"


@pytest.fixture
def postgres_url(request, postgres_server, monkeypatch):
    name = f"test_{uuid.uuid4().hex}"
    template = request.getfixturevalue("migrated_template") if "migrated" in request.fixturenames else "template1"
    create_database(postgres_server, name, template)
    monkeypatch.setenv("RAILBIRD_DATABASE_URL", f"{postgres_server}/{name}")
    return f"{postgres_server}/{name}"


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, isolated):
    return (
        request.getfixturevalue("postgres_url") if request.param == "postgres" else os.environ["RAILBIRD_DATABASE_URL"]
    )
