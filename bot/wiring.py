"""Building the bot from its parts."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from bot.chat.client import Cronista
from bot.chat.flood import FloodGate
from bot.chat.render.report import render
from bot.dice.source import Dice
from bot.store.database import Database
from bot.store.migrate import migrate
from bot.table.postbag import Postbag
from bot.table.referee import Referee


async def build_bot(
    path: Path, dice: Dice, now: Callable[[], datetime], commands_per_minute: int = 0
) -> Cronista:
    """A bot on a migrated database, which the caller closes when done."""
    await migrate(path)
    database = Database(path)
    referee = Referee(database, dice, now, render)
    return Cronista(database, referee, Postbag(database, now), FloodGate(commands_per_minute, now))
