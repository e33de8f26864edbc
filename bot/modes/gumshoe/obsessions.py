"""Picking the pools from which an obsession takes its points."""

import re
from collections import Counter
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.core.text import clean_text
from bot.locales.vocabulary import list_items
from bot.modes.gumshoe.aftermath import IllnessChanged
from bot.modes.gumshoe.common import all_abilities, require_gumshoe, sheet_of
from bot.modes.gumshoe.madness import as_seen
from bot.rules.gumshoe import illnesses, obsessions
from bot.rules.gumshoe.abilities import WITH_OWN_RULES
from bot.rules.gumshoe.investigator import Illness, Investigator, Madness
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

_SHARE = re.compile(r"(?:([0-9]{1,3}) (?:de )?)?(.+?)(?:[ :]+([0-9]{1,3}))?", re.DOTALL)


def owing_pools(table: Table, name: str | None, character_id: int = 0) -> tuple[Character, Illness]:
    """A player picks an obsession's pools once. The GM may pick them again."""
    require_gumshoe(table, "disorder")
    character = roster.by_id(table, character_id) if character_id else roster.acting(table, name)
    sheet = sheet_of(roster.require_control(table, character))
    known = [each for each in as_seen(table, character).illnesses if each.kind is Madness.OBSESSION]
    owing = [each for each in known if obsessions.awaits_pick(sheet, each)]
    if not (owing or (known and table.is_gm)):
        raise Refusal("no-pools-to-pick", who=character.name)
    return character, (owing or known)[0]


def pick_pools(table: Table, typed: str, name: str | None, character_id: int = 0) -> None:
    """From `Athletics 3, Occult 1`. One pool alone gives all the points, and one of several 1."""
    character, illness = owing_pools(table, name, character_id)
    sheet, pools = sheet_of(character), Counter[str]()
    shares = list(filter(None, map(_SHARE.fullmatch, list_items(clean_text(typed)))))
    for share in shares:
        points = int(share[1] or share[3] or (1 if shares[1:] else obsessions.POINTS))
        pools[all_abilities(table, sheet).pick(share[2])] += points
    _check_pools(sheet, +pools)
    picked = obsessions.with_pools(sheet, illness, +pools)
    table.documents.put(replace(character, sheet=illnesses.swapped(sheet, illness, picked)))
    table.tell(IllnessChanged(character.name, picked), Audience.CALLER)


def _check_pools(sheet: Investigator, pools: Counter[str]) -> None:
    for key, points in pools.items():
        if key in WITH_OWN_RULES:
            raise Refusal("no-illness-in-that", ability=sheet.label(key))
        if points > sheet.rating(key):
            raise Refusal("rating-short", ability=sheet.label(key), most=sheet.rating(key))
    due = min(
        obsessions.POINTS,
        sum(sheet.rating(key) for key in sheet.stats if key not in WITH_OWN_RULES),
    )
    if sum(pools.values()) != due:
        raise Refusal("obsession-takes", points=due)
