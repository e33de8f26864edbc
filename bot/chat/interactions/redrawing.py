"""Answering a private message's button, menu or form by changing that message."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from bot.chat import sending
from bot.chat.delivery.failures import UNREACHABLE
from bot.chat.interactions import replies
from bot.chat.interactions.services import Interaction
from bot.render.draft import Draft

T = TypeVar("T")


async def redraw(interaction: Interaction, view: T, write: Callable[[T, Draft], None]) -> None:
    """If it is too late for that, the view comes as a new message."""
    draft = Draft(replies.formatter_of(interaction))
    write(view, draft)
    messages, pressed = draft.messages(), interaction.message
    is_private = pressed is not None and pressed.flags.ephemeral
    if is_private and len(messages) == 1 and not interaction.response.is_done():
        with suppress(*UNREACHABLE):
            only = messages[0]
            await interaction.response.edit_message(content=only.text, view=sending.view(only))
            return
    await replies.tell(interaction, messages)
