"""Finds the power that a typed name means for a character, and lists those that they can use."""

from dataclasses import replace
from typing import Any

from bot.core.names import Named, Names, WholeNames
from bot.core.refusal import Refusal
from bot.core.text import clean_name, fold
from bot.modes.pathfinder import uses
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.rules.casting import SpellSource
from bot.modes.pathfinder.rules.creature import Attack, Creature
from bot.modes.pathfinder.rules.powers import Power, Rule, Trigger
from bot.modes.pathfinder.sheets import spell_lists
from bot.modes.pathfinder.sheets.equipment import facts_of
from bot.modes.pathfinder.sheets.notation.printed import split_printed
from bot.modes.pathfinder.sheets.repertoire import OwnPower, own_power, unknown_power
from bot.modes.pathfinder.taught import library_of, repertoire_of
from bot.rules.sheet import Sheet
from bot.table.state import Character
from bot.table.table import Table

_USABLE = (Trigger.USE, Trigger.GAZE, Trigger.STANCE, Trigger.STORY, Trigger.UNKNOWN)
_CAST_FROM_SLOTS = (SpellSource.PREPARED, SpellSource.KNOWN)


class OwnNames(Names[OwnPower]):
    """The names of a sheet's powers, each matched whole or by its beginning."""

    def matching(self, typed: str) -> list[Named[OwnPower]]:
        wanted = fold(typed)
        whole = [each for each in self.entries if wanted in each.spellings]
        begun = (
            e for e in self.entries if wanted and any(s.startswith(wanted) for s in e.spellings)
        )
        return whole[:1] or list(begun)


def usable(table: Table, sheet: Sheet) -> list[OwnPower]:
    """Return the sheet's spells, and its other powers that are used by name."""
    creature, powers = sheet.of(Creature), repertoire_of(table, sheet)
    spells = spell_lists.listed_spells(creature, powers.library)
    keys = {each.key for each in spells}
    listed = (e for e in powers.powers if e.key not in keys and not _is_unprepared(creature, e))
    feats = {fold(split_printed(each)[0]) for each in creature.feats}
    return [
        *spells,
        *(
            each
            for each in listed
            if each.power.trigger in _USABLE
            and (each.is_known or each.spellings[0] not in feats)
            and (each.power.trigger is not Trigger.STORY or each.power.uses)
        ),
    ]


def _is_unprepared(sheet: Creature, own: OwnPower) -> bool:
    """Return whether a spell that none of a caster's lists has would cost nothing to cast."""
    power = own.power
    has_a_cost = power.uses or power.spends or power.recharge
    is_a_caster = any(each.source in _CAST_FROM_SLOTS for each in sheet.spell_lists)
    return bool(is_a_caster and power.spell_level and not has_a_cost)


def common_actions(table: Table) -> list[OwnPower]:
    """Return what anyone can do, such as aiding another."""
    return [each for each in library_of(table).for_anyone() if each.power.trigger in _USABLE]


def suggestions(
    table: Table, sheet: Sheet, using: str | None, only_own: bool = False
) -> Names[Any]:
    """Return the names to suggest. Every built-in spell is among them if any may be cast."""
    own = (e.named for e in usable(table, sheet) if using or not uses.is_spent(sheet, e))
    may_cast_any = not only_own and (using is not None or not sheet.of(Creature).spell_lists)
    others = spell_lists.built_in_names(are_spells=True).entries if may_cast_any else ()
    return Names[Any]("spell", (*own, *(each.named for each in common_actions(table)), *others))


def on_sheet(table: Table, sheet: Sheet, typed: str) -> OwnPower | None:
    """Return the sheet's power, or the common action, with exactly that name."""
    named = [each.named for each in (*usable(table, sheet), *common_actions(table))]
    found = OwnNames("spell", named).exactly(typed)
    return found.thing if found else None


def find(table: Table, user: Character, typed: str, is_any: bool, is_described: bool) -> OwnPower:
    """Return the power that a name means, or a bare one if the name is unknown.

    With `is_any` it need not be on the sheet, which also holds for the spells of a sheet that lists
    none. `is_described` says that the command itself gives what it does.
    """
    sheet, library = sheet_of(user), library_of(table, user.sheet)
    if own := on_sheet(table, sheet, typed):
        return own
    _require_usable(table, sheet, typed)
    feature = library.find(typed, are_spells=False)
    if feature and feature.trigger is Trigger.STANCE and not is_any and _is_own(sheet, feature):
        return own_power(feature)  # a barbarian's rage, and not the spell of that name
    names = OwnNames("spell", (each.named for each in usable(table, sheet)))
    may_cast_any = is_any or not sheet.spell_lists
    if known := library.find(typed, are_spells=True) or library.find(typed, are_spells=False):
        is_free = may_cast_any if known.is_spell else is_any or not sheet.features
        is_secret = known.key in library.taught and not (known.is_spell or table.is_gm)
        if is_free and known.trigger in _USABLE and not is_secret:
            return own_power(known)
        if not is_secret:
            is_learnt = any(each.key == known.key for each in repertoire_of(table, sheet).powers)
            key = "spell-not-prepared" if is_learnt and known.is_spell else "spell-not-on-sheet"
            raise Refusal(key, who=user.name, spell=own_power(known).label)
    if names.matching(typed) or not may_cast_any:
        return names.pick(typed)
    spells = WholeNames("spell", spell_lists.built_in_names(are_spells=True).entries)
    if spells.matching(typed) or (spells.nearest(typed) and not is_described):
        return own_power(library.by_key(spells.pick(typed)) or unknown_power(typed).power)
    return unknown_power(clean_name(typed))


def _is_own(sheet: Creature, feature: Power) -> bool:
    return feature.class_name in sheet.classes or feature.spends in sheet.stats


def _require_usable(table: Table, sheet: Creature, typed: str) -> None:
    """Refuse the name of a power of the sheet that is not used by name, and say how it works."""
    found = Names("spell", (each.named for each in repertoire_of(table, sheet).powers)).exactly(
        typed
    )
    trigger = found.thing.power.trigger if found else None
    if found and trigger not in _USABLE:
        is_named = trigger in (Trigger.WITH_ATTACK, Trigger.WITH_SPELL)
        raise Refusal(
            "power-goes-in-with" if is_named else "power-applies-itself", spell=found.label
        )


def splash_power(table: Table, attacker: Character, weapon: Attack) -> OwnPower | None:
    """Return the power that a ranged attack on the sheet stands for, such as a bomb."""
    if not weapon.ranged or facts_of(weapon.name).kind:
        return None
    powers = repertoire_of(table, attacker.sheet)
    power = powers.library.find(split_printed(weapon.name)[0], are_spells=False)
    if power is None or Rule.SPLASH not in power.rules:
        return None
    return next((each for each in powers.powers if each.key == power.key), own_power(power))


def attack_line(table: Table, user: Character, own: OwnPower) -> Attack | None:
    """Return the sheet's attack for a splash weapon, whose bonus counts the user's feats.

    One that spends another, as a frost bomb does a bomb, takes that one's bonus but not its dice.
    """
    for weapon in sheet_of(user).weapons if Rule.SPLASH in own.power.rules else ():
        thrown = splash_power(table, user, weapon)
        if thrown and thrown.key in (own.key, own.power.spends):
            return weapon if thrown.key == own.key else replace(weapon, damage="")
    return None
