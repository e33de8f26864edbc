"""The GUMSHOE subcommands of `/sanity`, and the handlers of the choices that follow a shock."""

from typing import Any

import discord
from discord import app_commands

from bot.chat.interactions import controls, forms, replies, suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction, handles
from bot.core.names import Names
from bot.features.sanity.commands import sanity_group
from bot.modes.gumshoe import buttons, madness, sanity
from bot.modes.gumshoe.common import all_abilities, require_gumshoe
from bot.modes.gumshoe.madness import TAKE_AN_ABILITY, Diagnosis
from bot.modes.gumshoe.rules.investigator import Madness
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table

_target = app_commands.autocomplete(target=suggestions.target)
_KINDS = tuple(Madness)  # a form's id holds an index into this, so new kinds go at its end


def _patient(table: Table, options: suggestions.Options) -> Character:
    require_gumshoe(table, "sanity", gm=True)
    return roster.named(table, options.target or "")


def _abilities(table: Table, options: suggestions.Options) -> Names[Any]:
    return all_abilities(table, _patient(table, options).sheet)


@sanity_group.command()
@app_commands.autocomplete(target=suggestions.targets)
async def revelation(interaction: Interaction, target: str, loss: int, stability: int = 0) -> None:
    await act(interaction, sanity.reveal, target, loss, stability)


@handles(buttons.FAINT)
async def _faint(interaction: Interaction, character: int) -> None:
    await act(interaction, sanity.faint, character)


@sanity_group.command()
@_target
@app_commands.autocomplete(
    name=suggestions.one_of(lambda t, o: sanity.pillar_names(_patient(t, o)))
)
async def pillar(interaction: Interaction, target: str, name: str) -> None:
    await act(interaction, sanity.crumble_for_gm, target, name)


@handles(buttons.CRUMBLE)
async def _crumble(interaction: Interaction, character: int) -> None:
    await act(interaction, sanity.crumble_offered, character, controls.chosen(interaction))


@sanity_group.command()
@_target
@app_commands.autocomplete(ability=suggestions.one_of(_abilities), shown_to=suggestions.targets)
@app_commands.rename(shown_to="shown-to")
async def illness(
    interaction: Interaction,
    target: str,
    kind: Madness,
    ability: str | None = None,
    text: str | None = None,
    shown_to: str | None = None,
    remove: bool = False,
) -> None:
    await act(interaction, madness.give, target, Diagnosis(kind, ability, text, shown_to), remove)


@handles(buttons.PICK_MADNESS)
async def _pick_madness(interaction: Interaction, character: int) -> None:
    kind = Madness(controls.chosen(interaction))
    await replies.read(interaction, lambda table: madness.require_madness_owed(table, character))
    is_needed = kind is Madness.MEGALOMANIA
    ability = [forms.field("ability", required=is_needed)] if kind in TAKE_AN_ABILITY else []
    optional = (forms.field(key, required=False) for key in ("text", "shown-to"))
    numbers = (character, _KINDS.index(kind))
    await forms.open_from_control(interaction, buttons.MADNESS_FORM, numbers, *ability, *optional)


@handles(buttons.MADNESS_FORM)
async def _madness_form(interaction: Interaction, character: int, kind: int) -> None:
    typed = forms.submitted(interaction)
    diagnosis = Diagnosis(
        _KINDS[kind], typed.get("ability"), typed.get("text"), typed.get("shown-to")
    )
    await act(interaction, madness.pick_owed, character, diagnosis)


@sanity_group.command()
@app_commands.autocomplete(character=suggestions.character)
async def obsession(interaction: Interaction, pools: str, character: str | None = None) -> None:
    await act(interaction, madness.pick_pools, pools, character)


@handles(buttons.PICK_POOLS)
async def _pick_pools(interaction: Interaction, character: int) -> None:
    await replies.read(interaction, lambda table: madness.obsession_to_pick(table, None, character))
    await forms.open_from_control(
        interaction, buttons.POOLS_FORM, (character,), forms.field("pools")
    )


@handles(buttons.POOLS_FORM)
async def _pools_form(interaction: Interaction, character: int) -> None:
    await act(
        interaction, madness.pick_pools, forms.submitted(interaction)["pools"], None, character
    )


@sanity_group.command()
@_target
@app_commands.choices(kind=[app_commands.Choice(name=k, value=k) for k in ("hysteria", "phobia")])
async def trigger(interaction: Interaction, target: str, kind: str | None = None) -> None:
    await act(interaction, madness.trigger, target, Madness(kind) if kind else None)


@sanity_group.command()
@_target
async def control(interaction: Interaction, target: str, user: discord.User | None = None) -> None:
    await act(interaction, madness.lend, target, user.id if user else None)
