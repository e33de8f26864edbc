"""The GM's buttons on a newcomer's character."""

from bot.chat.interactions import replies
from bot.chat.interactions.handlers import handles
from bot.chat.interactions.replies import act, look
from bot.chat.interactions.services import Interaction
from bot.features.characters import actions, joining, sheet_views
from bot.features.characters.render.sheets import write_sheet


@handles(actions.APPROVE)
async def _approve(interaction: Interaction, application: int) -> None:
    await act(interaction, joining.approve, application)


@handles(actions.DECLINE)
async def _decline(interaction: Interaction, application: int) -> None:
    await act(interaction, joining.decline, application)


@handles(actions.REVIEW)
async def _review(interaction: Interaction, application: int) -> None:
    view = await look(interaction, lambda table: sheet_views.of_applicant(table, application))
    await replies.show(interaction, view, write_sheet)
