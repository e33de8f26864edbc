"""Makes the page forget what was ticked in a menu once an edit has changed that menu."""

import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from simcord.preview import _action_plans, _component_projection

KeyMaker = Callable[..., str | None]


@contextmanager
def told_apart() -> Iterator[None]:
    """Patch the preview to know a menu by its options too, where simcord goes by position alone.

    simcord makes a control's key in one place to draw it, and in another to act on it.
    """
    drawn, used = _component_projection._control_key, _action_plans._component_key
    with (
        patch.object(_component_projection, "_control_key", _with_options(drawn)),
        patch.object(_action_plans, "_component_key", _with_options(used)),
    ):
        yield


def _with_options(by_position: KeyMaker) -> KeyMaker:
    def key(*arguments: Any) -> str | None:
        position = by_position(*arguments)
        component = next(each for each in arguments if isinstance(each, Mapping))
        options = [(o["label"], bool(o.get("default"))) for o in component.get("options", ())]
        return f"{position}:{zlib.crc32(repr(options).encode())}" if options else position

    return key
