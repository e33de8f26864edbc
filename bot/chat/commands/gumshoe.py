"""The commands of the purist and pulp modes."""

from typing import Any

from discord import app_commands

from bot.chat import replies, suggestions
from bot.chat.actions import Action
from bot.chat.controls import handles
from bot.chat.replies import act
from bot.chat.services import Interaction
from bot.core.names import Names
from bot.core.text import fold
from bot.rules.gumshoe.stability import TYPICAL_LOSSES
from bot.table.modes.gumshoe import ability_tests, benefits
from bot.table.table import Table

stability = app_commands.Group(name="stability", description="…")
clue = app_commands.Group(name="clue", description="…")


def _abilities(table: Table, options: suggestions.Options) -> Names[Any]:
    return benefits.abilities_of(table, suggestions.sheet_in(table, options))


async def _losses(interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
    voice = replies.voice_of(interaction)
    names = {loss: f"{loss} · {voice.say(f'typical-loss-{loss}')}" for loss in TYPICAL_LOSSES}
    wanted = fold(str(typed))
    return [
        app_commands.Choice(name=n, value=loss) for loss, n in names.items() if wanted in fold(n)
    ]


@app_commands.command()
@app_commands.autocomplete(ability=suggestions.one_of(_abilities), character=suggestions.character)
async def spend(
    interaction: Interaction,
    ability: str,
    points: int,
    benefit: str | None = None,
    character: str | None = None,
) -> None:
    await act(interaction, benefits.spend, ability, points, benefit, character)


@clue.command()
@app_commands.autocomplete(ability=suggestions.one_of(lambda t, _: benefits.party_abilities(t)))
async def offer(
    interaction: Interaction, ability: str, points: int, benefit: str, text: str | None = None
) -> None:
    await act(interaction, benefits.offer, ability, points, benefit, text)


@handles(Action.ACCEPT_OFFER)
async def _accept(interaction: Interaction, offer_id: int) -> None:
    await act(interaction, benefits.accept, offer_id)


@stability.command(name="test")
@app_commands.autocomplete(loss=_losses)
@app_commands.autocomplete(targets=suggestions.targets)
async def stability_test(
    interaction: Interaction,
    loss: int,
    targets: str | None = None,
    mythos: bool = False,
    difficulty: int | None = None,
) -> None:
    await act(interaction, ability_tests.stability_test, loss, targets, mythos, difficulty)
