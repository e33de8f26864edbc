"""Showing each post of a webhook under its own name and portrait."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from simcord.backend.models import Message
from simcord.preview import _messages, _pages, _snapshot


@contextmanager
def told_apart() -> Iterator[None]:
    with (
        patch.object(_pages, "_snapshot_has_sticker", _is_its_portrait),
        patch.object(_snapshot, "_is_compact_message", _continues),
    ):
        yield


def _is_its_portrait(message: Message, url: str) -> bool:
    """simcord takes a message's pictures from its own store only for stickers; we have none."""
    return url == message.author_avatar


def _continues(previous: Message | None, message: Message, *context: Any) -> bool:
    """simcord takes all who speak through one webhook for one author."""
    voice = (message.author_name, message.author_avatar)
    is_same = previous is not None and (previous.author_name, previous.author_avatar) == voice
    return is_same and _messages._is_compact_message(previous, message, *context)
