"""Answering a private message's button, menu or form by changing that message."""

from collections.abc import Callable
from typing import TypeVar

from bot.chat import sending
from bot.chat.interactions.answers import Answers
from bot.chat.interactions.services import Interaction
from bot.render.draft import Draft

T = TypeVar("T")


async def redraw(interaction: Interaction, view: T, write: Callable[[T, Draft], None]) -> None:
    """The view must fit one message. After a slow answer it comes as a new one."""
    answers = Answers.to(interaction)
    draft = Draft(answers.formatter)
    write(view, draft)
    (message,) = draft.messages()
    answers.edits_in_place = not interaction.response.is_done()
    await answers.display(message.text, sending.view(message))
