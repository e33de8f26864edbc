"""A hacker's attempts on a device, with the time that they take and their countermeasures."""

from dataclasses import replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.features.belongings import using
from bot.features.characters import reporting
from bot.features.fights import effects, turns
from bot.features.timeline import game_time
from bot.modes.usage_die import devices
from bot.modes.usage_die.common import INTERVAL, level_penalty, roll_attribute, sheet_of
from bot.modes.usage_die.devices import Device, DeviceChanged
from bot.modes.usage_die.rules import hacking
from bot.modes.usage_die.rules.attributes import without_penalty
from bot.modes.usage_die.rules.hacking import Barrier, Countermeasures, Measure
from bot.rules.checks import Check, Modifier
from bot.rules.durations import TURN
from bot.rules.events import Event
from bot.rules.options import Edge
from bot.rules.turns.effects import Affects
from bot.sheets.scanning import mentions
from bot.table import hooks, initiative, roster
from bot.table.enforcement import applies_to_caller
from bot.table.state import Character
from bot.table.table import Table

_NEED_THE_GM = {Measure.ALERT, Measure.LOCKDOWN}


class BarrierTried(Event, tag="barrier-tried"):
    who: CharacterName
    device: str
    barrier: Barrier
    check: Check


class Countered(Event, tag="countered"):
    """A device took countermeasures against a failed hack."""

    backlash: Countermeasures
    gms: tuple[int, ...]
    wait_until: int = 0  # the game time that the button skips to; 0 in a fight


class ControlTaken(Event, tag="control-taken"):
    who: CharacterName
    device: str
    intervals: int
    by_back_door: bool


class StillHacking(Event, tag="still-hacking"):
    who: CharacterName


def attempt(table: Table, typed: str, modifier: int, edge: Edge | None, name: str | None) -> None:
    """Roll against a device's next barrier, unless the hacker is authorised or has a back door."""
    device = replace(devices.names(table).pick(typed), channel_id=table.caller.channel_id)
    if device.is_hidden:  # the GM is trying it for someone
        devices.show(table, device.id)
        device = table.documents.need(Device, device.id)
    hacker = roster.acting(table, name)
    _require_access(table, device, hacker)
    if hacker.id in device.authorised:
        table.emit(DeviceChanged(device.name, "authorised", hacker.name))
        return
    if applies_to_caller(table) and _lacks_device(hacker):
        raise Refusal("no-hacking-device", who=hacker.name)
    if left := _turns_until(table, sheet_of(hacker).rig_out_until):
        raise Refusal("rig-out", who=hacker.name, turns=left)
    fight = table.fight if table.fight and table.fight.order.find(hacker.id) else None
    if fight and not table.is_gm:
        turns.require_turn(table, fight, hacker)
    if hacker.id in device.back_doors:
        _take_control(table, device, hacker, by_back_door=True)
        return
    _try_barrier(table, device, hacker, Modifier(limits.within("modifier", modifier)), edge)
    if fight and initiative.may_act(table, fight, hacker):
        busy = replace(sheet_of(table.character(hacker.id)), busy_turns=hacking.TURNS_PER_TRY - 1)
        reporting.update_sheet(table, hacker, busy)
        turns.finish(table, [hacker])


def wait_out(table: Table, moment: int) -> None:
    """Let game time pass until `moment`, when a lock ends or a hacker's rig works again."""
    table.require_gm()
    if not (left := _turns_until(table, moment)):
        raise Refusal("stale-button")
    game_time.let_pass(table, left * TURN)


def spend_turn(table: Table, character: Character) -> None:
    """Pass a hacking attempt's second turn automatically, so that nobody waits a day for it."""
    sheet = sheet_of(table.character(character.id))  # a vacuum may just have changed it
    if not sheet.busy_turns:
        return
    fight = turns.require_fight(table)
    if fight.order.seat(character.id) in fight.order.up(roster.able_ids(table, fight)):
        table.emit(StillHacking(character.name))
        turns.end_quietly(table, [character])
    elif sheet.can_fight:
        return  # this is the place of the first turn, which was played early
    reporting.update_sheet(table, character, replace(sheet, busy_turns=sheet.busy_turns - 1))


def _lacks_device(hacker: Character) -> bool:
    """Return whether the sheet lists gear but no hacking device. One that lists none may hack."""
    gear = [each.thing.name for each in using.names(hacker.sheet).entries]
    return bool(gear) and not any(mentions(each, ["hacking-device"], "word") for each in gear)


def _require_access(table: Table, device: Device, hacker: Character) -> None:
    if not hacker.sheet.can_fight:
        raise Refusal("cannot-act", who=hacker.name)
    if device.lockdown:
        raise Refusal("device-in-lockdown", name=device.name)
    if left := _turns_until(table, device.locked_until):
        raise Refusal("device-locked", name=device.name, turns=left)
    if device.controller == hacker.id:
        raise Refusal("in-control", who=hacker.name, turns=_turns_until(table, device.restarts_at))


def _try_barrier(
    table: Table, device: Device, hacker: Character, modifier: Modifier, edge: Edge | None
) -> None:
    passed = device.passed.get(hacker.id, 0)
    barrier, level = list(device.levels.items())[passed]
    known = (modifier, *effects.modifiers_for(table, hacker, Affects.CHECKS))
    source = Term("modifier-barrier")
    penalty = replace(level_penalty(table, hacker, level), source=source)
    check = roll_attribute(table, hacker, hacking.ATTRIBUTES[barrier], (*known, penalty), edge)
    tried = BarrierTried(hacker.name, device.name, barrier, check)
    reporting.emit_veiled(table, tried, replace(tried, check=without_penalty(check, source)))
    hacker = _pass_hacking_time(table, hacker)
    if not check.success:
        _counter(
            table,
            device,
            hacker,
            hacking.roll_countermeasures(barrier, level, table.dial(INTERVAL), table.dice),
        )
    elif not hacker.sheet.can_fight:
        table.emit(DeviceChanged(device.name, "too-late", hacker.name))
    elif passed + 1 == len(device.levels):
        _take_control(table, device, hacker, by_back_door=False)
    else:
        table.documents.put(replace(device, passed={**device.passed, hacker.id: passed + 1}))
        table.emit(DeviceChanged(device.name, "more-barriers"))


def _pass_hacking_time(table: Table, hacker: Character) -> Character:
    """Let an attempt's turns pass for everyone, and return the hacker as they then are.

    No time passes here in a fight, which keeps its own time.
    """
    if not (table.fight or roster.fights_of(table, hacker.id)):
        seconds = hacking.TURNS_PER_TRY * TURN
        game_time.advance(table, seconds)
        hooks.TIME_PASSED.run(table, seconds, ())
    return table.character(hacker.id)


def _counter(table: Table, device: Device, hacker: Character, backlash: Countermeasures) -> None:
    now = table.timeline.seconds
    locked_until = now + backlash.locked_turns * TURN if backlash.locked_turns else 0
    lockdown = Measure.LOCKDOWN in backlash.measures
    table.documents.put(replace(device, locked_until=locked_until, lockdown=lockdown))
    rig_out_until = now + backlash.rig_out_turns * TURN if backlash.rig_out_turns else 0
    reporting.update_sheet(table, hacker, replace(sheet_of(hacker), rig_out_until=rig_out_until))
    needs_gm = not _NEED_THE_GM.isdisjoint(backlash.measures)
    wait_until = 0 if table.fight else max(locked_until, rig_out_until)
    table.emit(Countered(backlash, table.settings.gms if needs_gm else (), wait_until))


def _take_control(table: Table, device: Device, hacker: Character, by_back_door: bool) -> None:
    intervals = hacking.intervals_of_control(table.dice)
    restarts_at = table.timeline.seconds + intervals * table.dial(INTERVAL) * TURN
    table.documents.put(replace(device, controller=hacker.id, restarts_at=restarts_at))
    table.emit(ControlTaken(hacker.name, device.name, intervals, by_back_door))


def _turns_until(table: Table, moment: int) -> int:
    return max(0, -((table.timeline.seconds - moment) // TURN))
