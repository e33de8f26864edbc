"""Numbers like enemies in the order that the party sees them, so that no number hints at more."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.core.character_name import CharacterName, with_names
from bot.features.fights import enemies
from bot.rules.events import Notice
from bot.table import roster, secrecy
from bot.table.state import Character, Fight
from bot.table.table import Table


class Renumbered(Notice):
    """Tells the GM the old and the new names of enemies whose numbers changed."""

    names: tuple[tuple[str, str], ...]


def renumber(table: Table, was: Fight | None, fight: Fight) -> None:
    """Name the enemies that a command showed as if those still unseen were not there."""
    unseen_before = was.order.unseen if was else frozenset()
    if table.record.newly_undone or not (unseen_before or fight.order.unseen):
        return
    fighting = roster.combatants(table, fight)
    known = {each.id for each in was.order.present} - unseen_before if was else set()
    secret = unseen_before | fight.order.unseen
    kinds = {each.copy_of for each in fighting if each.id in secret}
    free = [
        c for c in fighting if c.id not in known and c.copy_of in kinds and _is_numbered(table, c)
    ]
    unseen = [each for each in free if each.id in fight.order.unseen]
    others = [each for each in fighting if each not in free]
    shown = _named_after(table, [each for each in free if each not in unseen], others)
    taken = {name for each in shown for name in (each.name, each.sheet.name)}
    kept = [each for each in unseen if taken.isdisjoint((each.name, each.sheet.name))]
    displaced = [each for each in unseen if each not in kept]
    _rename(table, fight, [*shown, *_named_after(table, displaced, [*others, *shown, *kept])])


def _is_numbered(table: Table, copy: Character) -> bool:
    """Tell whether a copy has its NPC's name or a numbered one, and so none that the GM chose."""
    npc = table.documents.get(Character, copy.copy_of) if copy.copy_of else None
    return bool(npc and re.fullmatch(rf"{re.escape(npc.name)}( [0-9]+)?", copy.name))


def _named_after(
    table: Table, copies: Sequence[Character], fighting: Sequence[Character]
) -> list[Character]:
    """Return the copies with the names that they would get by joining those fighting."""
    names = enemies.names_for(table, [table.character(c.original_id) for c in copies], fighting)
    return [
        replace(copy, sheet=replace(copy.sheet, name=name).with_known_name(known_as))
        for copy, (name, known_as) in zip(copies, names, strict=True)
    ]


def _rename(table: Table, fight: Fight, renamed: Sequence[Character]) -> None:
    """Store the renamed characters, and put their new names in what this command has written."""
    names, told = dict[tuple[int | None, str], str](), []
    for new in renamed:
        if (old := table.character(new.id)) != new:
            table.documents.put(new)
            names |= {(new.id, old.sheet.name): new.sheet.name, (new.id, old.name): new.name}
            if table.as_loaded().documents.get(Character, new.id):
                told.append((old.sheet.name, new.sheet.name))

    def current(name: CharacterName) -> CharacterName:
        return name.reworded(names.get((name.id, name), name))

    if names:
        table.events[:] = [e._replace(event=with_names(e.event, current)) for e in table.events]
        table.documents.put(with_names(fight, current))
    if told:
        with secrecy.gm_alone(table):
            table.emit(Renumbered(tuple(told)))
