"""Works out a weapon's dice when its wielder grows or shrinks."""

import re

_OWN_DICE = re.compile(r"[0-9]*d[0-9]+")
_LARGER = {
    "1d2": "1d3",
    "1d3": "1d4",
    "1d4": "1d6",
    "1d6": "1d8",
    "1d8": "2d6",
    "1d10": "2d8",
    "1d12": "3d6",
    "2d4": "2d6",
    "2d6": "3d6",
    "2d8": "3d8",
    "2d10": "4d8",
    "3d6": "4d6",
    "3d8": "4d8",
    "4d6": "6d6",
    "4d8": "6d8",
}
_SMALLER = {
    "1d2": "1",
    "1d3": "1d2",
    "1d4": "1d3",
    "1d6": "1d4",
    "1d8": "1d6",
    "1d10": "1d8",
    "1d12": "1d10",
    "2d4": "1d6",
    "2d6": "1d10",
    "2d8": "2d6",
    "2d10": "2d8",
}
# The steps between Medium and its neighbours differ where two sizes of die share a row.
_EXCEPTIONS = {
    ("small", 1): {"1d8": "1d10", "1d10": "2d6"},
    ("large", -1): {"2d6": "1d8", "2d8": "1d10", "3d6": "2d6", "3d8": "2d8", "4d8": "2d10"},
}


def own_dice(damage: str) -> str:
    """Return the dice with which some damage begins, without its bonus."""
    found = _OWN_DICE.match(damage)
    return found[0] if found else ""


def resized(damage: str, size: str, steps: int) -> str | None:
    """Return the damage for a wielder that many sizes larger, or None for dice off the chart."""
    dice = before = own_dice(damage)
    direction = 1 if steps > 0 else -1
    for step in range(abs(steps) if dice else 0):
        chart = (_LARGER if steps > 0 else _SMALLER) | (
            {} if step else _EXCEPTIONS.get((size, direction), {})
        )
        if dice not in chart:
            return None
        dice = chart[dice]
    return dice + damage[len(before) :]


def with_bonus(dice: str, amount: int) -> str:
    """Return the dice with that much added to the number at their end."""
    if amount and (flat := re.search(r"(?<=[0-9]) ?([+-] ?[0-9]+)$", dice)):
        dice, amount = dice[: flat.start()], amount + int(flat[1].replace(" ", ""))
    return f"{dice}{amount:+}" if amount else dice
