"""Describes who is running a use case, and from where."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Protocol

from bot.core.value import Value
from bot.locales.catalogue import Language


class Access(Protocol):
    """A way to ask Discord who can read a channel. None stands for no answer."""

    def at_once(self, channel_id: int) -> bool | None:
        """Return whether the caller can read the channel, if that is known without a request."""

    def can_read(
        self, questions: Iterable[tuple[int, int]]
    ) -> Mapping[tuple[int, int], bool | None]:
        """Return, for each pair of a channel and a user, whether the user can read the channel."""


class Caller(Value):
    """The user, or the clock, that a use case runs for, and the channel that it runs in."""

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
    is_absent: bool = False  # the bot is acting for them, as in a queued turn
    access: Access | None = field(default=None, repr=False, compare=False)

    @property
    def is_present(self) -> bool:
        """Return whether a person is acting now, and not the scheduler or the bot for them."""
        return self.user_id is not None and not self.is_absent

    @property
    def cause(self) -> int | None:
        """Return the id of the caller's interaction or message.

        Discord's ids grow with time, so whatever follows it has a greater id.
        """
        return self.interaction_id or self.message_id

    @property
    def is_on_a_direct_message(self) -> bool:
        """Return whether the caller pressed a campaign's button on a direct message."""
        return bool(self.button_campaign) and self.guild_id is None

    @property
    def room_id(self) -> int:
        """Return the id of the room: the channel whose readers can read the caller's channel.

        That is the parent of a public thread, and otherwise the channel itself.
        """
        return self.channel_id if self.in_private_thread else self.parent_id or self.channel_id
