"""What a failed request means: whether to try again, and what is at fault."""

from enum import Enum, auto

import aiohttp
import discord

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK = 10003, 10008, 10015
TOO_LARGE, ACKNOWLEDGED, BAD_BODY, THREAD_ARCHIVED = 40005, 40060, 50035, 50083
_THREAD_LOCKED = 160005
_REASONS = {
    **dict.fromkeys((200000, 200001), "automod"),
    240000: "blocked-link",
    TOO_LARGE: "too-large",
}


class Failure(Enum):
    PASSING = auto()
    MESSAGE_REFUSED = auto()  # it always will be, and the next may pass
    CHANNEL_BARRED = auto()  # until someone unlocks it, or grants a permission
    CHANNEL_GONE = auto()


def code_of(error: BaseException) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def judge(error: BaseException) -> Failure:
    if not isinstance(error, discord.HTTPException) or error.status not in (400, 403, 404, 413):
        return Failure.PASSING
    if error.code == UNKNOWN_CHANNEL:
        return Failure.CHANNEL_GONE
    if error.code in _REASONS:
        return Failure.MESSAGE_REFUSED
    if error.code in (THREAD_ARCHIVED, _THREAD_LOCKED) or (error.status == 403 and error.code):
        return Failure.CHANNEL_BARRED
    # With no code it is not Discord that answered, but something in front of it.
    return Failure.MESSAGE_REFUSED if error.code or error.status == 413 else Failure.PASSING


def is_lasting(error: BaseException) -> bool:
    return judge(error) is not Failure.PASSING


def reason(error: BaseException) -> str:
    """The key of the line that tells a user why."""
    failure = judge(error)
    if failure is Failure.MESSAGE_REFUSED:
        return f"refused-{_REASONS.get(code_of(error) or TOO_LARGE, 'other')}"
    return "refused-gone" if failure is Failure.CHANNEL_GONE else "refused-barred"


def described(error: BaseException) -> str:
    """For the log. aiohttp's own text has the URL, and so perhaps a webhook's token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
