"""SQLite, set up so that no update is lost."""

import json
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

_BUSY_MILLISECONDS = 5_000


class StoreError(Exception):
    """The database cannot be used. The message is one line, for whoever runs the bot."""


def sqlite_url(path: Path) -> str:
    return f"sqlite:///{path}"


def database_path(url: str) -> Path:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    file = parsed.database if parsed and parsed.get_backend_name() == "sqlite" else None
    if not file or file == ":memory:":
        raise StoreError("database.url must name a SQLite file, as in sqlite:///cronista.db")
    return Path(file).expanduser()


def create_engine(path: Path, *, writes: bool, foreign_keys: bool = True) -> AsyncEngine:
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        pool_size=1 if writes else 4,
        max_overflow=0,
        hide_parameters=True,  # they hold the GM's secrets, and errors are logged
        json_serializer=partial(json.dumps, ensure_ascii=False, separators=(",", ":")),
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # The driver's own transactions begin at the first write, after the reads that decided it.
        connection.isolation_level = None
        cursor = connection.cursor()
        cursor.execute(f"PRAGMA busy_timeout={_BUSY_MILLISECONDS}")
        cursor.execute("PRAGMA journal_mode=WAL")
        cursor.execute("PRAGMA synchronous=FULL")
        cursor.execute("PRAGMA secure_delete=ON")  # what is deleted is overwritten
        cursor.execute(f"PRAGMA foreign_keys={'ON' if foreign_keys else 'OFF'}")
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine
