"""Fills in an attack's properties from the weapon that it names and from its owner's sheet."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.modes.pathfinder.rules.arms import WEAPON_KINDS, WeaponKind, enhancement_qualities
from bot.modes.pathfinder.rules.creature import Attack, Creature
from bot.modes.pathfinder.rules.creature_types import joined, qualities_from_owner
from bot.modes.pathfinder.rules.damage import NONLETHAL, PHYSICAL, QUALITIES
from bot.modes.pathfinder.rules.riders import AFFLICTIONS, MANOEUVRES, Rider
from bot.modes.pathfinder.sheets.words import any_of, compiled, key_of, keys_in, without

_ANY_WEAPON = WeaponKind((), 1)


def with_weapon_properties(attack: Attack, heading: str, manner: str) -> Attack:
    """Return the attack with the properties of the weapon that it names.

    `manner` is the words after the bonus, as in `+5 ranged touch`.
    """
    words = f"{attack.name} {manner}"
    touch = bool(keys_in(without("<quality:ghost-touch>", words), "word", ["touch"]))
    bodily = touch or attack.automatic
    kind = _weapon_kind(attack.name) or (WeaponKind((), 0, natural=True) if bodily else _ANY_WEAPON)
    said = keys_in(manner, "block", ("melee", "ranged")) or (heading,)
    ranged = said[0] == "ranged" or (said[0] != "melee" and kind.ranged)
    bonus = re.search(r"\+([0-9])(?![^(]*\))", attack.name)
    qualities = keys_in(attack.name, "quality", QUALITIES) if not kind.natural else ()
    # A block may leave a magic weapon's extra dice out, or give them for some targets only.
    powers = compiled("<block:weapon-power>").findall(attack.name)
    stated = [each for each in attack.riders if each.kind not in (*AFFLICTIONS, *MANOEUVRES)]
    powers = powers if len(powers) > len(stated) + len(attack.extras) else []
    return replace(
        attack,
        touch=touch,
        ranged=ranged,
        hands=2 if keys_in(words, "block", ["two-handed"]) else kind.hands,
        thrown=ranged and kind.thrown,
        natural=kind.natural,
        secondary=kind.secondary,
        reach=kind.reach and not ranged,
        types=attack.types if set(attack.types) - {NONLETHAL} else (*kind.types, *attack.types),
        qualities=joined(enhancement_qualities(int(bonus[1]) if bonus else 0), qualities),
        riders=(*attack.riders, *(Rider(name=each) for each in powers if bonus)),
    )


def with_owner_properties(sheet: Creature, attacks: Sequence[Attack]) -> tuple[Attack, ...]:
    """Return the attacks with the properties that depend on their owner and their routine."""
    nimble = sheet.prefers_finesse
    fitted = []
    for attack in attacks:
        others = [each for each in attacks if each.routine == attack.routine and each != attack]
        beside_a_weapon = any(not each.natural and set(each.types) & {*PHYSICAL} for each in others)
        light = attack.hands == 0 or (_weapon_kind(attack.name) or _ANY_WEAPON).finesse
        fitted.append(
            replace(
                attack,
                finesse=not attack.ranged and ("str" in sheet.lacks or (nimble and light)),
                secondary=attack.natural
                and not attack.ranged
                and (beside_a_weapon or (attack.secondary and bool(others))),
                qualities=joined(attack.qualities, qualities_from_owner(attack, sheet)),
            )
        )
    return tuple(fitted)


def weapon_key(name: str) -> str | None:
    """Return the first weapon that the name holds: in `shuriken flurry of blows`, the shuriken."""
    found = compiled(any_of("arms", WEAPON_KINDS)).search(name)
    return key_of(found[0], "arms", WEAPON_KINDS) if found else None


def unknown_weapons(sheet: Creature) -> list[str]:
    """Return the names of the weapons whose damage type neither their name nor the sheet gives."""
    blows = (each for each in sheet.weapons if each.damage and not (each.touch or each.automatic))
    return list(dict.fromkeys(e.name for e in blows if not (e.types or weapon_key(e.name))))


def _weapon_kind(name: str) -> WeaponKind | None:
    return WEAPON_KINDS.get(weapon_key(name) or "")
