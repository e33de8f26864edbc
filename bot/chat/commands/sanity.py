"""The part of `/sanity` that two modes share. Each mode adds its own."""

from typing import Any

from discord import app_commands

from bot.chat import suggestions
from bot.chat.replies import act
from bot.chat.services import Interaction
from bot.core.names import Names
from bot.rules.pathfinder.sanity import Preset
from bot.rules.usage_die.resources import Grade
from bot.table import checks
from bot.table.requests import RestRequest, SanityRequest
from bot.table.table import Table

group = app_commands.Group(name="sanity", description="…")


def _disorders(table: Table, options: suggestions.Options) -> Names[Any]:
    return table.mode.disorder_names(table, options.target or "")


own_disorders = suggestions.one_of(_disorders)


@group.command()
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
) -> None:
    request = SanityRequest(targets, cr, dc, loss, preset, source, again, grade)
    await act(interaction, checks.sanity_save, request)


@group.command()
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
    await act(interaction, checks.sanity_rest, RestRequest(target, weeks, counsellor, disorder))
