"""`/attack`, now or queued."""

from discord import app_commands

from bot.chat.interactions import suggestions
from bot.chat.interactions.handlers import handles
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.features.characters.commands import ability_suggestions
from bot.features.characters.parts import Sheets
from bot.features.fights import (
    actions,
    attacks,
    queueing,
)
from bot.features.fights.parts import AttackRequest, Combat
from bot.rules.options import Cover, Defence, Edge, Manoeuvre
from bot.table import deputies
from bot.table.table import Table


def _weapon_names(table: Table, options: suggestions.Options) -> Names[str]:
    """A deputy may know the weapons, though nothing else on the sheet."""
    try:
        covered = deputies.covering(table, options.character)
    except Refusal:
        covered = None
    sheet = covered.sheet if covered else suggestions.sheet_in(table, options)
    return table.mode.part(Sheets).weapon_names(sheet)


weapon_suggestions = suggestions.one_of(_weapon_names)
extra_suggestions = suggestions.one_of(lambda table, _: table.mode.part(Combat).extras(), many=True)


@app_commands.command()
@app_commands.rename(
    point_blank="point-blank",
    second_target="second-target",
    second_spend="second-spend",
    with_="with",
)
@app_commands.autocomplete(
    target=suggestions.targets,
    weapon=weapon_suggestions,
    second_target=suggestions.target,
    character=suggestions.character,
    ability=ability_suggestions,
    with_=extra_suggestions,
)
async def attack(
    interaction: Interaction,
    target: str,
    weapon: str | None = None,
    done: bool = False,
    queue: bool = False,
    with_: str | None = None,
    spend: int = 0,
    cover: Cover | None = None,
    reaction: bool = False,
    character: str | None = None,
    modifier: int = 0,
    full: bool = False,
    defence: Defence | None = None,
    manoeuvre: Manoeuvre | None = None,
    point_blank: bool = False,
    edge: Edge | None = None,
    ability: str | None = None,
    damage: str | None = None,
    melee: bool | None = None,
    second_target: str | None = None,
    second_spend: int = 0,
) -> None:
    request = AttackRequest(
        weapon,
        modifier,
        spend,
        cover,
        point_blank,
        full,
        defence,
        manoeuvre,
        edge,
        ability,
        damage,
        melee,
        second_target,
        second_spend,
        with_,
    )
    if queue:
        await act(interaction, attacks.queue, target, request, character, reaction)
    else:
        await act(interaction, attacks.attack, target, request, character, reaction, done)


@handles(actions.UNQUEUE)
async def _unqueue(interaction: Interaction, queued: int) -> None:
    await act(interaction, queueing.cancel, queued)
