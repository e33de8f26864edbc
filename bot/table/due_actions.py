"""Defines the actions that the bot takes for a user when they come due, such as a queued turn."""

from collections.abc import Callable

from bot.core.value import Value
from bot.table.caller import Caller
from bot.table.hooks import Hook
from bot.table.table import Table


class DueAction(Value):
    """An action that a user arranged in advance, and whose moment has come.

    It makes an entry of its own under that user, in the transaction that brought it due. `run` must
    leave it no longer due, whether or not it could be done.
    """

    user_id: int
    channel_id: int
    run: Callable[[Table], None]

    def caller(self, table: Table) -> Caller:
        """Return the caller to run the action as: its user, marked as absent."""
        name = table.record.name_of(self.user_id) or ""
        return Caller(self.channel_id, self.user_id, name, table.settings.language, is_absent=True)


ACTION_DUE = Hook[[], DueAction | None]()


def next_due(table: Table) -> DueAction | None:
    """Return the first action that any package reports as due, if there is one."""
    return next(filter(None, ACTION_DUE.run(table)), None)
