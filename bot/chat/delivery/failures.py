"""Classifies failed Discord requests: what is at fault, and whether to try again."""

from enum import Enum, auto

import aiohttp
import discord

REQUEST_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK = 10003, 10008, 10015
TOO_LARGE, ACKNOWLEDGED, BAD_BODY, THREAD_ARCHIVED = 40005, 40060, 50035, 50083
_THREAD_LOCKED, _MISSING_PERMISSIONS, _UPLOADS_LIMITED = 160005, 50013, 400001
_REASONS = {
    **dict.fromkeys((200000, 200001), "automod"),
    240000: "blocked-link",
    TOO_LARGE: "too-large",
}


class Failure(Enum):
    """The kinds of failed request. Only a `TEMPORARY` one is worth retrying."""

    TEMPORARY = auto()
    MESSAGE_REFUSED = auto()  # this message always will be, but the next may be accepted
    CHANNEL_FORBIDDEN = auto()  # until someone unlocks it, or grants a permission
    CHANNEL_GONE = auto()


def code_of(error: BaseException) -> int | None:
    """Return Discord's JSON error code, or None if the error is not an HTTP response."""
    return error.code if isinstance(error, discord.HTTPException) else None


def classify(error: BaseException) -> Failure:
    """Return the kind of failure that an error stands for."""
    if not isinstance(error, discord.HTTPException) or error.status not in (400, 403, 404, 413):
        return Failure.TEMPORARY
    if error.code == UNKNOWN_CHANNEL:
        return Failure.CHANNEL_GONE
    if error.code in _REASONS:
        return Failure.MESSAGE_REFUSED
    if error.code in (THREAD_ARCHIVED, _THREAD_LOCKED) or (error.status == 403 and error.code):
        return Failure.CHANNEL_FORBIDDEN
    # An error with no code comes from a proxy in front of Discord.
    return Failure.MESSAGE_REFUSED if error.code or error.status == 413 else Failure.TEMPORARY


def is_permanent(error: BaseException) -> bool:
    """Return whether retrying the request would fail in the same way."""
    return classify(error) is not Failure.TEMPORARY


def may_be_due_to_a_file(error: BaseException) -> bool:
    """Return whether a request that uploaded a file might be accepted without it."""
    code = code_of(error)
    is_refused = classify(error) is Failure.MESSAGE_REFUSED and code != UNKNOWN_MESSAGE
    return is_refused or code in (_MISSING_PERMISSIONS, _UPLOADS_LIMITED)


def reason(error: BaseException) -> str:
    """Return the catalogue key of the line that tells a user why their post was refused."""
    failure = classify(error)
    if failure is Failure.MESSAGE_REFUSED:
        return f"refused-{_REASONS.get(code_of(error) or TOO_LARGE, 'other')}"
    return "refused-gone" if failure is Failure.CHANNEL_GONE else "refused-barred"


def describe_for_log(error: BaseException) -> str:
    """Return a description of the error that is safe to log.

    aiohttp's own text includes the URL, which may hold a webhook's token.
    """
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
