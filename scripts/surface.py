"""Lists the names that a release promises to keep, other than its slash commands."""

import inspect

import typer
from discord.app_commands import ContextMenu

from bot import cli
from bot.chat.interactions.services import ControlHandler
from bot.host import config
from bot.installed import installed


def surface():
    """Return the config keys, CLI flags, context menus, house rules and control handlers."""
    switches = [each for package in installed().packages for each in package.switches]
    program = typer.main.get_command(cli.app)
    return {
        "config": config.keys(),
        "cli": [
            f"{name} {flag}"
            for name, command in {"cronista": program, **program.commands}.items()
            for parameter in command.params
            for flag in parameter.opts
        ],
        "menus": sorted(each.name for each in installed().offered(ContextMenu)),
        "switches": sorted({switch.key for switch in switches}),
        "controls": sorted(
            f"{handler.action} with {len(inspect.signature(handler.answer).parameters) - 1} numbers"
            for handler in installed().offered(ControlHandler)
        ),
    }
