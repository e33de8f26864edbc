"""Answering buttons, menus and forms, however old. Each use case checks who pressed."""

from collections.abc import Callable
from typing import TypeVar

from bot.chat import sending
from bot.chat.interactions import replies
from bot.chat.interactions.answers import Answers
from bot.chat.interactions.services import Interaction
from bot.render.draft import Draft
from bot.table.custom_ids import CustomId


async def dispatch(interaction: Interaction, custom_id: str) -> None:
    try:
        interaction.client.admission.admit(interaction)
        address = CustomId.parse(custom_id)
        await interaction.client.control_handlers[address.action](interaction, *address.numbers)
    except Exception as error:  # noqa: BLE001 - `explain` logs it
        await replies.explain(interaction, error)


def chosen(interaction: Interaction) -> str:
    """The value picked from a menu."""
    return str(replies.data_of(interaction)["values"][0])


T = TypeVar("T")


async def redraw(interaction: Interaction, view: T, write: Callable[[T, Draft], None]) -> None:
    """The view must fit one message. After a slow answer it comes as a new one."""
    answers = Answers.to(interaction)
    draft = Draft(answers.formatter)
    write(view, draft)
    (message,) = draft.messages()
    answers.edits_in_place = not interaction.response.is_done()
    await answers.display(message.text, sending.view(message))
