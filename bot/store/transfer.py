"""Copies every row of a PostgreSQL database to a SQLite file, and back, at any revision."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import (
    JSON,
    URL,
    Connection,
    LargeBinary,
    MetaData,
    Table,
    create_engine,
    event,
    text,
    tuple_,
)
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import NullPool

from bot.store import copies, schema
from bot.store.engine import OPTIONS
from bot.store.location import StoreError
from bot.store.models import is_modelled

_ROWS_AT_A_TIME, _FILES_AT_A_TIME = 1_000, 4
# The last id given out is carried over too, or an old button could reach a new campaign.
_SEQUENCES = text(
    "SELECT replace(sequencename, '_id_seq', ''), last_value FROM pg_sequences"
    " WHERE schemaname = current_schema() AND last_value IS NOT NULL"
)


def to_file(server: Connection, revision: str, target: Path) -> None:
    """Copy the server's database to a new SQLite file."""
    with copies.new_file(target) as partial, _opened(partial) as file:
        schema.upgrade(file, revision)
        _copy_rows(server, file)
        file.execute(text("DELETE FROM sqlite_sequence"))
        for table, last in server.execute(_SEQUENCES):
            file.exec_driver_sql("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last))


def from_file(server: Connection, revision: str, source: Path) -> None:
    """Replace everything in the server's database with the contents of a SQLite file."""
    _tables(server).drop_all(server)
    schema.upgrade(server, revision)
    with _opened(source) as file:
        _copy_rows(file, server)
        for table, last in file.execute(text("SELECT name, seq FROM sqlite_sequence WHERE seq")):
            carry = text("SELECT setval(pg_get_serial_sequence(:table, 'id'), :last)")
            server.execute(carry, {"table": table, "last": last})


@contextmanager
def _opened(path: Path) -> Iterator[Connection]:
    url = URL.create("sqlite", database=str(path))
    try:
        with create_engine(url, poolclass=NullPool, **OPTIONS).begin() as connection:
            yield connection
    except DBAPIError as error:
        if isinstance(error.orig, sqlite3.Error):
            raise StoreError(f"cannot use {path}: {error.orig}") from error
        raise


def _copy_rows(source: Connection, target: Connection) -> None:
    originals = _tables(source).tables
    for table in _tables(target).sorted_tables:
        if table.name != "alembic_version":
            _copy_table(source, originals[table.name], target, table)


def _copy_table(source: Connection, original: Table, target: Connection, table: Table) -> None:
    # Page by page: a server-side cursor stays open until the commit, and would block a migration.
    key = list(original.primary_key)
    holds_files = any(isinstance(each.type, LargeBinary) for each in original.columns)
    most = _FILES_AT_A_TIME if holds_files else _ROWS_AT_A_TIME
    page = first_page = original.select().order_by(*key).limit(most)
    while rows := source.execute(page).mappings().all():
        target.execute(table.insert(), [dict(row) for row in rows])
        page = first_page.where(tuple_(*key) > tuple(rows[-1][column] for column in key))


def _tables(connection: Connection) -> MetaData:
    """Return the tables that the connected database has, without the full-text index."""
    tables = MetaData()

    @event.listens_for(tables, "column_reflect")
    def keep_nulls(_inspector: object, _table: object, column: dict[str, Any]) -> None:
        if isinstance(column["type"], JSON):
            column["type"] = JSON(none_as_null=True)

    tables.reflect(connection, only=is_modelled)
    return tables
