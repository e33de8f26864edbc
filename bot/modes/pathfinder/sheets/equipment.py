"""Reads what the names of a sheet's weapons, armour and ammunition say about them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache

from bot.core.text import fold
from bot.modes.pathfinder.rules.creature import Attack, Creature
from bot.modes.pathfinder.rules.figures import SIZE_MODIFIERS, SIZES
from bot.modes.pathfinder.rules.situation import Equipment, WeaponFacts
from bot.modes.pathfinder.rules.weapon_dice import resized
from bot.modes.pathfinder.sheets import power_names, worn
from bot.modes.pathfinder.sheets.arms import weapon_key, with_owner_properties
from bot.modes.pathfinder.sheets.attacks import attacks_in
from bot.modes.pathfinder.sheets.words import compiled, keys_in
from bot.rules.belongings import Counter, Item

_DEX_LIMITS = {
    "padded": 8,
    "leather": 6,
    "studded": 5,
    "chain-shirt": 4,
    "hide": 4,
    "scale": 3,
    "breastplate": 3,
    "chainmail": 2,
    "tower-shield": 2,
    "banded": 1,
    "full-plate": 1,
    "splint": 0,
    "half-plate": 0,
}
_SLOWING = ("scale", "breastplate", "chainmail", "banded", "full-plate", "splint", "half-plate")
_MITHRAL = 2
_SHOOTERS = ("bow", "crossbow", "sling", "pistol", "musket")


@lru_cache(maxsize=1024)
def facts_of(name: str) -> WeaponFacts:
    enhancement = re.search(r"\+([0-9])(?![^(]*\))", name)
    rating = compiled(r"[(\[] ?\+?([0-9]) ?<stat:str>|[(\[] ?<stat:str> ?\+([0-9])").search(name)
    said = keys_in(name, "block", ("masterwork", "composite"))
    return WeaponFacts(
        weapon_key(name) or "",
        int(enhancement[1]) if enhancement and not rating else 0,
        "masterwork" in said,
        "composite" in said,
        int(rating[1] or rating[2]) if rating else None,
    )


def dex_limit(sheet: Creature) -> int | None:
    """Return the most Dex bonus that the sheet's armour allows, if that can be told.

    An AC that counts less Dex than the sheet has shows the limit. Otherwise it comes from the gear,
    and is never below what the AC already counts.
    """
    own = sheet.bonus("dex") if "dex" in sheet.stats else 0
    counted = sheet.armour_bonuses.get("dex", 0)
    if "armour" in sheet.armour_bonuses and counted < own:
        return counted
    limits = (_limit_of(each.name) for each in sheet.belongings.items)
    lowest = min((each for each in limits if each is not None), default=None)
    return None if lowest is None else max(lowest + _armour_training(sheet), counted)


def _armour_training(sheet: Creature) -> int:
    return min(4, (sheet.classes.get("fighter", 0) + 1) // 4)


def wears_heavy_armour(sheet: Creature) -> bool:
    limit = dex_limit(sheet)
    return limit is not None and limit - _armour_training(sheet) <= 1  # no other is so stiff


def is_slowed_by_armour(sheet: Creature) -> bool:
    """Return whether the sheet's gear has medium or heavy armour that takes from its speed."""
    worn = (each.name for each in sheet.belongings.items)
    plain = (each for each in worn if not keys_in(each, "quality", ["silver"]))  # not mithral
    is_heavy = any(keys_in(each, "armour", _SLOWING) for each in plain)
    return is_heavy and "dwarf" not in sheet.subtypes


@lru_cache(maxsize=1024)
def _limit_of(name: str) -> int | None:
    kinds = keys_in(name, "armour", _DEX_LIMITS)
    lighter = _MITHRAL * bool(kinds and keys_in(name, "quality", ["silver"]))
    return _DEX_LIMITS[kinds[0]] + lighter if kinds else None


EQUIPMENT = Equipment(facts_of, dex_limit, worn.bonuses_in)


def ammunition(sheet: Creature, weapon: Attack) -> Counter | Item | None:
    """Return the counter or the item that holds this weapon's shots, if the sheet has one."""
    kind = facts_of(weapon.name).kind
    if kind not in _SHOOTERS:
        return None
    things: list[Counter | Item] = [*sheet.belongings.counters, *sheet.belongings.items]
    shots = "sling" if kind in ("pistol", "musket") else kind
    is_shot = compiled(rf"^(?:\S+ ){{0,2}}<ammunition:{shots}>(?: .*)?$").match
    fitting = [each for each in things if is_shot(each.name) and not _is_a_container(each.name)]
    fitting = [each for each in fitting if "+" not in each.name]  # magic ones are kept for a need
    return min(fitting, key=lambda each: len(each.name), default=None)


def _is_a_container(name: str) -> bool:
    return bool(weapon_key(name) and "+" not in name) or bool(
        compiled("<word:vessel>|[0-9]{2}").search(name)
    )


@cache
def _weapon_dice() -> dict[str, str]:
    rows = (line.partition(": ") for line in power_names.data_lines("weapons"))
    found = {fold(name): dice for names, _, dice in rows for name in names.split(",")}
    return dict(sorted(found.items(), key=lambda each: -len(each[0])))


def carried_weapons(sheet: Creature) -> Iterator[Attack]:
    """Yield an attack for each weapon among the sheet's items that its attacks do not list."""
    listed = [fold(each.name) for each in sheet.weapons]
    for item in sheet.belongings.items if "bab" in sheet.stats else ():
        name = f" {fold(item.name)} "
        dice = next((d for each, d in _weapon_dice().items() if f" {each} " in name), None)
        if (
            dice
            and name.strip() not in listed
            and (made := attacks_in([("", f"{item.name} +0 ({dice})")])[0])
        ):
            yield _in_the_hands_of(sheet, with_owner_properties(sheet, made[:1])[0])


def _in_the_hands_of(sheet: Creature, weapon: Attack) -> Attack:
    facts, bab = facts_of(weapon.name), sheet.value("bab")
    strength, dex = (sheet.bonus(key) if key in sheet.stats else 0 for key in ("str", "dex"))
    bonus = bab + (dex if weapon.ranged or weapon.finesse else strength)
    bonus += SIZE_MODIFIERS.get(sheet.size, 0) + max(facts.enhancement, facts.is_masterwork)
    if weapon.ranged and not weapon.thrown:
        strength = min(strength, facts.strength_rating or 0) if facts.kind == "bow" else 0
    elif weapon.hands == 2 and strength > 0:
        strength = strength * 3 // 2
    steps = SIZES.index(sheet.size or "medium") - SIZES.index("medium")
    dice, plus = (
        resized(weapon.damage, "medium", steps) or weapon.damage,
        strength + facts.enhancement,
    )
    bonuses = tuple(bonus - 5 * n for n in range(max(1, min(4, (bab + 4) // 5))))
    return replace(weapon, bonuses=bonuses, damage=f"{dice}{plus:+}" if plus else dice)
