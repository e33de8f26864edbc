"""The commands that a caller needs, from what each package says of its own."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.table.packages import Installed, Package, Role
from bot.table.table import Table


@dataclass(frozen=True)
class Guide:
    role: Role
    commands: tuple[str, ...]
    mode: str | None = None
    mode_commands: tuple[str, ...] = ()


def at_table(table: Table) -> Guide:
    role = Role.GM if table.is_gm else Role.PLAYER
    shared = _listed(table.installed.features, role)
    return Guide(role, shared, table.mode.key, _listed([table.mode], role))


def with_no_campaign(installed: Installed) -> Guide:
    return Guide(Role.VISITOR, _listed(installed.features, Role.VISITOR))


def _listed(packages: Iterable[Package], role: Role) -> tuple[str, ...]:
    offered = (each for package in packages for each in package.help if each.role is role)
    in_order = sorted(offered, key=lambda each: each.place)
    return tuple(command for each in in_order for command in each.commands)
