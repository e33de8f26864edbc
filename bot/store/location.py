"""Parses `database.url` into a SQLite path or a PostgreSQL server, and defines `StoreError`."""

import re
from dataclasses import field
from pathlib import Path
from urllib.parse import urlsplit

from bot.core.value import Value


class StoreError(Exception):
    """Reports that the database cannot be used, in one line for whoever runs the bot."""


class DatabaseServer(Value):
    """Identifies a PostgreSQL database. Its text form leaves out the user and the password."""

    dsn: str = field(repr=False)

    def __str__(self) -> str:
        return "postgresql://" + self.dsn.partition("://")[2].rpartition("@")[2].partition("?")[0]


Location = Path | DatabaseServer


def sqlite_url(path: Path) -> str:
    return f"sqlite:///{path}"


def locate(url: str) -> Location:
    """Return the file or server that a database URL names, or raise `StoreError`."""
    scheme, _, rest = url.strip().partition("://")
    backend = scheme.lower().partition("+")[0]
    if backend == "sqlite" and re.fullmatch(r"/(?!:memory:).+", rest):
        return Path(rest[1:]).expanduser()
    if backend in ("postgres", "postgresql") and rest:
        return _server(f"postgresql://{rest}")
    raise StoreError(
        "database.url must be like sqlite:///cronista.db or postgresql://user:password@host/cronista"
    )


def _server(dsn: str) -> DatabaseServer:
    # In an ambiguous URL, part of the password could be taken for the host and shown in errors.
    try:
        parts = urlsplit(dsn)
        is_clear = dsn.count("@") == parts.netloc.count("@") <= 1 and parts.port != 0
    except ValueError:
        is_clear = False
    if not is_clear:
        raise StoreError(
            "database.url cannot be read: check its port, and in a password "
            "write @ as %40, / as %2F, ? as %3F and # as %23"
        )
    return DatabaseServer(dsn)
