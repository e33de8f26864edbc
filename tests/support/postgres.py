"""Creates throwaway databases on the PostgreSQL server that CRONISTA_TEST_POSTGRES names."""

import os
import secrets
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import asyncpg
import pytest

from bot.store.location import locate


@asynccontextmanager
async def throwaway_database():
    """Yield a new database's location and drop it afterwards, or skip if no server is named."""
    url, name = os.environ.get("CRONISTA_TEST_POSTGRES"), f"cronista_test_{secrets.token_hex(6)}"
    if not url:
        pytest.skip("needs PostgreSQL: run .ci/with-postgres make test")
    await query(url, f"CREATE DATABASE {name}")
    try:
        yield locate(urlsplit(url)._replace(path=f"/{name}").geturl())
    finally:
        await query(url, f"DROP DATABASE {name} WITH (FORCE)")


async def query(dsn, sql):
    connection = await asyncpg.connect(dsn)
    try:
        return [tuple(row) for row in await connection.fetch(sql)]
    finally:
        await connection.close()
