"""Building the bot from its parts."""

from collections.abc import Callable
from datetime import datetime

from bot.chat.client import Cronista
from bot.chat.door import Door
from bot.chat.double_taps import DoubleTaps
from bot.chat.flood import FloodGate
from bot.chat.pacer import Pacer
from bot.chat.render.report import render
from bot.config import LimitsConfig
from bot.dice.source import Dice
from bot.store.database import Database
from bot.store.location import Location
from bot.store.migrate import migrate
from bot.store.shards import UNSHARDED, Shards
from bot.table.postbag import Postbag
from bot.table.referee import Referee

_NO_LIMITS = LimitsConfig(commands_per_minute=0, requests_per_second=0, double_tap_seconds=0)


async def build_bot(
    location: Location,
    dice: Dice,
    now: Callable[[], datetime],
    limits: LimitsConfig = _NO_LIMITS,
    shards: Shards = UNSHARDED,
) -> Cronista:
    """A bot on a migrated database, which the caller closes when done."""
    await migrate(location)
    database = Database(location, shards)
    return Cronista(
        database,
        Referee(database, dice, now, render),
        Postbag(database, now),
        Door(
            FloodGate(limits.commands_per_minute, now), DoubleTaps(limits.double_tap_seconds, now)
        ),
        Pacer(limits.requests_per_second * len(shards.ids) / shards.count),
    )
