"""Routes buttons, menus and forms to their handlers, and helps a handler to answer them.

A control works however old it is. Each use case checks who pressed it.
"""

from collections.abc import Callable
from typing import TypeVar

from bot.chat import sending
from bot.chat.interactions import replies
from bot.chat.interactions.answers import Answers
from bot.chat.interactions.services import Interaction
from bot.render.draft import Draft
from bot.table.custom_ids import CustomId


async def dispatch(interaction: Interaction, custom_id: str) -> None:
    """Admit the interaction and run the handler that its custom id names, reporting any error."""
    try:
        interaction.client.admission.admit(interaction)
        parsed = CustomId.parse(custom_id)
        await interaction.client.control_handlers[parsed.action](interaction, *parsed.numbers)
    except Exception as error:  # noqa: BLE001 - `explain` logs it
        await replies.report_error(interaction, error)


def chosen(interaction: Interaction) -> str:
    """Return the value that was picked from a select menu."""
    return str(replies.data_of(interaction)["values"][0])


T = TypeVar("T")


async def redraw(interaction: Interaction, view: T, write: Callable[[T, Draft], None]) -> None:
    """Replace the private message that was tapped with a view, which must fit in one message.

    If the interaction has already been answered or deferred, the view is sent as a new message.
    """
    answers = Answers.to(interaction)
    draft = Draft(answers.formatter)
    write(view, draft)
    (message,) = draft.messages()
    answers.edits_in_place = not interaction.response.is_done()
    await answers.display(message.text, sending.view(message))
