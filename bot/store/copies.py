"""Checks, copies and replaces SQLite files, using SQLite's own backup for consistent copies."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from bot.store.location import Location, StoreError


def has_schema(tables: Collection[str], location: Location) -> bool:
    """Return whether a database with these tables has a schema, which an empty one has not.

    Raise `StoreError` if it is another program's database.
    """
    if tables and not {"alembic_version", "campaigns"} <= set(tables):
        raise StoreError(f"{location} is not a Cronista database: name another")
    return bool(tables)


def revision_of(path: Path) -> str | None:
    """Return the file's schema revision, or None if it has no schema yet.

    Raise `StoreError` if the file is missing, damaged or another program's.
    """
    if not path.is_file():
        raise StoreError(f"there is no database at {path}")
    try:
        with closing(sqlite3.connect(path)) as connection:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            if verdict != "ok":
                raise StoreError(f"{path} is damaged: put a backup back with cronista restore")
            if not has_schema(tables, path):
                return None
            return str(connection.execute("SELECT version_num FROM alembic_version").fetchone()[0])
    except sqlite3.Error as error:
        raise StoreError(f"cannot open the database {path}: {error}") from error


def copy(source: Path, target: Path) -> None:
    """Copy a database to a new file. This is safe while the bot writes."""
    with (
        new_file(target) as partial,
        closing(sqlite3.connect(source)) as live,
        closing(sqlite3.connect(partial)) as saved,
    ):
        live.backup(saved)
        saved.execute("PRAGMA journal_mode=DELETE")  # one file, with no log beside it


@contextmanager
def new_file(target: Path) -> Iterator[Path]:
    """Yield a temporary path to write to, and rename it to `target` if the block succeeds.

    The target appears whole or not at all, and an existing file is never replaced.
    """
    if target.exists():
        raise StoreError(f"{target} exists already: name a new file")
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        yield partial
        partial.rename(target)
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"cannot make the copy {target}: {error}") from error
    finally:
        if partial.is_file():
            partial.unlink()


def replace_with(path: Path, backup: Path) -> Path | None:
    """Put a backup in place, and return the path to which any old database was moved."""
    if path.exists() and path.samefile(backup):
        raise StoreError(f"{backup} is the database itself: name a backup")
    incoming, aside = unused_path(path, "incoming"), unused_path(path, "before-restore")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        copy(backup, incoming)
        had_one = path.exists()
        for suffix in ("", "-wal", "-shm"):
            if (old := Path(f"{path}{suffix}")).exists():
                old.rename(f"{aside}{suffix}")
        incoming.rename(path)
    except OSError as error:
        raise StoreError(f"cannot replace {path}: {error.strerror}") from error
    return aside if had_one else None


def unused_path(location: Location, label: str) -> Path:
    """Return an unused, labelled path beside a SQLite file, or else in the working folder."""
    path = location if isinstance(location, Path) else Path("cronista.db").absolute()
    names = (path.with_name(f"{path.stem}.{label}-{n}{path.suffix}") for n in count(1))
    return next(name for name in names if not name.exists())
