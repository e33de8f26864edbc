"""What is played on a private line, which is recorded as a private scene of one would be."""

from dataclasses import dataclass

from bot.table import directory, scenes
from bot.table.audiences import AddressedEvent, Audience
from bot.table.table import Table


@dataclass(frozen=True)
class Line:
    user_id: int
    characters: tuple[int, ...]  # the one that they are playing, if any

    def witnessed(self, told: AddressedEvent) -> AddressedEvent:
        if told.audience is not Audience.PUBLIC:
            return told
        return told._replace(readers=(self.user_id,), witnesses=self.characters)


def of_channel(table: Table, channel_id: int) -> Line | None:
    caller = table.caller
    is_open = channel_id == caller.channel_id and caller.guild_id and not caller.in_private_thread
    if is_open or channel_id in table.settings.channels or scenes.of_channel(table, channel_id):
        return None
    user_id = table.messages.whose_line(table.campaign.id, channel_id)
    if user_id is None:
        return None
    played = [c.id for c in directory.players(table) if c.player == user_id and not c.retired]
    active = table.player(user_id).active
    return Line(user_id, tuple(sorted(played, key=lambda each: each != active)[:1]))
