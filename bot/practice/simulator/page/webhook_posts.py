"""Makes the page show each webhook post under its own name and portrait."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from simcord.backend.models import Message
from simcord.preview import _messages, _pages, _snapshot


@contextmanager
def shown_by_speaker() -> Iterator[None]:
    """Patch the preview to show webhook portraits, and to group posts by their speaker."""
    with (
        patch.object(_pages, "_snapshot_has_sticker", _is_its_portrait),
        patch.object(_snapshot, "_is_compact_message", _continues),
    ):
        yield


def _is_its_portrait(message: Message, url: str) -> bool:
    """Return whether the URL is the message's avatar.

    This replaces simcord's test for a sticker, since it loads a message's pictures from its own
    store only for those. The bot sends no stickers.
    """
    return url == message.author_avatar


def _continues(previous: Message | None, message: Message, *context: Any) -> bool:
    """Return whether a message is drawn under the previous one's name and portrait.

    simcord alone would treat all the posts of one webhook as having one author.
    """
    speaker = (message.author_name, message.author_avatar)
    is_same = previous is not None and (previous.author_name, previous.author_avatar) == speaker
    return is_same and _messages._is_compact_message(previous, message, *context)
