"""Defines `/counter`, `/use`, `/item` and `/award`, and the handler of the award buttons."""

from typing import Any

from discord import app_commands

from bot.chat.interactions import replies, suggestions
from bot.chat.interactions.replies import act, read
from bot.chat.interactions.services import Interaction, handles
from bot.core.names import Names
from bot.features.belongings import awards, counters, items, using
from bot.features.belongings.counters import CounterRequest
from bot.features.belongings.parts import UseRequest, belonging_rules
from bot.features.belongings.render import AWARD_SPOILS, write_items
from bot.locales.vocabulary import named
from bot.rules.belongings import Refill
from bot.table import directory, roster
from bot.table.table import Table

counter = app_commands.Group(name="counter", description="…")
item = app_commands.Group(name="item", description="…")


def _recipients(table: Table, _: suggestions.Options) -> Names[Any]:
    fighting = roster.names(c for c in roster.known_combatants(table) if c.is_npc).entries
    playing = directory.names(each for each in directory.players(table) if not each.retired)
    return Names[Any]("character", (named("word", items.PACK), *playing.entries, *fighting))


_character = app_commands.autocomplete(character=suggestions.character)
_counter = app_commands.autocomplete(
    name=suggestions.one_of(
        lambda t, o: counters.names(roster.viewable_character(t, o.character).sheet)
    )
)
_usable = app_commands.autocomplete(
    name=suggestions.one_of(lambda t, o: using.offered(t, suggestions.sheet_in(t, o))),
    with_=suggestions.one_of(
        lambda t, o: belonging_rules(t).choices(t, suggestions.sheet_in(t, o), o.name or ""),
        many=True,
    ),
)
_item = app_commands.autocomplete(
    name=suggestions.one_of(lambda t, o: items.names(items.holder_named(t, o.character)))
)


@counter.command(name="add")
@_character
@app_commands.rename(most="max")
async def add_counter(
    interaction: Interaction,
    name: str,
    most: int,
    refill: Refill | None = None,
    left: int | None = None,
    does: str | None = None,
    character: str | None = None,
) -> None:
    await act(interaction, counters.add, CounterRequest(name, most, refill, left, does), character)


@counter.command(name="refill")
@_character
@_counter
async def refill_counter(
    interaction: Interaction, name: str, amount: int | None = None, character: str | None = None
) -> None:
    await act(interaction, counters.top_up, name, amount, character)


@counter.command(name="remove")
@_character
@_counter
async def remove_counter(interaction: Interaction, name: str, character: str | None = None) -> None:
    await act(interaction, counters.remove, name, character)


@app_commands.command()
@_character
@_usable
@app_commands.rename(with_="with")
@app_commands.autocomplete(targets=suggestions.targets)
async def use(
    interaction: Interaction,
    name: str,
    amount: int = 1,
    targets: str | None = None,
    character: str | None = None,
    done: bool = False,
    with_: str | None = None,
    queue: bool = False,
    at: str | None = None,
) -> None:
    request = UseRequest(name, amount, targets, character, done, with_, queue, at)
    await act(interaction, using.start, request)


@item.command(name="add")
@_character
async def add_item(
    interaction: Interaction,
    name: str,
    count: int = 1,
    note: str | None = None,
    character: str | None = None,
) -> None:
    await act(interaction, items.add, name, count, note, character)


@item.command(name="remove")
@_character
@_item
async def remove_item(
    interaction: Interaction, name: str, count: int = 1, character: str | None = None
) -> None:
    await act(interaction, items.remove, name, count, character)


@item.command()
@_character
@_item
@app_commands.autocomplete(to=suggestions.one_of(_recipients))
async def give(
    interaction: Interaction, name: str, to: str, count: int = 1, character: str | None = None
) -> None:
    await act(interaction, items.give, name, to, count, character)


@item.command()
@_character
@app_commands.autocomplete(name=suggestions.one_of(lambda t, _: items.names(items.pack(t))))
async def take(
    interaction: Interaction, name: str, count: int = 1, character: str | None = None
) -> None:
    await act(interaction, items.take, name, count, character)


@item.command(name="list")
@_character
async def list_items(interaction: Interaction, character: str | None = None) -> None:
    holders = await read(interaction, lambda table: items.listed(table, character))
    await replies.show(interaction, holders, write_items)


@app_commands.command()
@app_commands.autocomplete(targets=suggestions.targets)
async def award(
    interaction: Interaction, xp: int = 0, gold: int = 0, targets: str | None = None
) -> None:
    await act(interaction, awards.award, xp, gold, targets)


@handles(AWARD_SPOILS)
async def _award_spoils(interaction: Interaction, fight: int, for_all: int) -> None:
    await act(interaction, awards.award_spoils, fight, bool(for_all))
