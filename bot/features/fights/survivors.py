"""Carries an NPC's damage, spent pools and effects over from one fight to the next.

This applies only to an NPC that fights as a single copy under its own name.
"""

from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Annotated

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.stored import AnySubclass
from bot.features.fights import effect_clock, effects, ongoing
from bot.features.fights.effect_clock import SuspendedEffect
from bot.rules.events import Event, Notice
from bot.rules.sheet import Sheet
from bot.table import roster, secrecy
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.state import Character, Fight
from bot.table.table import Table


class Wear(Document, tag="npc-wear"):
    """Holds an NPC's sheet from before and after its fights, so that they can be taken back."""

    character: int
    before: Annotated[Sheet, AnySubclass]
    after: Annotated[Sheet, AnySubclass]

    on_demand = True

    @property
    def key(self) -> int:
        return self.character


class CameBackWorn(Notice):
    """Tells the GM that an NPC has joined a fight in the state that an earlier one left it in."""

    who: CharacterName


class StartedFresh(Event, tag="started-fresh"):
    who: CharacterName


def fresh_sheet(table: Table, npc: Character) -> Sheet:
    """Return the NPC's sheet without what its fights did, but with the GM's changes since."""
    wear, now = table.documents.get(Wear, npc.id), npc.sheet
    if wear is None:
        return now
    before, after, stats = wear.before, wear.after, dict(now.stats)
    for key, stat in now.stats.items():
        if (was := before.stats.get(key)) == after.stats.get(key):
            continue
        if was is None:
            del stats[key]
        else:
            stats[key] = was if was.max == stat.max else replace(stat, value=stat.max or was.value)
    names = (each.name for each in fields(now) if each.name not in ("name", "details", "stats"))
    worn = {n: getattr(before, n) for n in names if getattr(before, n) != getattr(after, n)}
    return replace(now, stats=stats, **worn)


def carry_over(table: Table, fight: Fight, leaving: Iterable[Character]) -> list[SuspendedEffect]:
    """Copy each surviving enemy's state to its NPC, and return the effects to resume on them."""
    carried: list[SuspendedEffect] = []
    for copy in leaving:
        if (npc := _original_of(table, copy)) is None:
            continue
        fresh, survives = fresh_sheet(table, npc), copy.sheet.in_play
        if not survives and fresh == npc.sheet:
            continue
        _save_wear(table, npc, fresh, copy.sheet if survives else fresh)
        outside = ongoing.outside(table)
        ongoing.set_effects(table, outside, (each.sparing([npc.id]) for each in outside.effects))
        for effect in fight.effects if survives else ():
            left = effect_clock.seconds_left(table, fight, effect)
            if copy.id in effect.targets and left != 0 and effect.key != "grappled":
                carried.append((replace(effect, targets=(npc.id,)), left))
    return carried


def notify_gm(table: Table, newcomers: Iterable[Character]) -> None:
    """Tell the calling GM which of the newcomers still carry something from an earlier fight."""
    for copy in newcomers:
        if (npc := _original_of(table, copy)) and table.documents.get(Wear, npc.id):
            is_worn = fresh_sheet(table, npc) != npc.sheet or ongoing.effects_on(table, copy.id)
            if is_worn:
                table.emit(CameBackWorn(copy.name), Audience.CALLER)


def start_fresh(table: Table, copy_id: int) -> None:
    """Reset an enemy and its NPC to their state before any fight, and end their effects."""
    table.require_gm()
    copy = roster.by_id(table, copy_id)
    npc = _original_of(table, copy)
    if npc is None or (wear := table.documents.get(Wear, npc.id)) is None:
        raise Refusal("stale-button")
    table.emit(StartedFresh(copy.name), Audience.CALLER)
    with secrecy.gm_alone(table):
        effects.end(table, lambda _: True, {copy.id, npc.id})
    for each in (npc, copy):
        table.documents.put(replace(each, sheet=fresh_sheet(table, npc)))
    table.documents.remove(wear)


def forget_removed_characters(table: Table) -> None:
    """Delete the `Wear` of the characters that this command removed."""
    for each in table.documents.gone(Character):
        if wear := table.documents.get(Wear, each):
            table.documents.remove(wear)


def _original_of(table: Table, copy: Character) -> Character | None:
    """Return the NPC that this is a copy of, if the copy fights under the NPC's own name."""
    npc = table.documents.get(Character, copy.copy_of) if copy.copy_of else None
    return npc if npc and npc.is_npc and npc.sheet.name == copy.sheet.name else None


def _save_wear(table: Table, npc: Character, fresh: Sheet, worn: Sheet) -> None:
    sheet = replace(worn, details=npc.sheet.details, prose=npc.sheet.prose)
    table.documents.put(replace(npc, sheet=sheet))
    table.documents.put(Wear(npc.id, fresh, worn))
