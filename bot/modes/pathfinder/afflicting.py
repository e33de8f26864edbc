"""The use cases of `/afflict`, which gives or ends an affliction outside any attack."""

from dataclasses import replace

from bot.core import limits
from bot.core.names import Named, Names, named_literally
from bot.core.refusal import Refusal
from bot.core.text import clean_name, clean_text, normalise, shorten
from bot.dice.parser import parse_amount
from bot.features.characters import group_rolls
from bot.locales.vocabulary import named
from bot.modes.pathfinder import afflictions
from bot.modes.pathfinder.combat import hits
from bot.modes.pathfinder.common import FAMILY, known_afflictions, sheet_of
from bot.modes.pathfinder.rules.riders import MANOEUVRES, Rider
from bot.modes.pathfinder.sheets.riders import AbilityText, completed, read_rider
from bot.table import roster
from bot.table.requests import require_family
from bot.table.state import Character
from bot.table.table import Table

_FIRST_AID = ("bleed", "burn")  # the afflictions that a player may end


def afflict(table: Table, targets: str, name: str, details: str | None, certain: bool) -> None:
    """Expose the targets to an affliction, with no save to avoid it if it is `certain`."""
    require_family(table, FAMILY, "afflict")
    table.require_gm()
    rider = _read(clean_name(name), normalise(clean_text(details)) if details else "")
    victims = roster.targets(table, targets)
    if dead := next((each for each in victims if not each.sheet.in_play), None):
        raise Refusal("out-of-play", who=dead.name)
    group_rolls.for_each(table, victims, lambda each: hits.expose(table, each, rider, certain))


def cure(table: Table, targets: str, name: str) -> None:
    """End the named affliction on the targets. A player may only end bleeding or burning."""
    require_family(table, FAMILY, "afflict")
    victims = _curable_targets(table, targets)
    roster.require_reach(table, [] if table.is_gm else victims)
    chosen = _names(table, victims).find(name)
    if not (table.is_gm or chosen.thing.kind in _FIRST_AID):
        raise Refusal("gm-only")
    for victim in victims:
        for each in sheet_of(victim).afflictions:
            if (each.rider.name, each.rider.kind) == (chosen.thing.name, chosen.thing.kind):
                afflictions.end(table, victim, each.rider)


def affliction_names(table: Table, targets: str | None) -> Names[Rider]:
    """Return the names of the targets' afflictions that the caller may know of."""
    require_family(table, FAMILY, "afflict")
    return _names(table, _curable_targets(table, targets))


def _curable_targets(table: Table, targets: str | None) -> list[Character]:
    return [each for each in roster.targets(table, targets) if table.is_gm or not each.is_npc]


def _names(table: Table, victims: list[Character]) -> Names[Rider]:
    found = {each.rider.name: each.rider for c in victims for each in known_afflictions(table, c)}
    return Names("affliction", map(_named, found.values()))


def _named(rider: Rider) -> Named[Rider]:
    own = named_literally(rider, rider.name)
    return replace(own, spellings=(*own.spellings, *named("hazard", rider.kind).spellings))


def _read(name: str, details: str) -> Rider:
    """Parse an affliction as a stat block gives it, in brackets or under Special Abilities."""
    accounts = [AbilityText(name, f"; {details}")] if details else []
    rider = read_rider(f"{name} ({details})" if details else name)
    if not (rider.kind and rider.is_complete):
        rider, _ = completed(read_rider(name), "", accounts)
    is_readable = rider.is_complete and rider.kind not in MANOEUVRES and not rider.proviso
    if not is_readable:
        text = rider.proviso or details or name
        raise Refusal("affliction-unreadable", text=shorten(text, limits.NAME_LENGTH))
    for each in (brings.amount for brings in rider.consequences if brings.amount):
        parse_amount(each)
    return rider
