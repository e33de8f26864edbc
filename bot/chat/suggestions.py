"""Autocomplete. It asks the same functions as the commands, so it shows no secret."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from discord import app_commands

from bot.chat.replies import caller_of, voice_of
from bot.chat.services import Interaction
from bot.core.names import Named, Names
from bot.core.refusal import Refusal
from bot.locales.vocabulary import named
from bot.rules.sheet import Sheet
from bot.rules.turns.order import Side
from bot.table import roster
from bot.table.fights import turns
from bot.table.table import Table

Choices = list[app_commands.Choice[str]]
Completer = Callable[[Interaction, str], Coroutine[Any, Any, Choices]]
Options = app_commands.Namespace
_MOST = 25
_LONGEST = 100


def offer(interaction: Interaction, entries: Iterable[Named[Any]], before: str = "") -> Choices:
    voice = voice_of(interaction)
    texts = dict.fromkeys(before + voice.plain(entry.label) for entry in entries)
    return [app_commands.Choice(name=t, value=t) for t in texts if len(t) <= _LONGEST][:_MOST]


def one_of(source: Callable[[Table, Options], Names[Any]], many: bool = False) -> Completer:
    """Complete from names at the caller's table; with `many`, the last item of a list."""

    async def complete(interaction: Interaction, typed: str) -> Choices:
        earlier, comma, last = typed.rpartition(",") if many else ("", "", typed)
        try:
            names = await interaction.client.referee.look(
                caller_of(interaction), lambda table: source(table, interaction.namespace)
            )
        except Refusal:
            return []
        return offer(interaction, names.suggest(last), f"{earlier}, " if comma else "")

    return complete


def sheet_in(table: Table, options: Options) -> Sheet:
    """The sheet that the command would use as typed so far, or else a blank one."""
    try:
        if options.character is None and table.is_gm and table.fight:
            return turns.whose_turn(table, None)[0].sheet
        return roster.acting(table, options.character, originals=True).sheet
    except Refusal:
        return table.mode.reader.sheet_type("")


def _controlled(table: Table, _: Options) -> Names[Any]:
    known = roster.visible(table, originals=True)
    return roster.names(each for each in known if roster.may_look_at(table, each))


def _targets(table: Table, _: Options) -> Names[Any]:
    sides = (named("word", side) for side in (Side if table.fight else [Side.PARTY]))
    enemies_first = sorted(roster.visible(table), key=lambda each: each.copy_of is None)
    return Names[Any]("character", (*roster.names(enemies_first).entries, *sides))


def _npcs(table: Table, _: Options) -> Names[Any]:
    table.require_gm()
    return roster.names(roster.npcs(table))


character = one_of(_controlled)
targets = one_of(_targets, many=True)
target = one_of(lambda table, _: roster.names(roster.visible(table)))
npc = one_of(_npcs)
npcs = one_of(_npcs, many=True)
combatant = one_of(lambda table, _: roster.names(roster.combatants(table, table.fight)))
ability = one_of(lambda table, options: table.mode.ability_names(table, sheet_in(table, options)))
