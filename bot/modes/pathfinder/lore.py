"""Rolls a Knowledge check on an enemy, and tells what it recalls once the GM allows it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice, zip_longest

from bot.core.character_name import CharacterName
from bot.core.names import Named
from bot.core.wording import Term, Wording
from bot.features.characters import reporting
from bot.features.rolls.parts import CheckRequest
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.modes.pathfinder import afflictions
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import use_up
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.figures import LEVEL, RESISTANCES
from bot.modes.pathfinder.rules.powers import Trigger
from bot.modes.pathfinder.taught import repertoire_of
from bot.rules.checks import Check
from bot.rules.events import Event, InStory
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

SKILLS = {
    "knowledge-arcana": ("construct", "dragon", "magical-beast"),
    "knowledge-dungeoneering": ("aberration", "ooze"),
    "knowledge-local": ("humanoid",),
    "knowledge-nature": ("animal", "fey", "monstrous-humanoid", "plant", "vermin"),
    "knowledge-planes": ("outsider",),
    "knowledge-religion": ("undead",),
}
_BASE_DC, _STEP = 10, 5


class LoreOffered(Event, tag="lore-offered"):
    """Asks the GM whether to tell a character what their Knowledge check recalls of an enemy."""

    who: CharacterName
    enemy: CharacterName
    dc: int
    facts: int | None  # None if the check failed
    is_other_field: bool = False


class LoreAsked(Event, tag="lore-asked"):
    """Calls the GM to a Knowledge check, whatever its result, so that the call tells nothing."""

    gms: tuple[int, ...]


class LoreTold(Event, tag="lore-told"):
    """A character recalled an enemy's name, and some of its defences and special attacks."""

    who: CharacterName
    enemy: CharacterName
    name: str
    facts: tuple[tuple[Wording, ...], ...]

    in_story = InStory.ALWAYS


def recall(
    table: Table,
    character: Character,
    skill: Named[str],
    request: CheckRequest,
    roll: Callable[[CheckRequest], Check],
) -> None:
    """Roll the check, and offer its result to the GM.

    The post shows only the total, since a DC or a verdict would tell the enemy's CR or type.
    """
    enemy = roster.named(table, request.foe or "")
    sheet, check = sheet_of(enemy), roll(request)
    reporting.emit_test(table, character, skill.label, check)
    use_up(table, character, check)
    dc = _BASE_DC + int(sheet.value(LEVEL) if sheet.cr is None else sheet.cr)
    margin = (check.total or 0) - dc
    is_other_field = bool(sheet.creature_type) and sheet.creature_type not in SKILLS[skill.thing]
    facts = margin // _STEP if margin >= 0 else None
    if not table.is_gm:
        table.emit(LoreAsked(table.settings.gms))
    table.emit(LoreOffered(character.name, enemy.name, dc, facts, is_other_field), Audience.GM)


def tell(table: Table, character_id: int, enemy_id: int, facts: int) -> None:
    """Tell the character's player the enemy's name and that many facts. Only the GM may."""
    table.require_gm()
    character, enemy = roster.by_id(table, character_id), roster.by_id(table, enemy_id)
    kind = table.documents.get(Character, enemy.original_id) or enemy
    known = tuple(islice(_facts(table, sheet_of(enemy)), facts))
    table.emit_private(LoreTold(character.name, enemy.name, kind.sheet.name, known), [character])


def _facts(table: Table, sheet: Creature) -> Iterator[tuple[Wording, ...]]:
    """Yield a defence and a special attack by turns, each as words with no figures."""
    riders = {each.kind: afflictions.label(each) for w in sheet.weapons for each in w.riders}
    passive = (Trigger.COUNTED, Trigger.STORY, Trigger.ALWAYS, Trigger.LIST)
    listed = repertoire_of(table, replace(sheet, feats=())).powers
    attacks = (*riders.values(), *(e.label for e in listed if e.power.trigger not in passive))
    pairs = zip_longest(_defences(sheet), ((each,) for each in attacks))
    return (each for pair in pairs for each in pair if each)


def _defences(sheet: Creature) -> Iterator[tuple[Wording, ...]]:
    for each in sheet.reductions:
        yield Term("stat-dr"), *(_word(need) for way in each.bypassed_by for need in way)
    if sheet.value("regeneration"):
        yield (
            Term("stat-regeneration"),
            *(_word(n) for way in sheet.regeneration_stopped_by for n in way),
        )
    for key, listed in (("vulnerable", sheet.vulnerable), ("immune", sheet.immune)):
        if listed:
            yield Term(f"lore-{key}"), *map(_word, listed)
    yield from (
        (Term(f"stat-{key}"),) for key in ("sr", "fast-healing", *RESISTANCES) if sheet.value(key)
    )
    yield from ((Term(f"trait-{each}"),) for each in sheet.traits)


def _word(key: str) -> Wording:
    lines = (f"{group}-{key}" for group in ("damage-type", "quality", "hazard"))
    return next((Term(each) for each in lines if catalogue.has(Language.ENGLISH, each)), key)
