"""What people have left word for the bot to do, once the moment has come."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.table.caller import Caller
from bot.table.hooks import Hook
from bot.table.table import Table


@dataclass(frozen=True)
class DueAction:
    """It makes an entry of its own under that user, in the transaction that brought it due.

    It must leave itself no longer due, whether or not it could be done.
    """

    user_id: int
    channel_id: int
    run: Callable[[Table], None]

    def caller(self, table: Table) -> Caller:
        name = table.record.name_of(self.user_id) or ""
        return Caller(self.channel_id, self.user_id, name, table.settings.language, is_absent=True)


ACTION_DUE = Hook[[], DueAction | None]()


def next_due(table: Table) -> DueAction | None:
    return next(filter(None, ACTION_DUE.run(table)), None)
