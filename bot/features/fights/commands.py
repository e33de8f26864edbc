"""Defines `/init`, `/attack`, `/effect`, `/done` and `/declare`, and handles fight buttons."""

from discord import app_commands

from bot.chat.interactions import replies, suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction, handles
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.features.characters.buttons import REVEAL
from bot.features.characters.commands import ability_suggestions
from bot.features.characters.parts import Sheets
from bot.features.fights import (
    attacks,
    buttons,
    concealment,
    effect_requests,
    effects,
    flow,
    lineup,
    queueing,
    survivors,
    tracker,
    turn_actions,
    turns,
)
from bot.features.fights.lineup import Lineup
from bot.features.fights.parts import AttackRequest, Combat, EffectRequest, effect_rules
from bot.features.fights.render.effects import write_effects
from bot.features.fights.render.tracker import write_tracker
from bot.features.waiting.buttons import END_TURN
from bot.rules.options import Cover, Defence, Edge, Manoeuvre
from bot.rules.turns.effects import Affects
from bot.table import deputies
from bot.table.table import Table

init = app_commands.Group(name="init", description="…")
_character = app_commands.autocomplete(character=suggestions.character)


@init.command()
@app_commands.autocomplete(
    enemies=suggestions.npcs,
    party=suggestions.targets,
    surprised=suggestions.targets,
    aggressor=suggestions.targets,
    unseen=suggestions.npcs,
)
async def start(
    interaction: Interaction,
    enemies: str | None = None,
    party: str | None = None,
    surprised: str | None = None,
    aggressor: str | None = None,
    using: str | None = None,
    group: bool | None = None,
    unseen: str | None = None,
) -> None:
    chosen = Lineup(enemies, party, surprised, aggressor, using, group, unseen)
    await act(interaction, lineup.start, chosen)
    await replies.warn_if_cannot_post(interaction)


@init.command()
@app_commands.autocomplete(
    enemies=suggestions.npcs, party=suggestions.targets, unseen=suggestions.npcs
)
async def add(
    interaction: Interaction,
    enemies: str | None = None,
    party: str | None = None,
    unseen: str | None = None,
) -> None:
    await act(interaction, lineup.add, Lineup(enemies, party, unseen=unseen))


@handles(buttons.SHOW_UNSEEN)
async def _show_unseen(interaction: Interaction, character: int) -> None:
    await act(interaction, concealment.show_on_request, character)


@handles(buttons.START_FRESH)
async def _start_fresh(interaction: Interaction, character: int) -> None:
    await act(interaction, survivors.start_fresh, character)


@handles(REVEAL)
async def _reveal(interaction: Interaction, character: int) -> None:
    await act(interaction, concealment.reveal, character)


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


@handles(buttons.SHOW_FIGHT)
async def _show_fight(interaction: Interaction) -> None:
    view = await replies.read(interaction, tracker.for_caller)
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


@handles(buttons.ACT_NOW)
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


@handles(buttons.END_FIGHT)
async def _end_fight(interaction: Interaction, fight: int) -> None:
    await act(interaction, lineup.end, fight)


@handles(buttons.PLAY_ON)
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


def _weapon_names(table: Table, options: suggestions.Options) -> Names[str]:
    """Return the weapon names to suggest. A deputy may see these, but no more of the sheet."""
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


@handles(buttons.UNQUEUE)
async def _unqueue(interaction: Interaction, queued: int) -> None:
    await act(interaction, queueing.cancel, queued)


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
    use_case = turn_actions.in_a_turn(effect_requests.add, done, character)
    await act(interaction, use_case, request, targets, character)


@effect.command(name="remove")
@app_commands.autocomplete(
    name=suggestions.one_of(lambda table, _: effect_requests.names(table)),
    targets=suggestions.targets,
)
async def remove_effect(interaction: Interaction, name: str, targets: str | None = None) -> None:
    await act(interaction, effect_requests.remove, name, targets)


@effect.command(name="list")
async def list_effects(interaction: Interaction) -> None:
    await replies.show(interaction, await replies.read(interaction, effects.listed), write_effects)


@app_commands.command()
@app_commands.autocomplete(target=suggestions.target, character=suggestions.character)
async def aid(
    interaction: Interaction,
    target: str,
    points: int | None = None,
    character: str | None = None,
    done: bool = False,
) -> None:
    await act(interaction, turn_actions.aid, target, points, character, done)
