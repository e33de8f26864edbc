"""The buttons of a reminder."""

from bot.chat.interactions.handlers import handles
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction
from bot.features.reminders import actions, chasing


@handles(actions.SKIP)
async def _skip(interaction: Interaction, awaited_id: int, timer: int) -> None:
    await act(interaction, chasing.skip, awaited_id, timer)


@handles(actions.EXTEND)
async def _extend(interaction: Interaction, awaited_id: int, timer: int) -> None:
    await act(interaction, chasing.extend, awaited_id, timer)
