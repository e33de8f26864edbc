"""The devices that can be hacked: the GM sets them up, and their locks and takeovers expire."""

import re
from collections.abc import Mapping
from dataclasses import field, replace
from functools import partial

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal
from bot.core.text import clean_name, normalise, shorten
from bot.dice.source import Dice
from bot.modes.usage_die.common import FAMILY, level_penalty, roll_attribute
from bot.modes.usage_die.rules.hacking import ATTRIBUTES, Barrier
from bot.rules.checks import Check, chance_of
from bot.rules.events import Event, Notice
from bot.table import roster, scenes, sight
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.requests import require_family
from bot.table.state import Character
from bot.table.table import Table


class Device(Document, tag="device"):
    """A system that can be hacked, with the level of each barrier and each hacker's progress."""

    id: int
    channel_id: int
    name: str
    levels: Mapping[Barrier, int]
    authorised: tuple[int, ...] = ()
    back_doors: tuple[int, ...] = ()
    passed: Mapping[int, int] = field(default_factory=dict)  # how many barriers, by hacker
    controller: int | None = None
    restarts_at: int = 0  # in game time, like the lock
    locked_until: int = 0
    lockdown: bool = False
    scene: int = 0  # the id of the scene where it was set up, which may be a secret one
    is_hidden: bool = False  # prepared, and not yet shown to the players

    on_demand = True

    @property
    def audience(self) -> Audience:
        return Audience.GM if self.is_hidden else Audience.PUBLIC

    @property
    def is_active(self) -> bool:
        return bool(self.locked_until) or self.controller is not None

    @property
    def key(self) -> int:
        return self.id


class DeviceChanged(Event, tag="device-changed"):
    name: str
    change: str
    who: CharacterName | None = None


class DevicePrepared(Event, tag="device-prepared"):
    id: int
    name: str


class LevelsSet(Event, tag="levels-set"):
    name: str
    levels: Mapping[Barrier, int]


class BarriersImpassable(Notice):
    barriers: tuple[Barrier, ...]


def names(table: Table) -> Names[Device]:
    """Return the names of the devices that the caller may know of."""
    require_family(table, FAMILY, "check")
    devices = table.documents.all(Device)
    places = scenes.by_ids(table, (each.scene for each in devices)).values()
    hidden = {each.id for each in places if not sight.may_know_of(table, each)}
    known = (d for d in devices if d.scene not in hidden and (table.is_gm or not d.is_hidden))
    return Names("device", (named_literally(each, each.name) for each in known))


def show(table: Table, device_id: int) -> None:
    """Reveal a hidden device to the players, in this channel and scene."""
    table.require_gm()
    device = table.documents.get(Device, device_id)
    if device is None or not device.is_hidden:
        raise Refusal("stale-button")
    channel_id, scene = table.caller.channel_id, scenes.id_here(table)
    table.documents.put(replace(device, is_hidden=False, channel_id=channel_id, scene=scene))
    table.emit(DeviceChanged(device.name, "ready"))


def define(table: Table, name: str, levels: str, authorised: str | None, hidden: bool) -> None:
    """Set up a device. One that already has that name is replaced."""
    known = names(table)
    table.require_gm()
    name = clean_name(name)
    same = known.exactly(name)
    if same is None and len(known.entries) >= limits.DEVICES:
        raise Refusal("too-many-devices", limit=limits.DEVICES)
    users = tuple(each.id for each in roster.targets(table, authorised)) if authorised else ()
    device_id = same.thing.id if same else table.new_id()
    device = Device(device_id, table.caller.channel_id, name, _levels(levels), users)
    table.documents.put(replace(device, scene=scenes.id_here(table), is_hidden=hidden))
    if hidden:
        table.emit(DevicePrepared(device_id, name), Audience.CALLER)
    else:
        table.emit(DeviceChanged(name, "ready"))
    impassable = tuple(b for b, level in device.levels.items() if _is_impassable(table, b, level))
    table.emit(LevelsSet(name, device.levels), Audience.GM)
    if impassable:  # an event for the GM waits behind a button, and this must not be missed
        table.emit(BarriersImpassable(impassable), Audience.CALLER)


def set_back_door(table: Table, typed: str, target: str | None, purge: bool) -> None:
    """Give a hacker a back door into a device or, with `purge`, take back doors away."""
    device = _for_gm(table, typed)
    if purge:
        if not device.back_doors:
            raise Refusal("no-back-door", name=device.name)
        lost = {each.id for each in roster.targets(table, target)} if target else device.back_doors
        kept = tuple(each for each in device.back_doors if each not in lost)
        table.documents.put(replace(device, back_doors=kept))
        table.emit(DeviceChanged(device.name, "purged"), Audience.GM)
        return
    if target is None and device.controller is None:
        raise Refusal("back-door-for-whom")
    hacker = roster.named(table, target) if target else roster.by_id(table, device.controller or 0)
    table.documents.put(replace(device, back_doors=tuple({*device.back_doors, hacker.id})))
    table.emit(DeviceChanged(device.name, "back-door", hacker.name), device.audience)


def reset(table: Table, typed: str, remove: bool) -> None:
    """Unlock and restart a device or, with `remove`, delete it."""
    device = _for_gm(table, typed)
    if remove:
        table.documents.remove(device)
        table.emit(DeviceChanged(device.name, "removed"), device.audience)
    else:
        _restart(table, replace(device, locked_until=0, lockdown=False))


def expire(table: Table) -> None:
    """Unlock each device whose lock has run out, and restart each whose takeover has."""
    now = table.timeline.seconds
    for device in table.documents.at_hand(Device):
        here = table.in_channel(device.channel_id)
        if 0 < device.locked_until <= now:
            device = table.documents.put(replace(device, locked_until=0))
            here.emit(DeviceChanged(device.name, "unlocked"))
        if device.controller is not None and device.restarts_at <= now:
            _restart(here, device)


def _is_impassable(table: Table, barrier: Barrier, level: int) -> bool:
    """Return whether nobody in the party could pass a barrier on any roll."""
    attribute = ATTRIBUTES[barrier]

    def tried(hacker: Character, dice: Dice) -> Check:
        penalty = level_penalty(table, hacker, level)
        return roll_attribute(replace(table, dice=dice), hacker, attribute, (penalty,))

    hackers = [c for c in roster.whole_party(table) if {attribute, "level"} <= set(c.sheet.stats)]
    return bool(hackers) and not any(chance_of(partial(tried, each), 20) for each in hackers)


def _restart(table: Table, device: Device) -> None:
    table.documents.put(replace(device, passed={}, controller=None))
    table.emit(DeviceChanged(device.name, "restarted"), device.audience)


def _for_gm(table: Table, typed: str) -> Device:
    known = names(table)
    table.require_gm()
    return known.pick(typed)


def _levels(typed: str) -> dict[Barrier, int]:
    """Parse the barriers' levels, typed in the barriers' order. A 0 or a dash leaves one out."""
    parts = re.split(r"\s*[,;/ ]\s*", normalise(typed).strip())
    readable = len(parts) <= len(Barrier) and all(re.fullmatch(r"[0-9]{1,4}|-", p) for p in parts)
    pairs = zip(Barrier, parts, strict=False) if readable else ()
    levels = {barrier: int(part) for barrier, part in pairs if part.strip("-0")}
    if not levels:
        raise Refusal("levels-unreadable", text=shorten(typed, 40))
    return levels
