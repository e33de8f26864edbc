"""Making up for what simcord does otherwise than Discord."""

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


def never_repeated(backend: Backend) -> AbstractContextManager[object]:
    """Or the bot would take a command or a message with a used id for a repeat."""
    counter = count((1 << 62) + time.time_ns() // 1000)
    return patch.object(backend, "snowflake", lambda: next(counter))


def lasting(name: str) -> int:
    return (1 << _LASTING_BIT) + int.from_bytes(hashlib.sha256(name.encode()).digest()[:7])


def is_lasting(number: int) -> bool:
    return number >> _LASTING_BIT == 1


@contextmanager
def next_is(backend: Backend, number: int) -> Iterator[None]:
    first, later = [number], backend.snowflake
    with patch.object(backend, "snowflake", lambda: first.pop() if first else later()):
        yield


Handler = Callable[[RequestContext], Any]


@contextmanager
def filled(recall: Callable[[int], None]) -> Iterator[None]:
    deleted: set[int] = set()
    delete = Backend.delete_message

    def delete_and_note(backend: Backend, channel_id: int, message_id: int, **options: Any) -> Any:
        deleted.add(message_id)
        return delete(backend, channel_id, message_id, **options)

    mends: dict[tuple[str, str], Callable[[Handler, RequestContext], Any]] = {
        ("GET", "oauth2/applications/@me"): _allowing_message_content,
        ("GET", "channels/{channel_id}/messages"): _history,
        ("GET", "channels/{channel_id}/messages/{message_id}"): partial(_one_message, deleted),
        ("POST", "channels/{channel_id}/threads"): _announcing_only_public_threads,
    }

    def mended(method: str, path: list[str], handler: Handler) -> Handler:
        if path[0] == "webhooks" and len(path) > 2:
            return partial(_webhook_in_a_thread, handler)
        mend = mends.get((method, "/".join(path)))
        handler = partial(mend, handler) if mend else handler
        return partial(_recalling, recall, handler) if "{channel_id}" in path else handler

    routes = {
        method: [(path, mended(method, path, handler)) for path, handler in known]
        for method, known in router._ROUTES.items()
    }
    with (
        patch.dict(router._ROUTES, routes),
        patch.object(Backend, "delete_message", delete_and_note),
    ):
        yield


def _one_message(deleted: set[int], handler: Handler, request: RequestContext) -> Any:
    """A database may come without its posts, and the bot must not take those for deleted."""
    message_id = request.int_arg("message_id")
    standing = request.backend.messages.get(request.int_arg("channel_id"), {})
    if message_id not in standing and message_id not in deleted:
        raise errors.missing_access()
    return handler(request)


def _allowing_message_content(handler: Handler, request: RequestContext) -> Any:
    flags = discord.ApplicationFlags(gateway_message_content_limited=True)
    return handler(request) | {"flags": flags.value}


def _recalling(recall: Callable[[int], None], handler: Handler, request: RequestContext) -> Any:
    recall(request.int_arg("channel_id"))
    return handler(request)


def _history(handler: Handler, request: RequestContext) -> Any:
    """`after` gives the oldest page."""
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
    webhook = request.backend.webhooks.get(int(request.args["webhook_id"]))
    if webhook is None:
        return handler(request)
    if re.search("clyde|discord", request.body().get("username", ""), re.IGNORECASE):
        raise errors.invalid_form_body("username cannot contain that")
    with patch.object(
        webhook, "channel_id", int(request.params.get("thread_id", webhook.channel_id))
    ):
        return handler(request)
