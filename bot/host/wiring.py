"""This module builds the bot from its components."""

from collections.abc import Callable
from datetime import datetime
from typing import TYPE_CHECKING

from bot.chat.client import Cronista
from bot.chat.delivery.rate_limit import RateLimiter
from bot.chat.interactions.admission import Admission, DoubleTapGuard, FloodLimiter
from bot.dice.source import Dice
from bot.engine.post_queue import PostQueue
from bot.engine.referee import Referee
from bot.engine.tables import TableFactory
from bot.installed import installed
from bot.render.report import render
from bot.store.database import Database
from bot.store.location import Location
from bot.store.migrate import migrate
from bot.store.shards import UNSHARDED, Shards

if TYPE_CHECKING:
    from bot.host.config import LimitsConfig


async def build_bot(
    location: Location,
    dice: Dice,
    now: Callable[[], datetime],
    limits: "LimitsConfig | None" = None,
    shards: Shards = UNSHARDED,
) -> Cronista:
    """Migrate the database and return a bot on it. The caller must close the database."""
    await migrate(location)
    database = Database(location, shards)
    return Cronista(
        database,
        Referee(database, TableFactory(installed(), dice, now, render)),
        PostQueue(database, now),
        Admission(
            FloodLimiter(limits.commands_per_minute if limits else 0, now),
            DoubleTapGuard(limits.double_tap_seconds if limits else 0, now),
        ),
        RateLimiter(limits.requests_per_second * len(shards.ids) / shards.count if limits else 0),
    )
