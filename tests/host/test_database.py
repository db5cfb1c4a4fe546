import sqlite3
import sys
from contextlib import closing

import pytest
from sqlite_utils import Migrations

from host.log import database
from host.log.database import DatabaseError, reading, writing
from host.services import Services
from migrations import MIGRATIONS


@pytest.fixture
def path(tmp_path):
    with writing(
        tmp_path / "odd #name?.db" if sys.platform != "win32" else tmp_path / "t.db"
    ) as db:
        Services(db)
    return next(tmp_path.glob("*.db"))


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


def refusal(path):
    before = path.read_bytes()
    with pytest.raises(DatabaseError) as caught, writing(path):
        pass
    assert path.read_bytes() == before
    return str(caught.value)


@pytest.mark.parametrize("table", ["events", "signatures"])
def test_the_log_refuses_updates_and_deletes(path, table):
    for sql in (f"UPDATE {table} SET version = 9", f"DELETE FROM {table}"):
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            run_sql(path, sql)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_only_its_owner_can_read_the_database(path):
    with writing(path):
        modes = {
            file.stat().st_mode & 0o777
            for file in path.parent.glob("*.db*")
            if file.suffix != ".lock"
        }
    assert modes == {0o600}


def test_commits_are_durable(path):
    with writing(path) as db:
        assert [
            db.execute(f"PRAGMA {p}").fetchone()[0] for p in ("journal_mode", "synchronous")
        ] == ["wal", 2]


def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path):
    (tmp_path / "notes.db").write_text("Buy more snacks.\n" * 20)
    run_sql(tmp_path / "other.db", "CREATE TABLE recipes (name)")
    for name in ("notes.db", "other.db"):
        assert "is not a cardtable database" in refusal(tmp_path / name)
    assert len(list(tmp_path.iterdir())) == 2


def test_a_database_from_a_newer_version_is_refused_untouched(path):
    run_sql(
        path, "INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('cardtable', '999')"
    )
    assert "newer cardtable" in refusal(path)


def test_a_second_host_is_refused_and_a_reader_is_not(path):
    with writing(path):
        assert "Another host is running" in refusal(path)
        with reading(path) as db:
            assert db["events"].count == 1
    with writing(path) as db:
        assert db["events"].count == 1


def with_migrations(monkeypatch, *more):
    migrations = Migrations("cardtable")
    migrations._migrations = list(MIGRATIONS._migrations)
    for number, sql in enumerate(more, 901):
        migrations(name=str(number))(lambda db, sql=sql: db.execute(sql))
    monkeypatch.setattr(database, "MIGRATIONS", migrations)


def test_a_migration_takes_a_backup_first(path, monkeypatch):
    with_migrations(monkeypatch, "CREATE TABLE later (x)")
    with writing(path) as db:
        assert "later" in db.table_names()
    with reading(path.with_name(f"{path.name}.before-901")) as backup:
        assert "later" not in backup.table_names() and backup["events"].count == 1


def test_migrations_apply_all_together_or_not_at_all(path, monkeypatch):
    schema = run_sql(path, "SELECT sql FROM sqlite_master")
    with_migrations(monkeypatch, "CREATE TABLE later (x)", "DROP TABLE missing")
    with pytest.raises(DatabaseError), writing(path):
        pass
    assert run_sql(path, "SELECT sql FROM sqlite_master") == schema
