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
from bot.table.table import Table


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

    If that message is public, or the interaction has already been answered or deferred, the view
    is sent as a new private message.
    """
    answers = Answers.to(interaction)
    draft = replies.draft_for(interaction)
    write(view, draft)
    (message,) = draft.messages()
    is_private = interaction.message is not None and interaction.message.flags.ephemeral
    answers.edits_in_place = is_private and not interaction.response.is_done()
    await answers.display(message.text, sending.view(message))


async def act_and_redraw(
    interaction: Interaction, use_case: Callable[[Table], T], write: Callable[[T, Draft], None]
) -> None:
    """Run a use case, redraw the tapped message with the view that it returns, and post."""
    views: list[T] = []
    run = replies.with_mode_terms(interaction, lambda table: views.append(use_case(table)))
    work = interaction.client.referee.act(replies.caller_of(interaction), run)
    outcome = await replies.defer_if_slow(interaction, work)
    await redraw(interaction, views[-1], write)
    await replies.deliver_outcome(interaction, outcome)
