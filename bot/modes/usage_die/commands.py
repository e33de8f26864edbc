"""The commands of the usage-die mode: `/du`, `/hazard` and `/hack`."""

from discord import app_commands

from bot.chat.interactions import suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction, handles
from bot.modes.usage_die import buttons, characters, devices, hacking, recovery, resources, space
from bot.rules.options import Edge

du = app_commands.Group(name="du", description="…")
hazard = app_commands.Group(name="hazard", description="…")
hack = app_commands.Group(name="hack", description="…")
_resources = suggestions.one_of(
    lambda table, options: characters.resource_names(table, suggestions.sheet_in(table, options))
)
_resource = app_commands.autocomplete(resource=_resources, character=suggestions.character)
_targets = app_commands.autocomplete(targets=suggestions.targets)
_devices = suggestions.one_of(lambda table, _: devices.names(table))


@du.command()
@_resource
async def roll(interaction: Interaction, resource: str, character: str | None = None) -> None:
    await act(interaction, resources.roll, resource, character)


@du.command()
@_resource
async def recover(interaction: Interaction, resource: str, character: str | None = None) -> None:
    await act(interaction, recovery.request_recovery, resource, character)


@handles(buttons.GRANT_RECOVERY)
async def _grant(interaction: Interaction, plea: int) -> None:
    await act(interaction, recovery.answer, plea, True)


@handles(buttons.DECLINE_RECOVERY)
async def _decline(interaction: Interaction, plea: int) -> None:
    await act(interaction, recovery.answer, plea, False)


@du.command()
@app_commands.autocomplete(character=suggestions.character)
async def move(
    interaction: Interaction,
    modifier: int = 0,
    edge: Edge | None = None,
    character: str | None = None,
) -> None:
    await act(interaction, space.move, modifier, edge, character)


@hazard.command()
@_targets
async def vacuum(interaction: Interaction, targets: str, turns: int | None = None) -> None:
    await act(interaction, space.expose, targets, turns)


@hazard.command()
@_targets
async def rescue(interaction: Interaction, targets: str | None = None) -> None:
    await act(interaction, space.rescue, targets)


@hazard.command(name="zero-g")
@_targets
async def zero_g(
    interaction: Interaction, targets: str | None = None, remove: bool = False
) -> None:
    await act(interaction, space.set_gravity, targets, not remove)


@hack.command(name="device")
@app_commands.autocomplete(authorised=suggestions.targets)
async def define(
    interaction: Interaction,
    name: str,
    levels: str,
    authorised: str | None = None,
    hidden: bool = False,
) -> None:
    await act(interaction, devices.define, name, levels, authorised, hidden)


@handles(buttons.SHOW_DEVICE)
async def _show_device(interaction: Interaction, device: int) -> None:
    await act(interaction, devices.show, device)


@handles(buttons.ROLL_ESSENCE)
async def _roll_essence(interaction: Interaction, owed: int) -> None:
    await act(interaction, resources.roll_for_implant, owed)


@hack.command(name="try")
@app_commands.autocomplete(device=_devices, character=suggestions.character)
async def attempt(
    interaction: Interaction,
    device: str,
    modifier: int = 0,
    edge: Edge | None = None,
    character: str | None = None,
) -> None:
    await act(interaction, hacking.attempt, device, modifier, edge, character)


@handles(buttons.WAIT_OUT_LOCK)
async def _wait_out(interaction: Interaction, moment: int) -> None:
    await act(interaction, hacking.wait_out, moment)


@hack.command()
@app_commands.autocomplete(device=_devices, target=suggestions.target)
async def backdoor(
    interaction: Interaction, device: str, target: str | None = None, remove: bool = False
) -> None:
    await act(interaction, devices.set_back_door, device, target, remove)


@hack.command()
@app_commands.autocomplete(device=_devices)
async def reset(interaction: Interaction, device: str, remove: bool = False) -> None:
    await act(interaction, devices.reset, device, remove)
