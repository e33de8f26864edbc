"""Keeps the value of a pool that changed in private out of public posts until it is refilled."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from bot.features.characters.reporting import FigureChange, SheetChanged
from bot.rules.belongings import XP
from bot.rules.sheet import Stat
from bot.table import lines, private_figures, scenes
from bot.table.audiences import AddressedEvent, Audience
from bot.table.private_figures import PrivateFigures
from bot.table.state import Character
from bot.table.table import Table


def veil_figures(table: Table) -> None:
    """Hide private pool values in this command's public `SheetChanged` events.

    Also record which pools have just changed in private, and forget those that were refilled.
    """
    was = private_figures.of(table)
    changed_in = {who: dict(figures) for who, figures in was.changed_in.items()}
    emitted, table.events[:] = list(table.events), []
    for addressed in emitted:
        event = addressed.event
        who = (
            table.documents.get(Character, event.who.id or event.character)
            if isinstance(event, SheetChanged)
            else None
        )
        if who is None or who.is_npc or not isinstance(event, SheetChanged):
            table.events.append(addressed)
            continue
        keys = {who.sheet.label(key): key for key in who.sheet.figures()}
        changes = {keys[each.stat]: each for each in event.shifts if each.stat in keys}
        pools = {key: each for key, each in changes.items() if _is_pool(key, each.after)}
        table.events += _veiled_and_whole(table, addressed, who, pools)
        if not event.character:  # the change is only pretended
            continue
        scene_id, figures = _private_scene_id(table, addressed), changed_in.setdefault(who.id, {})
        for key, shift in pools.items():
            if _is_full(shift.after) and (scene_id is None or _has_same_maximum(shift)):
                figures.pop(key, None)
            elif scene_id is not None:
                figures[key] = (
                    scene_id if figures.get(key, scene_id) == scene_id else scenes.NO_SCENE
                )
    now = PrivateFigures({who: figures for who, figures in changed_in.items() if figures})
    if now != was:
        table.documents.put(now)


def _veiled_and_whole(
    table: Table, addressed: AddressedEvent, who: Character, pools: Mapping[str, FigureChange]
) -> list[AddressedEvent]:
    """Return the event with private values hidden, then a full copy if any were.

    The full copy is for the character's player and the GM.
    """
    hidden = private_figures.hidden_in(table, who, addressed.channel_id)
    secret = [shift for key, shift in pools.items() if key in hidden]
    if addressed.audience is not Audience.PUBLIC or not secret:
        return [addressed]
    event = cast(SheetChanged, addressed.event)
    shifts = tuple(_veiled(each) if each in secret else each for each in event.shifts)
    whole = addressed._replace(
        audience=Audience.CALLER, readers=(who.player or 0,), witnesses=(who.id,)
    )
    return [addressed._replace(event=replace(event, shifts=shifts)), whole]


def _veiled(shift: FigureChange) -> FigureChange:
    """Return a shift that shows only by how much the pool changed.

    A refill shows no number, since that would reveal how much had been lost.
    """
    before, after = shift.before or Stat(0), shift.after
    change = 0 if _is_full(after) else after.value - before.value
    if after.die:  # the number of faces lost would reveal the die's size
        change = (change > 0) - (change < 0)
    return FigureChange(
        shift.stat, Stat(0), Stat(change, int(_is_full(after)), die=after.die), True
    )


def _private_scene_id(table: Table, addressed: AddressedEvent) -> int | None:
    """Return the id of the private scene in which the event happened, or None if it is public.

    An event that is private for any other reason gives `NO_SCENE`.
    """
    if addressed.audience is not Audience.PUBLIC or lines.of_channel(table, addressed.channel_id):
        return scenes.NO_SCENE
    candidates = (
        scenes.of_channel(each, addressed.channel_id) for each in (table, table.as_loaded())
    )
    return next((scene.id for scene in candidates if scene and scene.private), None)


def _is_pool(key: str, stat: Stat) -> bool:
    """Return whether a figure is one that is spent, as experience is in some games."""
    return stat.max is not None or stat.die or key == XP


def _is_full(stat: Stat) -> bool:
    return stat.max is not None and stat.value >= stat.max


def _has_same_maximum(shift: FigureChange) -> bool:
    return shift.before is not None and shift.before.max == shift.after.max
