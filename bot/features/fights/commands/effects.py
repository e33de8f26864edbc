"""`/effect`."""

from discord import app_commands

from bot.chat.interactions import replies, suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction
from bot.features.fights import (
    casting,
    effect_views,
    turn_actions,
)
from bot.features.fights.parts import EffectRequest, effect_rules
from bot.features.fights.render.effects import write_effects
from bot.rules.turns.effects import Affects

effect = app_commands.Group(name="effect", description="…")


@effect.command(name="add")
@app_commands.autocomplete(
    character=suggestions.character,
    name=suggestions.one_of(lambda table, _: effect_rules(table).known()),
    targets=suggestions.targets,
)
async def add_effect(
    interaction: Interaction,
    name: str,
    targets: str,
    rounds: int | None = None,
    duration: str | None = None,
    level: int | None = None,
    bonuses: str | None = None,
    attack: int = 0,
    damage: int = 0,
    ac: int = 0,
    saves: int = 0,
    checks: int = 0,
    character: str | None = None,
    done: bool = False,
) -> None:
    changes = dict(zip(Affects, (attack, damage, ac, saves, checks), strict=True))
    request = EffectRequest(name, changes, rounds, duration, level, bonuses)
    use_case = turn_actions.in_a_turn(casting.add, done, character)
    await act(interaction, use_case, request, targets, character)


@effect.command(name="remove")
@app_commands.autocomplete(
    name=suggestions.one_of(lambda table, _: casting.names(table)), targets=suggestions.targets
)
async def remove_effect(interaction: Interaction, name: str, targets: str | None = None) -> None:
    await act(interaction, casting.remove, name, targets)


@effect.command(name="list")
async def list_effects(interaction: Interaction) -> None:
    await replies.show(
        interaction, await replies.look(interaction, effect_views.listed), write_effects
    )
