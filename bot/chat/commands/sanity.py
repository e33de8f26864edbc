"""`/sanity`, and the menu that changes a disorder."""

from discord import app_commands

from bot.chat import controls, forms, replies, suggestions
from bot.chat.actions import Action, Address
from bot.chat.controls import handles
from bot.chat.render.pathfinder import OWN_DISORDER
from bot.chat.replies import act
from bot.chat.services import Interaction
from bot.core.text import whole_number
from bot.rules.pathfinder.sanity import Preset
from bot.rules.usage_die.resources import Grade
from bot.table import checks
from bot.table.modes.pathfinder.sanity import change_disorder, gained
from bot.table.requests import SanityRequest

group = app_commands.Group(name="sanity", description="…")


@group.command()
@app_commands.autocomplete(targets=suggestions.targets)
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


@handles(Action.CHANGE_DISORDER)
async def _change_disorder(interaction: Interaction, character: int, gain: int) -> None:
    name = controls.chosen(interaction)
    if name != OWN_DISORDER:
        await act(interaction, change_disorder, character, gain, name)
        return
    await replies.look(interaction, lambda table: gained(table, character, gain))
    campaign_id = replies.caller_of(interaction).button_campaign or 0
    address = Address(Action.DISORDER_FORM, campaign_id, (character, gain))
    await forms.open_form(
        interaction, address, forms.field("name"), forms.field("dc", required=False)
    )


@handles(Action.DISORDER_FORM)
async def _disorder_form(interaction: Interaction, character: int, gain: int) -> None:
    typed = forms.submitted(interaction)
    dc = whole_number(typed["dc"]) if typed.get("dc") else None
    await act(interaction, change_disorder, character, gain, typed["name"], dc)
