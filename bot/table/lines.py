"""Recognises play on a private line, which is recorded like a private scene for one player."""

from bot.core.value import Value
from bot.table import directory, scenes
from bot.table.audiences import AddressedEvent, Audience
from bot.table.table import Table


class Line(Value):
    """A private line on which play happens: its user, and the character that they play."""

    user_id: int
    characters: tuple[int, ...]  # the one that they are playing, if any

    def with_witnesses(self, event: AddressedEvent) -> AddressedEvent:
        """Return a public event with the line's user as reader and their character as witness.

        Any other event is returned unchanged.
        """
        if event.audience is not Audience.PUBLIC:
            return event
        return event._replace(readers=(self.user_id,), witnesses=self.characters)


def of_channel(table: Table, channel_id: int) -> Line | None:
    """Return the private line whose thread is that channel, or None if it is no such thread.

    A direct message stands in for the thread of whoever presses its button.
    """
    caller = table.caller
    is_open = channel_id == caller.channel_id and caller.guild_id and not caller.in_private_thread
    if is_open or channel_id in table.settings.channels or scenes.of_channel(table, channel_id):
        return None
    is_direct = channel_id == caller.channel_id and caller.is_on_a_direct_message
    user_id = (
        caller.user_id if is_direct else table.messages.whose_line(table.campaign.id, channel_id)
    )
    if user_id is None:
        return None
    played = [c.id for c in directory.players(table) if c.player == user_id and not c.retired]
    active = table.player(user_id).active
    return Line(user_id, tuple(sorted(played, key=lambda each: each != active)[:1]))
