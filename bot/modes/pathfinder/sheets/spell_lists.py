"""Works out the spells that a sheet or an item can cast, and the counters that casting spends."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from bot.core import limits
from bot.core.names import Names
from bot.core.text import fold, shorten, slug
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.modes.pathfinder.rules.casting import Spell, SpellList, SpellSource
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.powers import OutcomeKind, Power, Rule, Trigger
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.repertoire import (
    Library,
    OwnPower,
    own_power,
    taught_power,
    unknown_power,
)
from bot.modes.pathfinder.sheets.words import AMOUNT, compiled, keys_in, without
from bot.rules.belongings import Refill

_SLOW_TO_RETURN = ("week", "month", "year")
_CASTER_LEVEL = r"<block:caster-level>:? ?([1-9][0-9]?)(?:st|nd|rd|th|\.?[º°])?(?!\w)"
_SPELL_ITEM = r"^<word:vessel>:?(?: <block:of>)? (.+)|^(.+) <word:vessel>$"


@cache
def built_in_names(are_spells: bool) -> Names[str]:
    """Return the names of the built-in spells, or of the other built-in powers."""
    return Names("spell", map(power_names.entry, power_names.lines(are_spells)))


def listed_spells(sheet: Creature, library: Library) -> list[OwnPower]:
    """Return the sheet's spells, spent or not. One that is on several lists appears once."""
    found: dict[str, OwnPower] = {}
    for spells in sheet.spell_lists:
        every = (*spells.spells, *_learnt(sheet, spells))
        for own in (_listed(spells, each, library) for each in every):
            first = found.setdefault(own.spellings[0], own)
            costs = first.paid_by and own.paid_by
            paid_by = tuple(dict.fromkeys((*first.paid_by, *costs))) if costs else ()
            found[own.spellings[0]] = replace(first, paid_by=paid_by)
    return list(found.values())


def _learnt(sheet: Creature, spells: SpellList) -> Iterator[Spell]:
    """Yield the spells taught to the sheet that no list names, and that these slots can cast."""
    if not (sheet.taught and spells.source is SpellSource.KNOWN):
        return
    named = (each.name for listed in sheet.spell_lists for each in listed.spells)
    keys = {key for name in named for key in (slug(name), power_names.find(name, True))}
    for power in map(taught_power, sheet.taught):
        has_slots = any(each.level == power.spell_level for each in spells.slots)
        if has_slots and not (power.uses or power.spends or power.key in keys):
            yield Spell(name=power.name, level=power.spell_level)


def _listed(spells: SpellList, spell: Spell, library: Library) -> OwnPower:
    is_from_slots = spells.source is SpellSource.KNOWN and not spell.uses
    paid_by = slot_names(spells.name, spell.level) if is_from_slots and spell.level else ()
    return replace(
        _named(spell.name, library),
        level=spell.level,
        caster_level=spells.caster_level,
        concentration=spells.concentration,
        dc=spell.dc or _inferred_dc(spells, spell),
        is_dc_printed=bool(spell.dc),
        paid_by=(spell.name,) if spell.uses else paid_by,
        slots=spells.name if is_from_slots else None,
        is_listed_spell=True,
        is_extract=bool(keys_in(spells.name, "block", ["extracts"])),
    )


def _named(name: str, library: Library) -> OwnPower:
    """Return the spell of that name, which may have a word such as `empowered` at either end."""
    if power := library.find(name, are_spells=True):
        return own_power(power)
    power = library.find(name, are_spells=False)
    if power and power.trigger is Trigger.USE and power.uses:  # as a domain gives
        return own_power(power)
    words = name.split()
    for word, rest in ((words[0], words[1:]), (words[-1], words[:-1])) if words else ():
        feat = library.find(word, are_spells=False)
        if (
            feat
            and feat.trigger is Trigger.WITH_SPELL
            and (own := _named(" ".join(rest), library)).is_known
        ):
            return replace(
                own, label=name, spellings=(fold(name),), metamagic=(*own.metamagic, feat.key)
            )
    return unknown_power(name)


def _inferred_dc(spells: SpellList, spell: Spell) -> int | None:
    """Infer a spell's DC from the other spells on its list.

    The lowest base is used, since a feat may have raised some of them.
    """
    bases = [each.dc - each.level for each in spells.spells if each.dc and each.level is not None]
    return min(bases) + spell.level if bases and spell.level is not None else None


def slot_names(list_name: str, level: int) -> tuple[str, ...]:
    """Return the name, in each language, of the counter for a list's slots of one level."""
    return tuple(_slots_name(list_name, level, each) for each in Language)


def _slots_name(list_name: str, level: int, language: Language) -> str:
    slots = catalogue.line(language, "counter-slots", {"level": level})
    return shorten(f"{slots} ({list_name})" if list_name else slots, limits.NAME_LENGTH)


def spell_uses(sheet: Creature, language: Language) -> Iterator[tuple[str, int, Refill]]:
    """Yield the name, size and refill of a counter for each level of slots and limited spell."""
    for spells in sheet.spell_lists:
        for slots in spells.slots if spells.source is SpellSource.KNOWN else ():
            yield _slots_name(spells.name, slots.level, language), slots.per_day, Refill.DAILY
        for spell in (each for each in spells.spells if each.uses):
            refill = Refill.NEVER if spell.per in _SLOW_TO_RETURN else Refill.DAILY
            yield spell.name, spell.uses or 0, refill


def power_in(name: str, note: str, library: Library) -> OwnPower | None:
    """Return the power of an item such as `wand of magic missile` or `alchemist's fire`.

    Return None if it is unknown, or the note holds more than a caster level and dice.
    """
    bare = without(rf"{_CASTER_LEVEL}|[()]", name)
    found, dice = compiled(_SPELL_ITEM).match(bare), without(_CASTER_LEVEL, note)
    if found is None:
        thing = library.find(without(r"^<word:flask>(?: <block:of>)? | <word:flask>$", bare), False)
        return own_power(thing) if thing and Rule.ITEM in thing.rules and not dice else None
    spell = library.find(found[1] or found[2], are_spells=True)
    if spell is None or (dice and not _could_be_its_dice(dice, spell)):
        return None
    grade, stated = spell.spell_level or 0, compiled(_CASTER_LEVEL).search(f"{name} {note}")
    # Its maker is taken to have had the lowest level, and the lowest score, that could cast it.
    level = int(stated[1]) if stated else max(1, 2 * grade - 1)
    dc = 10 + grade + grade // 2
    return replace(own_power(spell), caster_level=level, dc=dc, is_dc_printed=True, dice=dice)


def _could_be_its_dice(text: str, power: Power) -> bool:
    is_dice = "d" in text and compiled(AMOUNT).fullmatch(text)
    return bool(is_dice and power.has(OutcomeKind.DAMAGE, OutcomeKind.HEAL) and not power.shots)
