"""Defines `/turn`, `/away`, `/inbox` and `/answer`, and handles the buttons of a question."""

from functools import partial

from discord import app_commands

from bot.chat.interactions import forms, replies, suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction, handles
from bot.core.text import whole_number
from bot.features.waiting import buttons, questions, waits
from bot.features.waiting.away import set_away
from bot.features.waiting.inbox import everything_owed, owed_by_caller
from bot.features.waiting.render import write_inbox

turn = app_commands.Group(name="turn", description="…")


@turn.command()
@app_commands.autocomplete(targets=suggestions.targets)
async def wait(interaction: Interaction, targets: str | None = None, repeat: bool = False) -> None:
    await act(interaction, waits.begin, targets, repeat)
    await replies.warn_if_cannot_post(interaction)


@turn.command()
async def stop(interaction: Interaction) -> None:
    await act(interaction, waits.stop)


@turn.command()
async def status(interaction: Interaction) -> None:
    items = await replies.read(interaction, everything_owed)
    await replies.show(interaction, items, partial(write_inbox, of_everyone=True))


@app_commands.command()
@app_commands.autocomplete(character=suggestions.character)
async def away(
    interaction: Interaction, until: str | None = None, character: str | None = None
) -> None:
    await act(interaction, set_away, until, character)


@app_commands.command()
async def inbox(interaction: Interaction) -> None:
    work = interaction.client.referee.read_everywhere(
        replies.caller_of(interaction), owed_by_caller
    )
    items = [
        item for campaign in await replies.defer_if_slow(interaction, work) for item in campaign
    ]
    await replies.show(interaction, items, write_inbox)


@app_commands.command()
@app_commands.autocomplete(character=suggestions.character)
async def answer(interaction: Interaction, spend: int, character: str | None = None) -> None:
    await act(interaction, questions.answer, spend, character)


@handles(buttons.SPEND)
async def _spend(interaction: Interaction, question: int, points: int) -> None:
    await act(interaction, questions.answer_button, question, points)


@handles(buttons.SPEND_MORE)
async def _spend_more(interaction: Interaction, question: int) -> None:
    await replies.read(interaction, lambda table: questions.asked_of_caller(table, question))
    await forms.open_from_control(
        interaction, buttons.SPEND_FORM, (question,), forms.field("spend")
    )


@handles(buttons.SPEND_FORM)
async def _spend_form(interaction: Interaction, question: int) -> None:
    await _spend.answer(interaction, question, whole_number(forms.submitted(interaction)["spend"]))


@handles(buttons.ROLL_THE_REST)
async def _roll_the_rest(interaction: Interaction, question: int) -> None:
    await act(interaction, questions.roll_the_rest, question)
