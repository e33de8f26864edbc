"""Who is asking, and from where."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from bot.locales.catalogue import Language


class Access(Protocol):
    """What Discord says of who can read a channel. None stands for no answer."""

    def at_once(self, channel_id: int) -> bool | None:
        """Whether the caller can, if that is known without a request."""

    def can_read(
        self, questions: Iterable[tuple[int, int]]
    ) -> Mapping[tuple[int, int], bool | None]:
        """Answers for each pair of a channel and a user."""


@dataclass(frozen=True)
class Caller:
    channel_id: int
    user_id: int | None = None  # None when the clock acts
    name: str = ""
    language: Language = Language.ENGLISH
    guild_id: int | None = None
    parent_id: int | None = None  # of a thread or forum post
    interaction_id: int | None = None
    manages_server: bool = False
    button_campaign: int | None = None  # the campaign that posted the button which was pressed
    in_private_thread: bool = False
    reply_token: str | None = field(default=None, repr=False)  # of the interaction
    message_id: int | None = None  # if they wrote one, and used no command
    is_absent: bool = False  # the bot acts on word that they left
    access: Access | None = field(default=None, repr=False, compare=False)

    @property
    def cause(self) -> int | None:
        """The id of what they did. Discord's ids grow with time, so what follows is above it."""
        return self.interaction_id or self.message_id

    @property
    def room_id(self) -> int:
        """The channel whose readers can read this one."""
        return self.channel_id if self.in_private_thread else self.parent_id or self.channel_id
