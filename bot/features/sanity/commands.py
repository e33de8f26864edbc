"""Defines `/sanity save` and `/sanity rest`. A mode may add its own commands to the group."""

from typing import Any

from discord import app_commands

from bot.chat.interactions import suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction
from bot.core.names import Names
from bot.features.sanity import saves
from bot.features.sanity.parts import RestRequest, SanityRequest, sanity_rules
from bot.rules.options import Grade, Preset
from bot.table.table import Table

sanity_group = app_commands.Group(name="sanity", description="…")


def _disorders(table: Table, options: suggestions.Options) -> Names[Any]:
    return sanity_rules(table, "disorder").disorder_names(table, options.target or "")


own_disorders = suggestions.one_of(_disorders)


@sanity_group.command()
@app_commands.autocomplete(targets=suggestions.targets, source=suggestions.npc)
async def save(
    interaction: Interaction,
    targets: str | None = None,
    cr: str | None = None,
    dc: int | None = None,
    loss: str | None = None,
    grade: Grade | None = None,
    source: str | None = None,
    again: bool = False,
    preset: Preset | None = None,
    modifier: int = 0,
) -> None:
    request = SanityRequest(targets, cr, dc, loss, preset, source, again, grade, modifier)
    await act(interaction, saves.save, request)


@sanity_group.command()
@app_commands.autocomplete(
    target=suggestions.targets, counsellor=suggestions.target, disorder=own_disorders
)
async def rest(
    interaction: Interaction,
    target: str,
    weeks: int | None = None,
    counsellor: str | None = None,
    disorder: str | None = None,
) -> None:
    await act(interaction, saves.rest, RestRequest(target, weeks, counsellor, disorder))
