"""The names that a release promises to keep, other than its slash commands."""

import dataclasses
import inspect

import typer

from bot import cli, config
from bot.chat.commands import COMMANDS  # noqa: F401 - importing them fills HANDLERS
from bot.chat.controls import HANDLERS
from bot.core.stored import Stored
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


def stored_types():
    """By tag: its version, its fields, and those of them that have no default."""
    return {
        kind.tag: {
            "version": kind.version,
            "fields": [field.name for field in dataclasses.fields(kind)],
            "required": [field.name for field in dataclasses.fields(kind) if _is_required(field)],
        }
        for kind in sorted(_tagged(Stored), key=lambda kind: kind.tag)
    }


def _tagged(base):
    for kind in base.__subclasses__():
        if "tag" in vars(kind) and kind.__module__.startswith("bot."):
            yield kind
        yield from _tagged(kind)


def _is_required(field):
    return field.default is field.default_factory is dataclasses.MISSING
