"""Parses damage reduction, resistances, immunities, weaknesses and defensive abilities.

Each function that parses a list returns the changed sheet and the items that it could not fully
apply.
"""

from dataclasses import replace

from bot.core import limits
from bot.core.text import shorten
from bot.modes.pathfinder.rules import creature_types, damage, riders
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.creature_types import joined, with_immunities, with_type_defences
from bot.modes.pathfinder.rules.damage import Reduction
from bot.modes.pathfinder.rules.figures import ENERGY
from bot.modes.pathfinder.sheets.words import any_of, compiled, items, key_of, keys_in, without

_TRAITS = (
    *("evasion", "improved-evasion", "uncanny-dodge", "improved-uncanny-dodge"),
    *("incorporeal", "swarm", "amorphous", "ferocity"),
)
_MISS_CHANCES = {"blur": 20, "displacement": 50}
_HAZARDS = (
    *riders.CONDITIONS,
    *("poison", "disease", "bleed", "energy-drain", "ability-damage", "ability-drain"),
    "curse",
    *("mind-affecting", "fear", "charm", "compulsion", "death", "polymorph", "necromancy", "magic"),
    *("critical-hits", "flanking", "trip", "grapple", "bull-rush", "weapon-damage"),
)
_KINDS = (*creature_types.TYPES, *creature_types.SUBTYPES)
_LIST = r"[,;]|<word:and>"
_NUMBERED = ("regeneration", "fast-healing", "channel-resistance", "concealment")
_ENERGY = any_of("damage-type", ENERGY)


def with_reduction(sheet: Creature, text: str) -> tuple[Creature, list[str]]:
    """Add damage reduction such as `10/cold iron and evil` or `5/-` to the sheet."""
    left = []
    for each in items(text, r"(?:[,;]|<word:and>) ?(?=[0-9]+ ?/)"):
        found = compiled(r"([0-9]{1,3}) ?(?:/([^(]*))?(\(.*)?").fullmatch(each)
        if not found:
            left.append(each)
            continue
        ways, unknown = _bypasses(found[2] or "")
        if int(found[1]):
            sheet = replace(sheet, reductions=(*sheet.reductions, Reduction(int(found[1]), ways)))
        if unknown or found[3]:
            sheet = with_proviso(sheet, "dr", each)
            left.append(each)
    return sheet, left


def with_resistances(sheet: Creature, text: str) -> tuple[Creature, list[str]]:
    """Add energy resistances such as `cold 10, fire 5` or `cold and fire 10` to the sheet."""
    left, waiting = [], list[str]()
    for item in items(text, rf"{_LIST}|(?<=[0-9]) (?={_ENERGY} [0-9])"):
        named = keys_in(item.split("(")[0], "damage-type", ENERGY)
        amount = compiled(r"[0-9]{1,3}").search(item.split("(")[0])
        waiting += named
        if not (amount and named):
            left += [] if named else [item]
            continue
        proviso = without(f"{_ENERGY}|<block:filler>", item.replace(amount[0], "", 1))
        for key in (f"resist-{energy}" for energy in waiting):
            sheet = sheet.with_value(key, max(sheet.value(key), int(amount[0])))
            sheet = with_proviso(sheet, key, proviso)
        left += [item] * bool(proviso)
        waiting = []
    return sheet, [*left, *waiting]


def with_immune(sheet: Creature, text: str) -> tuple[Creature, list[str]]:
    left = []
    for item in items(text, _LIST):
        head, _, proviso = item.partition("(")
        if brought := _with_traits_of(sheet, head):
            sheet = brought
            continue
        key = _hazard(head)
        if key:
            sheet = with_proviso(with_immunities(sheet, (key,)), f"immune-{key}", proviso)
        if proviso or not (key or key_of(head, "word", ["none"])):
            left.append(item)
    return sheet, left


def with_weaknesses(sheet: Creature, text: str) -> tuple[Creature, list[str]]:
    left = []
    for item in items(text, _LIST):
        kind = key_of(without("<block:vulnerable,filler>", item), "damage-type", damage.TYPES)
        if kind:
            sheet = replace(sheet, vulnerable=joined(sheet.vulnerable, (kind,)))
        elif brought := _with_traits_of(sheet, item):
            sheet = brought
        else:
            left.append(item)
    return sheet, left


def with_defence(sheet: Creature, item: str) -> Creature | None:
    """Return the sheet with one defensive ability added, or None if the item is not one."""
    if trait := key_of(item, "trait", _TRAITS):
        return with_type_defences(replace(sheet, traits=joined(sheet.traits, (trait,))), trait)
    if key_of(item, "trait", ["negative-energy-affinity"]):  # energy treats it as undead
        return replace(sheet, immune=joined(sheet.immune, ("negative-energy",)))
    if hidden := key_of(item, "trait", _MISS_CHANCES):
        return sheet.with_value("concealment", _MISS_CHANCES[hidden])
    numbered = rf"({any_of('stat', _NUMBERED)}):? ?\(?\+?([0-9]{{1,3}})(?:%\)?)? ?(.*)"
    if found := compiled(numbered).fullmatch(item):
        key, rest = key_of(found[1], "stat", _NUMBERED) or "", found[3].strip(" ()/")
        sheet = sheet.with_value(key, int(found[2]))
        if key == "regeneration":
            ways, unknown = _bypasses(rest, is_a_list=True)
            sheet, rest = replace(sheet, regeneration_stopped_by=ways), rest if unknown else ""
        return with_proviso(sheet, key, rest)
    for heading, read in (("vulnerable", with_weaknesses), ("immune", with_immune)):
        if begun := compiled(f"<block:{heading}>").match(item):
            changed, left = read(sheet, item[begun.end() :])
            return None if left else changed
    if begun := compiled(f"<block:resist>(?=.*{_ENERGY})|{_ENERGY} <block:resist>").match(item):
        changed, left = with_resistances(sheet, without("<block:resist>", item))
        return None if left else changed
    return _with_traits_of(sheet, item)


def with_proviso(sheet: Creature, defence: str, text: str) -> Creature:
    """Return the sheet with a limit on one defence, such as `in water only`, noted for the GM."""
    words = shorten(text.strip(" ()"), limits.TEXT_LENGTH)
    return replace(sheet, provisos={**sheet.provisos, defence: words}) if words else sheet


def _with_traits_of(sheet: Creature, item: str) -> Creature | None:
    """Return the sheet with the defences of an item such as `undead traits`, or else None."""
    kind = key_of(without("<block:traits,filler>", item), "creature", _KINDS)
    is_traits = kind and keys_in(item, "block", ["traits"])
    return with_type_defences(sheet, kind) if kind and is_traits else None


def _hazard(text: str) -> str | None:
    bare = without(r"^(?:<block:filler> )+", text.strip())
    return next(
        filter(
            None,
            (
                key_of(each, "damage-type", damage.TYPES) or key_of(each, "hazard", _HAZARDS)
                for each in (bare, without("<block:filler>", text), text)
            ),
        ),
        None,
    )


def _bypasses(text: str, is_a_list: bool = False) -> tuple[tuple[tuple[str, ...], ...], bool]:
    """Return the ways to bypass a defence, and whether any of the text was not understood.

    With `is_a_list`, as for regeneration, any one item will do, even in `acid and fire`.
    """
    has_or = bool(keys_in(text, "word", ["or"]))
    separator = r",|<word:or,and>" if is_a_list else r",|<word:or>" if has_or else r"\Z"
    ways, unknown = [], False
    for way in items(text, separator):
        needs = [without("<block:filler>", each) for each in items(way, _LIST)]
        keys = [
            key_of(each, "quality", damage.QUALITIES) or key_of(each, "damage-type", damage.TYPES)
            for each in needs
            if each.strip("-")
        ]
        unknown |= None in keys
        if keys and None not in keys:
            ways.append(tuple(filter(None, keys)))
    return tuple(dict.fromkeys(ways)), unknown
