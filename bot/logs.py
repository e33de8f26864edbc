"""The log, as text or as one JSON object a line. Neither can show the token."""

import json
import logging
from datetime import UTC, datetime

from bot.config import LogConfig

_FIELDS = ("reference", "campaign", "channel")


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
        return text.replace(self._token, "[token]")


def start(config: LogConfig, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(token, config.format == "json"))
    # Only our own logs follow the setting: the libraries' debug output holds the GM's secrets.
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("bot").setLevel(config.level.upper())
