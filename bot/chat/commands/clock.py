"""`/turn`, `/away`, `/inbox`, and the buttons of a reminder."""

from functools import partial

from discord import app_commands

from bot.chat import replies, suggestions
from bot.chat.actions import Action
from bot.chat.controls import handles
from bot.chat.render.clock import write_inbox
from bot.chat.replies import act
from bot.chat.services import Interaction
from bot.table import reminders, waits
from bot.table.away import set_away
from bot.table.inbox import everything_owed, owed_by_caller

turn = app_commands.Group(name="turn", description="…")


@turn.command()
@app_commands.autocomplete(targets=suggestions.targets)
async def wait(interaction: Interaction, targets: str | None = None, repeat: bool = False) -> None:
    await act(interaction, waits.begin, targets, repeat)
    await replies.warn_if_mute(interaction)


@turn.command()
async def stop(interaction: Interaction) -> None:
    await act(interaction, waits.stop)


@turn.command()
async def status(interaction: Interaction) -> None:
    items = await replies.look(interaction, everything_owed)
    await replies.show(interaction, items, partial(write_inbox, of_everyone=True))


@app_commands.command()
@app_commands.autocomplete(character=suggestions.character)
async def away(
    interaction: Interaction, until: str | None = None, character: str | None = None
) -> None:
    await act(interaction, set_away, until, character)


@app_commands.command()
async def inbox(interaction: Interaction) -> None:
    work = interaction.client.referee.look_everywhere(
        replies.caller_of(interaction), owed_by_caller
    )
    items = [item for campaign in await replies.in_time(interaction, work) for item in campaign]
    await replies.show(interaction, items, write_inbox)


@handles(Action.SKIP)
async def _skip(interaction: Interaction, duty: int, timer: int) -> None:
    await act(interaction, reminders.skip, duty, timer)


@handles(Action.EXTEND)
async def _extend(interaction: Interaction, duty: int, timer: int) -> None:
    await act(interaction, reminders.extend, duty, timer)
