"""Dice, checks, saves, damage and healing, and answering the GM's questions."""

from functools import partial

from discord import app_commands

from bot.chat import forms, replies, suggestions
from bot.chat.actions import Action
from bot.chat.controls import handles
from bot.chat.replies import act
from bot.chat.services import Interaction
from bot.core.text import whole_number
from bot.rules.usage_die.attributes import Edge
from bot.table import checks, harm, questions, rolling
from bot.table.fights.deeds import in_a_turn
from bot.table.harm import HarmRequest
from bot.table.posts import Outcome
from bot.table.referee import NoCampaign
from bot.table.requests import CheckRequest

_saves = suggestions.one_of(
    lambda table, options: table.mode.save_names(table, suggestions.sheet_in(table, options))
)


@app_commands.command()
@app_commands.autocomplete(character=suggestions.character)
async def roll(
    interaction: Interaction, dice: str, secret: bool = False, character: str | None = None
) -> None:
    referee, caller = interaction.client.referee, replies.caller_of(interaction)

    async def anywhere() -> Outcome:
        try:
            return await referee.act(caller, lambda t: rolling.roll(t, dice, secret, character))
        except NoCampaign:
            if character is not None:
                raise
        freely = partial(rolling.roll_as_person, caller, dice, secret)
        return referee.act_without_campaign(caller, freely)

    await replies.announce(interaction, anywhere())


@app_commands.command()
@app_commands.autocomplete(
    foe=suggestions.target, ability=suggestions.ability, character=suggestions.character
)
async def check(
    interaction: Interaction,
    ability: str,
    difficulty: int | None = None,
    spend: int = 0,
    modifier: int = 0,
    character: str | None = None,
    edge: Edge | None = None,
    hidden: bool = False,
    foe: str | None = None,
    obsession: bool = False,
) -> None:
    request = CheckRequest(ability, difficulty, spend, modifier, edge, hidden, foe, obsession)
    await act(interaction, checks.check, request, character)


@app_commands.command()
@app_commands.autocomplete(
    foe=suggestions.target, ability=suggestions.ability, targets=suggestions.targets
)
async def call(
    interaction: Interaction,
    ability: str,
    difficulty: int | None = None,
    targets: str | None = None,
    hidden: bool = False,
    modifier: int = 0,
    edge: Edge | None = None,
    foe: str | None = None,
) -> None:
    request = CheckRequest(ability, difficulty, 0, modifier, edge, hidden, foe)
    await act(interaction, checks.call, request, targets)


@app_commands.command()
@app_commands.autocomplete(character=suggestions.character)
async def answer(interaction: Interaction, spend: int, character: str | None = None) -> None:
    await act(interaction, questions.answer, spend, character)


@handles(Action.SPEND)
async def _spend(interaction: Interaction, question: int, points: int) -> None:
    await act(interaction, questions.answer_button, question, points)


@handles(Action.SPEND_MORE)
async def _spend_more(interaction: Interaction, question: int) -> None:
    await replies.look(interaction, lambda table: questions.asked_of_caller(table, question))
    await forms.follow_with(interaction, Action.SPEND_FORM, (question,), forms.field("spend"))


@handles(Action.SPEND_FORM)
async def _spend_form(interaction: Interaction, question: int) -> None:
    await _spend(interaction, question, whole_number(forms.submitted(interaction)["spend"]))


@handles(Action.ROLL_THE_REST)
async def _roll_the_rest(interaction: Interaction, question: int) -> None:
    await act(interaction, questions.roll_the_rest, question)


@app_commands.command()
@app_commands.autocomplete(foe=suggestions.target, kind=_saves, targets=suggestions.targets)
async def save(
    interaction: Interaction,
    kind: str,
    targets: str,
    dc: int | None = None,
    damage: str | None = None,
    half: bool = False,
    modifier: int = 0,
    edge: Edge | None = None,
    foe: str | None = None,
    done: bool = False,
) -> None:
    request = CheckRequest(kind, dc, modifier=modifier, edge=edge, foe=foe)
    await act(interaction, in_a_turn(checks.save, done), request, targets, damage, half)


@app_commands.command()
@app_commands.autocomplete(targets=suggestions.targets)
async def damage(
    interaction: Interaction, targets: str, amount: str, nonlethal: bool = False, done: bool = False
) -> None:
    await act(
        interaction, in_a_turn(harm.damage, done), HarmRequest(targets, amount, nonlethal=nonlethal)
    )


@app_commands.command()
@app_commands.autocomplete(targets=suggestions.targets)
async def heal(
    interaction: Interaction, targets: str, amount: str, temporary: bool = False, done: bool = False
) -> None:
    await act(
        interaction, in_a_turn(harm.heal, done), HarmRequest(targets, amount, temporary=temporary)
    )
