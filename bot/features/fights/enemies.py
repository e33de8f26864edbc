"""The enemies of a fight: copies of NPCs, made as they join it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import fold, split_list
from bot.features.characters import creating
from bot.features.fights import effect_clock
from bot.table import directory, roster
from bot.table.state import Character
from bot.table.table import Table

_COPIES = re.compile(
    r"(?P<name>.+?)\s*[x×*]\s*(?P<count>[0-9]{1,9})|(?P<first>[0-9]{1,9})\s*[x×*]?\s+(?P<then>.+)",
    re.IGNORECASE,
)


def copies_of(table: Table, typed: str | None) -> list[Character]:
    """`Zoog x2` makes `Zoog 1` and `Zoog 2`, each with its own state."""
    wanted = list(_wanted(table, typed))
    require_room(sum(many for _, many in wanted))
    creating.require_room(table, sum(many for _, many in wanted))
    originals = [npc for npc, many in wanted for _ in range(many)]
    fighting = roster.combatants(table, table.fight)
    taken = {fold(each.name) for each in fighting} | {
        each.folded for each in directory.players(table)
    }
    copies = []
    for npc in originals:
        alone = originals.count(npc) == 1 and all(each.copy_of != npc.id for each in fighting)
        numbered = (f"{npc.name} {n}" for n in count(2 if fold(npc.name) in taken else 1))
        name = npc.name if alone else next(each for each in numbered if fold(each) not in taken)
        taken |= set() if alone else {fold(name)}
        sheet = replace(npc.sheet, name=name)
        copies.append(
            table.documents.put(replace(npc, id=table.new_id(), sheet=sheet, copy_of=npc.id))
        )
        effect_clock.pass_to_copy(table, npc.id, copies[-1].id)
    return copies


def _wanted(table: Table, typed: str | None) -> Iterator[tuple[Character, int]]:
    npcs = directory.names(directory.npcs(table))
    for item in split_list(typed or ""):
        if not npcs.entries:
            raise Refusal("no-npcs")
        several = None if npcs.exactly(item) else _COPIES.fullmatch(item[: 2 * limits.NAME_LENGTH])
        if several is None:
            yield table.character(npcs.pick(item).id), 1
        else:
            many = limits.within("enemies", int(several["count"] or several["first"]), lowest=1)
            yield table.character(npcs.pick(several["name"] or several["then"]).id), many


def require_room(combatants: int) -> None:
    if combatants > limits.COMBATANTS:
        raise Refusal("too-many-combatants", limit=limits.COMBATANTS)


def fighters_named(table: Table, typed: str | None) -> list[Character]:
    """Combatants by name or side. An NPC's name means all of its copies."""
    found: list[Character] = []
    for item in split_list(typed or ""):
        original = directory.names(directory.search(table, item, players=False)).exactly(item)
        fighting = roster.combatants(table, table.fight)
        copies = [each for each in fighting if original and each.copy_of == original.thing.id]
        for character in copies or roster.listed(table, item):
            if character not in fighting:
                raise Refusal("not-fighting", who=character.name)
            found.append(character)
    return found
