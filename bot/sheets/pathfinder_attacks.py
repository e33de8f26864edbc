"""A line of Pathfinder attacks, typed by itself."""

from bot.core.refusal import Refusal
from bot.core.text import shorten
from bot.rules.pathfinder.creature import Attack
from bot.sheets.stat_blocks.attacks import ATTACK as ATTACK  # released under these names
from bot.sheets.stat_blocks.attacks import HEADING as HEADING
from bot.sheets.stat_blocks.attacks import attacks_in


def read_attacks(text: str) -> tuple[Attack, ...]:
    """Attacks joined by commas are one routine; `or`, `;` or a new heading begins another."""
    attacks, left = attacks_in([("", text)])
    if left:
        raise Refusal("weapon-unreadable", text=shorten(left[0], 40), example="+5 (1d8+2)")
    return attacks
