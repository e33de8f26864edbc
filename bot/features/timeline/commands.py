"""Defines `/time pass` and `/scene next`."""

from discord import app_commands

from bot.chat.interactions import suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction
from bot.features.timeline import game_time

time = app_commands.Group(name="time", description="…")
scene = app_commands.Group(name="scene", description="…")
place = suggestions.one_of(lambda table, _: game_time.prepared_places(table))


@time.command(name="pass")
@app_commands.autocomplete(resting=suggestions.targets)
async def pass_time(interaction: Interaction, duration: str, resting: str | None = None) -> None:
    await act(interaction, game_time.pass_time, duration, resting)


@scene.command(name="next")
@app_commands.autocomplete(name=place)
async def next_scene(interaction: Interaction, name: str | None = None) -> None:
    await act(interaction, game_time.next_scene, name)
