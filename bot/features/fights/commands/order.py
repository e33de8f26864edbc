"""`/init`, `/done` and `/declare`."""

from discord import app_commands

from bot.chat.interactions import replies, suggestions
from bot.chat.interactions.handlers import handles
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction
from bot.features.characters.actions import REVEAL
from bot.features.fights import (
    actions,
    flow,
    lineup,
    revealing,
    survivors,
    tracker,
    turns,
)
from bot.features.fights.lineup import Lineup
from bot.features.fights.render.tracker import write_tracker
from bot.features.waiting.actions import END_TURN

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
    await replies.warn_if_mute(interaction)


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


@handles(actions.SHOW_UNSEEN)
async def _show_unseen(interaction: Interaction, character: int) -> None:
    await act(interaction, revealing.show, character)


@handles(actions.START_FRESH)
async def _start_fresh(interaction: Interaction, character: int) -> None:
    await act(interaction, survivors.start_fresh, character)


@handles(REVEAL)
async def _reveal(interaction: Interaction, character: int) -> None:
    await act(interaction, revealing.reveal, character)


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
