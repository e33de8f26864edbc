"""This module loads the settings from a TOML file and the environment."""

import os
import re
import tomllib
from pathlib import Path
from typing import Any, Literal

from platformdirs import user_data_path
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict, SettingsError

from bot.core.refusal import Refusal
from bot.core.text import decode
from bot.host.errors import ConfigError
from bot.store.location import Location, locate, sqlite_url

DEFAULT_FILE = Path("config.toml")
TOKEN_VARIABLE = "DISCORD_TOKEN"  # noqa: S105 - a variable's name
NO_TOKEN = (
    "no Discord token: make an application at https://discord.com/developers/applications, "
    f"copy the token from its Bot page, and set {TOKEN_VARIABLE} or discord.token"
)


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class DiscordConfig(_Section):
    token: SecretStr = SecretStr("")
    api_base: str = Field(default="https://discord.com/api/v10", pattern=r"^https?://[^\s/]\S*$")
    gateway_url: str = Field(default="wss://gateway.discord.gg/", pattern=r"^wss?://[^\s/]\S*$")
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: tuple[int, ...] = ()

    @property
    def own_shards(self) -> tuple[int, ...]:
        """Return the ids of the shards that this process is configured to run.

        If Discord is left to give the count, this is only shard 0, which the process then runs too.
        """
        return self.shard_ids or tuple(range(self.shard_count or 1))

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split_ids(cls, ids: object) -> object:
        return re.findall(r"[^\s,\[\]]+", str(ids)) if isinstance(ids, str | int) else ids

    @field_validator("shard_ids")
    @classmethod
    def _check_shard_ids(cls, ids: tuple[int, ...], info: ValidationInfo) -> tuple[int, ...]:
        if not all(0 <= each < (info.data.get("shard_count") or 1) for each in ids):
            raise ValueError(
                "shards are numbered from 0 to one less than discord.shard_count, "
                "which must be set if processes share them out"
            )
        return tuple(sorted(set(ids)))

    @field_validator("token")
    @classmethod
    def _clean_token(cls, token: SecretStr) -> SecretStr:
        bare = token.get_secret_value().strip().strip("\"'").removeprefix("Bot ").strip()
        if not re.fullmatch(r"[!-~]*", bare):
            raise ValueError("a token has no spaces or accents; copy it again")
        return SecretStr(bare)


class DatabaseConfig(_Section):
    url: str = sqlite_url(user_data_path("cronista", appauthor=False) / "cronista.db")

    @property
    def location(self) -> Location:
        return locate(self.url)


class LimitsConfig(_Section):
    commands_per_minute: int = Field(default=120, ge=0)
    requests_per_second: int = Field(default=40, ge=0)
    double_tap_seconds: float = Field(default=2, ge=0, le=60)


class PrivacyConfig(_Section):
    erase_departed_after_days: int = Field(default=0, ge=0, le=36_500)


class LogConfig(_Section):
    level: Literal["debug", "info", "warning", "error"] = "info"
    format: Literal["text", "json"] = "text"

    @field_validator("level", "format", mode="before")
    @classmethod
    def _lower_case(cls, value: object) -> object:
        return value.lower() if isinstance(value, str) else value


class Config(_Section):
    discord: DiscordConfig = DiscordConfig()
    database: DatabaseConfig = DatabaseConfig()
    limits: LimitsConfig = LimitsConfig()
    privacy: PrivacyConfig = PrivacyConfig()
    log: LogConfig = LogConfig()


class _Environment(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CRONISTA_", env_nested_delimiter="__")

    discord: dict[str, str] = {}
    database: dict[str, str] = {}
    limits: dict[str, str] = {}
    privacy: dict[str, str] = {}
    log: dict[str, str] = {}


def keys() -> list[str]:
    """Return every config key, as `section.key`."""
    sections = Config()
    return [f"{name}.{key}" for name, section in sections for key in type(section).model_fields]


def load(file: Path | None) -> Config:
    """Load the settings from the file, or else from `config.toml` if there is one.

    Environment variables override the file.
    """
    values = _read(file or DEFAULT_FILE) if file or DEFAULT_FILE.exists() else {}
    try:
        overrides = _Environment()
    except (SettingsError, ValidationError):
        raise ConfigError(
            "a CRONISTA_ variable must name a key, as in CRONISTA_LOG__LEVEL"
        ) from None
    if token := os.environ.get(TOKEN_VARIABLE, "").strip():
        overrides.discord["token"] = token
    for name, section in overrides:
        if isinstance(values.setdefault(name, {}), dict):
            values[name] |= section
    try:
        return Config.model_validate(values)
    except ValidationError as error:
        raise ConfigError(_explained(error)) from None


def _read(file: Path) -> dict[str, Any]:
    try:
        # Text copied from a web page brings no-break spaces, which TOML does not allow.
        lines = decode(file.read_bytes()).replace("\xa0", " ").splitlines()
        return tomllib.loads("\n".join(lines))
    except OSError as error:
        raise ConfigError(f"cannot read the config file {file}: {error.strerror}") from None
    except Refusal:
        raise ConfigError(f"{file} is not text: save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"\(at (.*)\)$", str(error))
        where = f" at {place[1]}" if place else ""
        raise ConfigError(
            f'{file} is not valid TOML{where}: write key = "value", as in config.example.toml'
        ) from None


def _explained(error: ValidationError) -> str:
    first = error.errors(include_input=False)[0]
    key = ".".join(map(str, first["loc"]))
    if first["type"] == "extra_forbidden":
        from rapidfuzz import process

        nearest = process.extractOne(key, keys(), score_cutoff=60)
        fix = f"did you mean {nearest[0]}?" if nearest else "config.example.toml lists them all"
        return f"unknown config key {key}: {fix}"
    if first["type"] == "string_pattern_mismatch":
        return f"bad config key {key}: it must be a URL like the one in config.example.toml"
    return f"bad config key {key}: {first['msg'].removeprefix('Value error, ')}"
