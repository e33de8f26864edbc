"""Keeps the value of a pool that changed in private out of public posts, until it is refilled."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from bot.features.characters.reporting import SheetChanged, Shift
from bot.rules.sheet import Stat
from bot.table import lines, private_figures, scenes
from bot.table.audiences import AddressedEvent, Audience
from bot.table.private_figures import PrivateFigures
from bot.table.state import Character
from bot.table.table import Table


def veil_figures(table: Table) -> None:
    """Rewrites this command's changes to sheets, and notes those that were private."""
    was = private_figures.of(table)
    changed_in = {who: dict(figures) for who, figures in was.changed_in.items()}
    told_so_far, table.events[:] = list(table.events), []
    for told in told_so_far:
        event = told.event
        who = (
            table.documents.get(Character, event.character)
            if isinstance(event, SheetChanged)
            else None
        )
        if who is None or who.is_npc or not isinstance(event, SheetChanged):
            table.events.append(told)
            continue
        keys = {who.sheet.label(key): key for key in who.sheet.figures()}
        pools = {keys[s.stat]: s for s in event.shifts if s.stat in keys and _is_pool(s.after)}
        table.events += _addressed(table, told, who, pools)
        place, figures = _private_place(table, told), changed_in.setdefault(who.id, {})
        for key, shift in pools.items():
            if _is_full(shift.after) and (place is None or _has_same_maximum(shift)):
                figures.pop(key, None)
            elif place is not None:
                figures[key] = place if figures.get(key, place) == place else scenes.NO_SCENE
    now = PrivateFigures({who: figures for who, figures in changed_in.items() if figures})
    if now != was:
        table.documents.put(now)


def _addressed(
    table: Table, told: AddressedEvent, who: Character, pools: Mapping[str, Shift]
) -> list[AddressedEvent]:
    """The event as the table may see it and, if that differs, whole for its owner and the GM."""
    hidden = private_figures.hidden_in(table, who, told.channel_id)
    secret = [shift for key, shift in pools.items() if key in hidden]
    if told.audience is not Audience.PUBLIC or not secret:
        return [told]
    event = cast(SheetChanged, told.event)
    shifts = tuple(_veiled(each) if each in secret else each for each in event.shifts)
    whole = told._replace(audience=Audience.CALLER, readers=(who.player or 0,), witnesses=(who.id,))
    return [told._replace(event=replace(event, shifts=shifts)), whole]


def _veiled(shift: Shift) -> Shift:
    """What it takes to refill a pool is what was lost, so a refill gives no number."""
    before, after = shift.before or Stat(0), shift.after
    change = 0 if _is_full(after) else after.value - before.value
    if after.die:  # the faces lost would tell its size
        change = (change > 0) - (change < 0)
    return Shift(shift.stat, Stat(0), Stat(change, int(_is_full(after)), die=after.die), True)


def _private_place(table: Table, told: AddressedEvent) -> int | None:
    """None if everybody can see it. Otherwise the private scene, or `NO_SCENE` for any other."""
    if told.audience is not Audience.PUBLIC or lines.of_channel(table, told.channel_id):
        return scenes.NO_SCENE
    staged = (scenes.of_channel(each, told.channel_id) for each in (table, table.as_loaded()))
    return next((scene.id for scene in staged if scene and scene.private), None)


def _is_pool(stat: Stat) -> bool:
    return stat.max is not None or stat.die


def _is_full(stat: Stat) -> bool:
    return stat.max is not None and stat.value >= stat.max


def _has_same_maximum(shift: Shift) -> bool:
    return shift.before is not None and shift.before.max == shift.after.max
