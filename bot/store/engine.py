"""Holds the SQLAlchemy engine settings that SQLite and PostgreSQL share."""

from typing import Any

from pydantic_core import from_json, to_json

OPTIONS: dict[str, Any] = {
    "hide_parameters": True,  # they hold the GM's secrets, and errors are logged
    "json_serializer": lambda value: to_json(value).decode(),
    "json_deserializer": from_json,
}
SECONDS_TO_WAIT_FOR_A_LOCK = 5
