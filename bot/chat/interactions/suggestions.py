"""Provides autocomplete for command options.

It finds names with the same functions as the commands do, so it shows no secret.
"""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from discord import app_commands

from bot.chat.interactions.replies import caller_of, formatter_of
from bot.chat.interactions.services import Interaction
from bot.core.names import Named, Names
from bot.core.refusal import Refusal
from bot.locales.vocabulary import named
from bot.rules.sheet import Sheet
from bot.rules.turns.order import Side
from bot.table import deputies, directory, initiative, roster
from bot.table.table import Table

Choices = list[app_commands.Choice[str]]
Completer = Callable[[Interaction, str], Coroutine[Any, Any, Choices]]
Options = app_commands.Namespace
_MOST = 25
_LONGEST = 100


def offer(interaction: Interaction, entries: Iterable[Named[Any]], before: str = "") -> Choices:
    """Return the entries as choices within Discord's limits, each prefixed with `before`."""
    formatter = formatter_of(interaction)
    texts = dict.fromkeys(before + formatter.plain(entry.label) for entry in entries)
    return [app_commands.Choice(name=t, value=t) for t in texts if len(t) <= _LONGEST][:_MOST]


def one_of(source: Callable[[Table, Options], Names[Any]], many: bool = False) -> Completer:
    """Return an autocomplete callback that suggests the names which `source` finds at the table.

    With `many`, it completes the last item of a comma-separated list.
    """
    return _completer(lambda table, options, _: source(table, options), many)


def _found_by(search: Callable[[Table, str], Names[Any]], many: bool = False) -> Completer:
    """Return an autocomplete callback for names that are too many to load at once.

    `search` is given what has been typed.
    """
    return _completer(lambda table, _, typed: search(table, typed), many)


def _completer(source: Callable[[Table, Options, str], Names[Any]], many: bool) -> Completer:
    async def complete(interaction: Interaction, typed: str) -> Choices:
        earlier, comma, last = typed.rpartition(",") if many else ("", "", typed)
        try:
            names = await interaction.client.referee.read(
                caller_of(interaction), lambda table: source(table, interaction.namespace, last)
            )
        except Refusal:
            return []
        return offer(interaction, names.suggest(last), f"{earlier}, " if comma else "")

    return complete


def sheet_in(table: Table, options: Options) -> Sheet:
    """Return the sheet that the command would use as typed so far, or else a blank one."""
    try:
        if options.character is None and table.is_gm and (up := initiative.up_for_caller(table)):
            return up[0].sheet
        return roster.acting(table, options.character, originals=True).sheet
    except Refusal:
        return table.mode.reader.sheet_type("")


def _visible(table: Table, typed: str, originals: bool = False) -> Names[Any]:
    return directory.names(roster.visible(table, originals, typed, _MOST))


def _controlled(table: Table, typed: str) -> Names[Any]:
    """Return the names of the characters for whom the caller may act."""
    if table.is_gm:
        return _visible(table, typed, originals=True)
    return roster.names(
        sorted((*roster.owned(table), *deputies.covered(table)), key=lambda each: each.id)
    )


def _targets(table: Table, typed: str) -> Names[Any]:
    """Return the names of the visible characters, enemies first, and of the sides."""
    sides = (named("word", side) for side in (Side if table.fight else [Side.PARTY]))
    enemies_first = sorted(
        roster.visible(table, False, typed, _MOST), key=lambda each: each.copy_of is None
    )
    return Names[Any]("character", (*directory.names(enemies_first).entries, *sides))


def _npcs(table: Table, typed: str) -> Names[Any]:
    table.require_gm()
    return directory.names(directory.search(table, typed, players=False, most=_MOST))


character = _found_by(_controlled)
targets = _found_by(_targets, many=True)
target = _found_by(_visible)
npc = _found_by(_npcs)
npcs = _found_by(_npcs, many=True)
combatant = one_of(lambda table, _: roster.names(roster.known_combatants(table), table.is_gm))
