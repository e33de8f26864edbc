"""This module parses uploaded JSON, which cannot be trusted to be valid."""

import json
from typing import Any

from bot.core.refusal import Refusal
from bot.core.text import decode

_LARGEST_INTEGER = 2**63 - 1


def read_json(data: bytes) -> Any:
    """Parse a JSON file, refusing bad syntax, NaN, infinity and integers beyond 64 bits."""
    try:
        return json.loads(decode(data), parse_int=_integer, parse_constant=_integer)
    except json.JSONDecodeError as error:
        raise Refusal("bad-json", line=error.lineno) from None
    except (ValueError, RecursionError):
        raise Refusal("file-damaged") from None


def _integer(text: str) -> int:
    if abs(int(text)) > _LARGEST_INTEGER:
        raise ValueError(text)
    return int(text)
