from pathlib import Path

import pytest

from bot.store.location import StoreError, locate


@pytest.mark.parametrize(
    ("url", "path"),
    [
        ("sqlite:///cronista.db", "cronista.db"),
        ("sqlite+aiosqlite:////data/my game.db ", "/data/my game.db"),
        ("sqlite:///C:/Users/Ana/cronista.db", "C:/Users/Ana/cronista.db"),
    ],
)
def test_a_sqlite_url_names_a_file(url, path):
    assert locate(url) == Path(path)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg"])
def test_a_server_is_shown_without_its_password(scheme):
    server = locate(f"{scheme}://ana:secret@localhost:5433/games?sslmode=require&password=secret")
    assert (str(server), "secret" in repr(server)) == ("postgresql://localhost:5433/games", False)
    assert server.dsn.startswith("postgresql://ana:secret@localhost:5433/games?sslmode=require")


@pytest.mark.parametrize(
    "url",
    [
        "secret.db",
        "sqlite://",
        "sqlite:///:memory:",
        "mysql://ana:secret@localhost/games",
        "postgresql://ana:top@secret@localhost/games",
        "postgresql://ana:secret/1@localhost/games",
        "postgresql://ana:12#secret@localhost/games",
        "postgresql://ana:secret/games",
    ],
)
def test_a_url_that_cannot_be_used_is_refused_without_being_shown(url):
    with pytest.raises(StoreError, match=r"database\.url") as caught:
        locate(url)
    assert "secret" not in str(caught.value)
