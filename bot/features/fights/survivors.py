"""Lets an NPC that fights alone under its own name keep its wounds, pools and effects."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Annotated

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.stored import AnySubclass
from bot.features.fights import effect_clock, effects, ongoing
from bot.features.fights.effect_clock import Timed
from bot.rules.events import Event, Notice
from bot.rules.sheet import Sheet
from bot.table import roster, secrecy
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.state import Character, Fight
from bot.table.table import Table


@dataclass(frozen=True)
class Wear(Document, tag="npc-wear"):
    """An NPC's sheet before and after its fights, so that what they did can be taken back."""

    character: int
    before: Annotated[Sheet, AnySubclass]
    after: Annotated[Sheet, AnySubclass]

    on_demand = True

    @property
    def key(self) -> int:
        return self.character


@dataclass(frozen=True)
class CameBackWorn(Notice):
    who: CharacterName


@dataclass(frozen=True)
class StartedFresh(Event, tag="started-fresh"):
    who: CharacterName


def fresh_sheet(table: Table, npc: Character) -> Sheet:
    """The sheet without what its fights did to it, but with whatever the GM has changed since."""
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


def leave(table: Table, fight: Fight, leaving: Iterable[Character]) -> list[Timed]:
    """Passes each survivor's state to its NPC, and gives its effects, to be resumed there."""
    carried: list[Timed] = []
    for copy in leaving:
        if (npc := _embodied_by(table, copy)) is None:
            continue
        fresh, survives = fresh_sheet(table, npc), copy.sheet.in_play
        if not survives and fresh == npc.sheet:
            continue
        _keep(table, npc, fresh, copy.sheet if survives else fresh)
        outside = ongoing.outside(table)
        ongoing.keep(table, outside, (each.sparing([npc.id]) for each in outside.effects))
        for effect in fight.effects if survives else ():
            left = effect_clock.seconds_left(table, fight, effect)
            if copy.id in effect.targets and left != 0 and effect.key != "grappled":
                carried.append((replace(effect, targets=(npc.id,)), left))
    return carried


def notify_gm(table: Table, newcomers: Iterable[Character]) -> None:
    for copy in newcomers:
        if (npc := _embodied_by(table, copy)) and table.documents.get(Wear, npc.id):
            is_worn = fresh_sheet(table, npc) != npc.sheet or ongoing.under(table, copy.id)
            if is_worn:
                table.emit(CameBackWorn(copy.name), Audience.CALLER)


def start_fresh(table: Table, copy_id: int) -> None:
    table.require_gm()
    copy = roster.by_id(table, copy_id)
    npc = _embodied_by(table, copy)
    if npc is None or (wear := table.documents.get(Wear, npc.id)) is None:
        raise Refusal("stale-button")
    table.emit(StartedFresh(copy.name), Audience.CALLER)
    with secrecy.gm_alone(table):
        effects.end(table, lambda _: True, {copy.id, npc.id})
    for each in (npc, copy):
        table.documents.put(replace(each, sheet=fresh_sheet(table, npc)))
    table.documents.remove(wear)


def forget_the_gone(table: Table) -> None:
    for each in table.documents.gone(Character):
        if wear := table.documents.get(Wear, each):
            table.documents.remove(wear)


def _embodied_by(table: Table, copy: Character) -> Character | None:
    """The NPC, if this is its one copy under its own name."""
    npc = table.documents.get(Character, copy.copy_of) if copy.copy_of else None
    return npc if npc and npc.is_npc and npc.sheet.name == copy.sheet.name else None


def _keep(table: Table, npc: Character, fresh: Sheet, worn: Sheet) -> None:
    table.documents.put(replace(npc, sheet=replace(worn, details=npc.sheet.details)))
    table.documents.put(Wear(npc.id, fresh, worn))
