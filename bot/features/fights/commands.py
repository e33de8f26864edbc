"""`/init`, `/attack`, `/done`, `/declare` and `/effect`."""

from discord import app_commands

from bot.chat.interactions import replies, suggestions
from bot.chat.interactions.handlers import handles
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction
from bot.features.characters.commands import ability_suggestions
from bot.features.characters.parts import Sheets
from bot.features.fights import (
    actions,
    attacks,
    casting,
    effect_views,
    flow,
    lineup,
    tracker,
    turn_actions,
    turns,
)
from bot.features.fights.lineup import Lineup
from bot.features.fights.parts import AttackRequest, Combat, EffectRequest, effect_rules
from bot.features.fights.render.effects import write_effects
from bot.features.fights.render.tracker import write_tracker
from bot.features.waiting.actions import END_TURN
from bot.rules.options import Cover, Defence, Edge, Manoeuvre
from bot.rules.turns.effects import Affects

init = app_commands.Group(name="init", description="…")
effect = app_commands.Group(name="effect", description="…")
_character = app_commands.autocomplete(character=suggestions.character)
_weapons = suggestions.one_of(
    lambda table, options: table.mode.part(Sheets).weapon_names(
        suggestions.sheet_in(table, options)
    )
)


@init.command()
@app_commands.autocomplete(
    enemies=suggestions.npcs,
    party=suggestions.targets,
    surprised=suggestions.targets,
    aggressor=suggestions.targets,
)
async def start(
    interaction: Interaction,
    enemies: str | None = None,
    party: str | None = None,
    surprised: str | None = None,
    aggressor: str | None = None,
    using: str | None = None,
) -> None:
    await act(interaction, lineup.start, Lineup(enemies, party, surprised, aggressor, using))
    await replies.warn_if_mute(interaction)


@init.command()
@app_commands.autocomplete(enemies=suggestions.npcs, party=suggestions.targets)
async def add(
    interaction: Interaction, enemies: str | None = None, party: str | None = None
) -> None:
    await act(interaction, lineup.add, Lineup(enemies, party))


@init.command()
@app_commands.autocomplete(name=suggestions.combatant)
async def remove(interaction: Interaction, name: str) -> None:
    await act(interaction, lineup.remove, name)


@init.command()
@app_commands.autocomplete(name=suggestions.combatant, after=suggestions.combatant)
async def move(interaction: Interaction, name: str, after: str | None = None) -> None:
    await act(interaction, lineup.move, name, after)


@init.command()
@app_commands.autocomplete(enemy=suggestions.targets)
async def note(interaction: Interaction, enemy: str, text: str) -> None:
    await act(interaction, turns.note, enemy, text)


@handles(actions.SHOW_FIGHT)
async def _show_fight(interaction: Interaction) -> None:
    view = await replies.look(interaction, tracker.for_caller)
    await replies.show(interaction, view, write_tracker)


@init.command()
async def show(interaction: Interaction) -> None:
    await _show_fight.answer(interaction)


@init.command()
@_character
@app_commands.autocomplete(after=suggestions.combatant)
async def delay(
    interaction: Interaction, after: str | None = None, character: str | None = None
) -> None:
    await act(interaction, turns.delay, after, character)


@init.command(name="act")
@_character
async def act_now(interaction: Interaction, character: str | None = None) -> None:
    await act(interaction, turns.resume, character)


@handles(actions.ACT_NOW)
async def _act_now(interaction: Interaction) -> None:
    await act(interaction, turns.resume, None)


@init.command()
@_character
async def ready(interaction: Interaction, text: str, character: str | None = None) -> None:
    await act(interaction, turns.ready, text, character)


@init.command()
@app_commands.autocomplete(name=suggestions.targets)
async def skip(interaction: Interaction, name: str | None = None) -> None:
    await act(interaction, turns.skip, name)


@init.command()
async def end(interaction: Interaction) -> None:
    await act(interaction, lineup.end)


@handles(actions.END_FIGHT)
async def _end_fight(interaction: Interaction, fight: int) -> None:
    await act(interaction, lineup.end, fight)


@handles(actions.PLAY_ON)
async def _play_on(interaction: Interaction, fight: int) -> None:
    await act(interaction, flow.play_on, fight)


@app_commands.command()
@_character
async def done(interaction: Interaction, character: str | None = None) -> None:
    await act(interaction, turns.end_turn, character)


@handles(END_TURN)
async def _end_turn(interaction: Interaction) -> None:
    await act(interaction, turns.end_turn, None)


@app_commands.command()
@_character
async def declare(interaction: Interaction, text: str, character: str | None = None) -> None:
    await act(interaction, turns.declare, text, character)


@app_commands.command()
@app_commands.rename(
    point_blank="point-blank",
    second_target="second-target",
    second_spend="second-spend",
    with_="with",
)
@app_commands.autocomplete(
    target=suggestions.targets,
    weapon=_weapons,
    second_target=suggestions.target,
    character=suggestions.character,
    ability=ability_suggestions,
    with_=suggestions.one_of(lambda table, _: table.mode.part(Combat).extras(), many=True),
)
async def attack(
    interaction: Interaction,
    target: str,
    weapon: str | None = None,
    done: bool = False,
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
    await act(interaction, attacks.attack, target, request, character, reaction, done)


@effect.command(name="add")
@_character
@app_commands.autocomplete(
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
