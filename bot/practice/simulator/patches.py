"""Patches simcord where it behaves differently from Discord, and controls the ids it gives."""

import hashlib
import re
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any
from unittest.mock import patch

import discord
import simcord.http.routes  # noqa: F401 - importing it fills the table of routes
from simcord.backend import Backend, errors
from simcord.http import router
from simcord.http.router import RequestContext

_LASTING_BIT = 58


def unique_ids(backend: Backend) -> AbstractContextManager[object]:
    """Patch the backend to give ids that no earlier run has used.

    The bot would otherwise take a command or a message with a used id for a repeat.
    """
    counter = count((1 << 62) + time.time_ns() // 1000)
    return patch.object(backend, "snowflake", lambda: next(counter))


def stable_id(name: str) -> int:
    """Return an id derived from the name, which is the same on every run."""
    return (1 << _LASTING_BIT) + int.from_bytes(hashlib.sha256(name.encode()).digest()[:7])


def is_stable_id(number: int) -> bool:
    """Return whether an id is in the range that `lasting` gives."""
    return number >> _LASTING_BIT == 1


@contextmanager
def forcing_next_id(backend: Backend, number: int) -> Iterator[None]:
    """Make `number` the first id that the backend gives inside the context."""
    first, later = [number], backend.snowflake
    with patch.object(backend, "snowflake", lambda: first.pop() if first else later()):
        yield


Handler = Callable[[RequestContext], Any]


@contextmanager
def patched_routes(restore_channel: Callable[[int], None]) -> Iterator[None]:
    """Patch simcord's HTTP routes to answer as Discord does, while the context is open.

    `restore_channel` is called with the channel's id before each request about a channel.
    """
    deleted: set[int] = set()
    delete = Backend.delete_message

    def delete_and_note(backend: Backend, channel_id: int, message_id: int, **options: Any) -> Any:
        deleted.add(message_id)
        return delete(backend, channel_id, message_id, **options)

    fixes: dict[tuple[str, str], Callable[[Handler, RequestContext], Any]] = {
        ("GET", "oauth2/applications/@me"): _allowing_message_content,
        ("GET", "channels/{channel_id}/messages"): _history,
        ("GET", "channels/{channel_id}/messages/{message_id}"): partial(_one_message, deleted),
        ("POST", "channels/{channel_id}/threads"): _announcing_only_public_threads,
    }

    def patched(method: str, path: list[str], handler: Handler) -> Handler:
        if path[0] == "webhooks" and len(path) > 2:
            return partial(_webhook_in_a_thread, handler)
        fix = fixes.get((method, "/".join(path)))
        handler = partial(fix, handler) if fix else handler
        return (
            partial(_restoring_channel, restore_channel, handler)
            if "{channel_id}" in path
            else handler
        )

    routes = {
        method: [(path, patched(method, path, handler)) for path, handler in known]
        for method, known in router._ROUTES.items()
    }
    with (
        patch.dict(router._ROUTES, routes),
        patch.object(Backend, "delete_message", delete_and_note),
    ):
        yield


def _one_message(deleted: set[int], handler: Handler, request: RequestContext) -> Any:
    """Fetch a message, answering "missing access" for one that this run has never seen.

    A database may come without its posts, and the bot must not take those for deleted.
    """
    message_id = request.int_arg("message_id")
    existing = request.backend.messages.get(request.int_arg("channel_id"), {})
    if message_id not in existing and message_id not in deleted:
        raise errors.missing_access()
    return handler(request)


def _allowing_message_content(handler: Handler, request: RequestContext) -> Any:
    flags = discord.ApplicationFlags(gateway_message_content_limited=True)
    return handler(request) | {"flags": flags.value}


def _restoring_channel(
    restore_channel: Callable[[int], None], handler: Handler, request: RequestContext
) -> Any:
    restore_channel(request.int_arg("channel_id"))
    return handler(request)


def _history(handler: Handler, request: RequestContext) -> Any:
    """Fetch a page of history. With `after` it is the oldest page, as on Discord."""
    if "after" not in request.params:
        return handler(request)
    every = handler(replace(request, params={**request.params, "limit": 1 << 30}))
    return every[-int(request.params.get("limit", 50)) :]


def _announcing_only_public_threads(handler: Handler, request: RequestContext) -> Any:
    thread = handler(request)
    if thread["type"] == discord.ChannelType.private_thread.value:
        messages = request.backend.messages[request.int_arg("channel_id")]
        newest = messages.get(max(messages, default=0))
        if newest and newest.type == discord.MessageType.thread_created.value:
            request.backend.delete_message(newest.channel_id, newest.id)
    return thread


def _webhook_in_a_thread(handler: Handler, request: RequestContext) -> Any:
    """Handle a webhook request, honouring `thread_id` and refusing the names Discord bans."""
    webhook = request.backend.webhooks.get(int(request.args["webhook_id"]))
    if webhook is None:
        return handler(request)
    if re.search("clyde|discord", request.body().get("username", ""), re.IGNORECASE):
        raise errors.invalid_form_body("username cannot contain that")
    with patch.object(
        webhook, "channel_id", int(request.params.get("thread_id", webhook.channel_id))
    ):
        return handler(request)
