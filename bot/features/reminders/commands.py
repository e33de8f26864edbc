"""Handles the Skip and Extend buttons of a reminder."""

from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction, handles
from bot.features.reminders import buttons, reminding


@handles(buttons.SKIP)
async def _skip(interaction: Interaction, awaited_id: int, timer: int) -> None:
    await act(interaction, reminding.skip, awaited_id, timer)


@handles(buttons.EXTEND)
async def _extend(interaction: Interaction, awaited_id: int, timer: int) -> None:
    await act(interaction, reminding.extend, awaited_id, timer)
