"""This module sets up logging, as text or as one JSON object a line, with all tokens hidden."""

import json
import logging
import re
import sys
from datetime import UTC, datetime
from types import TracebackType

from bot.host.config import LogConfig

_FIELDS = ("reference", "campaign", "channel")
# Whoever has one of these can post as the bot, and the libraries put URLs in their errors.
_TOKEN_IN_A_URL = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.=%-]+")


def without_tokens(text: str, token: str) -> str:
    return _TOKEN_IN_A_URL.sub(r"\1[token]", text.replace(token, "[token]"))


class _Formatter(logging.Formatter):
    def __init__(self, token: str, as_json: bool) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        if not self._as_json:
            return self._hidden(super().format(record))
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": self._hidden(record.getMessage()),
            **{name: getattr(record, name) for name in _FIELDS if hasattr(record, name)},
        }
        if record.exc_info:
            line["exception"] = self._hidden(self.formatException(record.exc_info))
        return json.dumps(line)

    def _hidden(self, text: str) -> str:
        return without_tokens(text, self._token)


def start(config: LogConfig, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(token, config.format == "json"))
    # Only our own logs follow the setting: the libraries' debug output holds the GM's secrets.
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("bot").setLevel(config.level.upper())
    # What Python would print by itself goes through the formatter too.
    logging.captureWarnings(True)
    sys.excepthook = _log_uncaught
    sys.unraisablehook = lambda lost: _log_uncaught(
        lost.exc_type, lost.exc_value or lost.exc_type(), lost.exc_traceback
    )


def _log_uncaught(
    kind: type[BaseException], error: BaseException, traceback: TracebackType | None
) -> None:
    logging.getLogger("bot").error("Uncaught error", exc_info=(kind, error, traceback))
