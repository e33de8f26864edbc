"""The names that a release promises to keep, other than its slash commands."""

import inspect

import typer

from bot import cli, config
from bot.chat.commands import COMMANDS  # noqa: F401 - importing them fills HANDLERS
from bot.chat.controls import HANDLERS
from bot.table.campaigns import SHARED_SWITCHES
from bot.table.modes.registry import MODES


def surface():
    switches = (*SHARED_SWITCHES, *(each for mode in MODES.values() for each in mode.switches))
    program = typer.main.get_command(cli.app)
    return {
        "config": config.keys(),
        "cli": [
            f"{name} {flag}"
            for name, command in {"cronista": program, **program.commands}.items()
            for parameter in command.params
            for flag in parameter.opts
        ],
        "switches": sorted({switch.key for switch in switches}),
        "controls": sorted(
            f"{action} with {len(inspect.signature(handler).parameters) - 1} numbers"
            for action, handler in HANDLERS.items()
        ),
    }
