"""Works out the defences and manoeuvre figures that follow from a sheet's others."""

from collections.abc import Mapping

from bot.modes.pathfinder.rules.figures import SIZE_MODIFIERS, ability_modifier

SOURCES = frozenset(("ac", "touch", "bab", "str", "dex"))
_WORN = ("armour", "shield", "natural")


def figures(known: Mapping[str, int], armour: Mapping[str, int], size: str) -> dict[str, int]:
    """Return the touch AC, flat-footed AC, CMB and CMD that follow from the known figures.

    `armour` has the parts of AC, where the sheet gives them.
    """
    found, by_size = {}, SIZE_MODIFIERS.get(size, 0)
    dex = ability_modifier(known["dex"]) if "dex" in known else None
    if "ac" in known:
        ac, is_itemised = known["ac"], bool(armour) and 10 + sum(armour.values()) == known["ac"]
        agility = armour.get("dex", 0) if is_itemised else dex
        if agility is None and "touch" in known:
            agility = known["touch"] - 10 - by_size
        if agility is not None:
            found["flat-footed"] = ac - max(0, agility) - armour.get("dodge", 0)
        if is_itemised:
            found["touch"] = ac - sum(armour.get(part, 0) for part in _WORN)
        elif dex is not None:
            found["touch"] = min(ac, 10 + dex + by_size)
    if dex is not None and "bab" in known and "str" in known:
        strength = ability_modifier(known["str"])
        # Tiny and smaller creatures use Dex for their CMB.
        found["cmb"] = known["bab"] + (dex if by_size >= 2 else strength) - by_size
        guarding = armour.get("dodge", 0) + armour.get("deflection", 0)
        found["cmd"] = 10 + known["bab"] + strength + dex - by_size + guarding
    return found
