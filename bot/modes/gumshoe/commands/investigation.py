"""The `/clue`, `/spend`, `/haven` and `/case` commands, and the handlers of their buttons."""

from typing import Any

import discord
from discord import app_commands

from bot.chat.interactions import files, forms, replies, suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction, handles
from bot.core.names import Names, named_literally
from bot.features.casefile import dossier, notebook
from bot.features.casefile.parts import WrittenClue
from bot.modes.gumshoe import benefits, buttons, clues, refreshing, sanity, searching
from bot.modes.gumshoe.render.clues_and_havens import write_planted
from bot.table.table import Table

clue = app_commands.Group(name="clue", description="…")
haven = app_commands.Group(name="haven", description="…")
case = app_commands.Group(name="case", description="…")


def _own_abilities(table: Table, options: suggestions.Options) -> Names[Any]:
    return benefits.abilities_of(table, suggestions.sheet_in(table, options))


def _spent_pools(table: Table, options: suggestions.Options) -> Names[Any]:
    return refreshing.spent_pools(table, suggestions.sheet_in(table, options))


_for_player = app_commands.autocomplete(
    ability=suggestions.one_of(_own_abilities), character=suggestions.character
)
_party_abilities = suggestions.one_of(lambda table, _: benefits.party_abilities(table))


def _places(table: Table, _: suggestions.Options) -> Names[Any]:
    return Names("subject", (named_literally(each, each) for each in dossier.place_names(table)))


@clue.command()
@app_commands.autocomplete(
    ability=suggestions.one_of(lambda table, _: benefits.party_abilities(table), many=True),
    place=suggestions.one_of(_places),
)
async def plant(
    interaction: Interaction,
    ability: str,
    text: str,
    benefit: str | None = None,
    cost: int | None = None,
    scene: int | None = None,
    sanity: int | None = None,
    place: str = "",
    private: bool = False,
    file: discord.Attachment | None = None,
) -> None:
    written = WrittenClue(place, ability, text, benefit or "", cost, sanity, private)
    upload = await replies.defer_if_slow(interaction, files.download_upload(file))
    await act(interaction, clues.plant, written, scene, upload)


@clue.command()
@_for_player
async def find(interaction: Interaction, ability: str, character: str | None = None) -> None:
    await act(interaction, searching.find, ability, character)


@clue.command()
@app_commands.autocomplete(
    text=suggestions.one_of(lambda table, options: notebook.clue_names(table, options.character)),
    to=suggestions.targets,
    character=suggestions.character,
)
async def share(
    interaction: Interaction,
    text: str | None = None,
    to: str | None = None,
    character: str | None = None,
) -> None:
    await act(interaction, searching.share, text, to, character)


@handles(buttons.PRICE_REVELATION)
async def _price(interaction: Interaction, revelation: int, loss: int) -> None:
    await act(interaction, sanity.set_revelation_loss, revelation, loss)


@clue.command(name="list")
async def list_clues(interaction: Interaction) -> None:
    await replies.show(interaction, await replies.read(interaction, clues.listed), write_planted)


@clue.command()
@app_commands.autocomplete(text=suggestions.one_of(lambda table, _: clues.names(table)))
async def remove(interaction: Interaction, text: str) -> None:
    await act(interaction, clues.remove, text)


@clue.command()
@app_commands.autocomplete(ability=_party_abilities)
async def offer(
    interaction: Interaction, ability: str, benefit: str, cost: int = 1, text: str | None = None
) -> None:
    await act(interaction, benefits.offer, ability, cost, benefit, text)


@handles(buttons.ACCEPT_OFFER)
async def _accept(interaction: Interaction, offer_id: int) -> None:
    await act(interaction, benefits.accept, offer_id)


@app_commands.command()
@_for_player
async def spend(
    interaction: Interaction,
    ability: str,
    points: int,
    benefit: str | None = None,
    character: str | None = None,
    obsession: bool = False,
) -> None:
    await act(interaction, benefits.spend, ability, points, benefit, character, obsession)


@haven.command(name="open")
@app_commands.autocomplete(targets=suggestions.targets)
async def open_haven(interaction: Interaction, targets: str | None = None) -> None:
    await act(interaction, refreshing.open_haven, targets)


@haven.command()
@app_commands.autocomplete(
    abilities=suggestions.one_of(_spent_pools, many=True), character=suggestions.character
)
async def refresh(interaction: Interaction, abilities: str, character: str | None = None) -> None:
    await act(interaction, refreshing.use_haven, abilities, character)


@handles(buttons.USE_HAVEN)
async def _use_haven(interaction: Interaction) -> None:
    pools = await replies.read(interaction, refreshing.suggested_pools)
    typed = ", ".join(map(replies.formatter_of(interaction).plain, pools))
    await forms.open_from_control(
        interaction, buttons.HAVEN_FORM, (), forms.field("abilities", typed)
    )


@handles(buttons.HAVEN_FORM)
async def _haven_form(interaction: Interaction) -> None:
    await act(interaction, refreshing.use_haven, forms.submitted(interaction)["abilities"], None)


@case.command()
async def end(interaction: Interaction, proof: bool = True, reward: int = 0) -> None:
    await act(interaction, refreshing.end_case, proof, reward)
