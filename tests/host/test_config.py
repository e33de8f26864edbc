import os
import re
import tomllib
from pathlib import Path

import pytest

from bot.host import config
from bot.host.errors import ConfigError

EXAMPLE = Path(__file__).parents[2] / "config.example.toml"


@pytest.fixture
def file(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("CRONISTA_", "DISCORD_"))]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "config.toml"


def test_the_example_documents_every_key_and_changes_no_default(file):
    uncommented = tomllib.loads(re.sub(r"(?m)^# (?=\w+ = )", "", EXAMPLE.read_text("utf-8")))
    assert [f"{name}.{key}" for name, keys in uncommented.items() for key in keys] == config.keys()
    assert config.load(EXAMPLE) == config.load(None)


def test_the_environment_wins_over_the_file(file, monkeypatch):
    file.write_text("[discord]\ntoken = 'a'\napi_base = 'http://localhost'\n[log]\nlevel = 'error'")
    monkeypatch.setenv("DISCORD_TOKEN", " Bot b\n")
    monkeypatch.setenv("CRONISTA_LOG__LEVEL", "DEBUG")
    loaded = config.load(None)
    assert (loaded.discord.token.get_secret_value(), loaded.log.level) == ("b", "debug")
    assert loaded.discord.api_base == "http://localhost"


@pytest.mark.parametrize(
    ("typed", "shards"), [("2", (2,)), ("2, 0", (0, 2)), ("[0,1]", (0, 1)), ("", (0, 1, 2))]
)
def test_a_process_owns_the_shards_that_it_lists_or_else_all(file, monkeypatch, typed, shards):
    monkeypatch.setenv("CRONISTA_DISCORD__SHARD_COUNT", "3")
    monkeypatch.setenv("CRONISTA_DISCORD__SHARD_IDS", typed)
    assert config.load(None).discord.own_shards == shards


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_windows_reads_like_a_clean_one(file, encoding):
    file.write_bytes("[database]\r\nurl\xa0= 'sqlite:///campaña.db'\r\n".encode(encoding))
    assert config.load(file).database.url == "sqlite:///campaña.db"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[discord]\ntokn = 'secret'", "did you mean discord.token?"),
        ("token = 'secret'", "did you mean discord.token?"),
        ("_env_file = 'secret'", "unknown config key _env_file"),
        ("[discord]\ntoken = secret", "line 2"),
        ("[discord]\napi_base = 'secret'", "discord.api_base"),
        ("discord = 'secret'", "bad config key discord"),
        ("[limits]\ncommands_per_minute = -1", "limits.commands_per_minute"),
        ("[discord]\nshard_ids = [1]", "must be set if processes share them out"),
        ("[discord]\nshard_count = 2\nshard_ids = [1, 2]", "one less than discord.shard_count"),
    ],
)
def test_a_bad_file_is_explained_without_showing_a_value(file, text, cause):
    file.write_text(text)
    with pytest.raises(ConfigError, match=re.escape(cause)) as caught:
        config.load(file)
    assert "secret" not in str(caught.value)
