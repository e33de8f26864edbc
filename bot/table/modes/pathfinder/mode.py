"""Pathfinder first edition, with sanity."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from bot.core import limits
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.stored import Json
from bot.dice.source import Dice
from bot.locales.vocabulary import vocabulary
from bot.rules.checks import Check, Modifier, chance_of
from bot.rules.pathfinder import conditions, figures, hit_points, rolls
from bot.rules.pathfinder.creature import FLAT_FOOTED, Creature, Disorder
from bot.rules.sheet import Sheet
from bot.rules.switches import Toggle
from bot.rules.turns.effects import Affects
from bot.rules.turns.initiative import Placing
from bot.sheets.pathfinder import PathfinderReader
from bot.table import reporting
from bot.table.fights import effects
from bot.table.fights.volley import Volley
from bot.table.modes.base import Entrant, Mode, require_plain_entrants
from bot.table.modes.pathfinder import combat, recovery, sanity
from bot.table.modes.pathfinder.combat import sheet_of
from bot.table.requests import AttackRequest, CheckRequest, RestRequest, SanityRequest
from bot.table.state import Character
from bot.table.table import Table

INITIATIVE_FUMBLE = Toggle("initiative-fumble", True)


class PathfinderMode(Mode):
    family = combat.FAMILY
    reader = PathfinderReader()
    switches = (INITIATIVE_FUMBLE,)
    tracked = ("hp", "temp-hp", "nonlethal", "ac")
    headline = ("hp", "sanity", "ac", "fort", "ref", "will", "perception")
    player_commands = ("save", "heal", "effect add", "init delay", "init ready")
    gm_commands = ("sanity save", "sanity rest", "sanity spell", "sanity disorder", "sanity lower")
    check_options = frozenset({"difficulty", "modifier", "hidden"})
    attack_options = frozenset({"modifier", "full", "defence", "manoeuvre", "damage"})
    harm_options = frozenset({"nonlethal", "temporary"})

    def prepare(self, table: Table, character: Character) -> Sheet:
        # A quick NPC needs no Constitution: it dies at 0, like any creature without one.
        sheet = sheet_of(character)
        if character.is_npc and "con" not in (*sheet.stats, *sheet.lacks):
            return replace(sheet, lacks=(*sheet.lacks, "con"))
        return sheet

    def ability_names(self, table: Table, sheet: Sheet) -> Names[str]:
        keys = (*figures.SKILLS, *figures.SCORES, *figures.SAVES, "init", "cmb")
        return Names("ability", self.reader.figure_names(sheet, keys))

    def save_names(self, table: Table, sheet: Sheet) -> Names[str]:
        return Names("save", vocabulary("stat", figures.SAVES).entries)

    def check(self, table: Table, character: Character, request: CheckRequest) -> None:
        ability = self.ability_names(table, character.sheet).find(request.ability)
        check = _roll(table, character, ability.thing, request, table.dice)
        reporting.tell_test(table, character, ability.label, check, request.hidden)

    def chances(
        self, table: Table, character: Character, request: CheckRequest
    ) -> tuple[Fraction, ...]:
        if request.difficulty is None:
            raise Refusal("odds-need-difficulty")
        key = self.ability_names(table, character.sheet).pick(request.ability)
        return (chance_of(partial(_roll, table, character, key, request), 20),)

    def save_difficulty(self, table: Table, dc: int | None, decides_damage: bool) -> int | None:
        if dc is None and decides_damage:
            raise Refusal("damage-needs-dc")
        return dc and limits.within("dc", dc)

    def save(self, table: Table, character: Character, request: CheckRequest) -> bool:
        check = _roll(table, character, request.ability, request, table.dice)
        reporting.tell_test(table, character, character.sheet.label(request.ability), check)
        return bool(check.success)

    def sanity_save(self, table: Table, request: SanityRequest) -> None:
        sanity.sanity_save(table, request)

    def sanity_rest(self, table: Table, request: RestRequest) -> None:
        recovery.rest(table, request)

    def time_passes(self, table: Table, seconds: int, resting: Collection[int]) -> None:
        recovery.time_passes(table, seconds, resting)

    def initiative(self, table: Table, entrants: Sequence[Entrant]) -> list[Placing]:
        require_plain_entrants(table, entrants)
        sheets = [sheet_of(entrant.character) for entrant in entrants]
        return rolls.initiative(sheets, table.dice, table.is_on(INITIATIVE_FUMBLE))

    def attack(self, table: Table, volley: Volley, request: AttackRequest) -> None:
        combat.attack(table, volley, request)

    def hurt(
        self, table: Table, character: Character, damage: int, nonlethal: bool = False
    ) -> None:
        sheet = hit_points.hurt(sheet_of(character), damage, nonlethal)
        reporting.update_sheet(table, character, sheet)

    def heal(self, table: Table, character: Character, amount: int, temporary: bool) -> None:
        restore = hit_points.with_temporary if temporary else hit_points.heal
        reporting.update_sheet(table, character, restore(sheet_of(character), amount))

    def usual_changes(self, effect: str) -> Mapping[Affects, int]:
        found = vocabulary("effect-name", conditions.MODIFIERS).exactly(effect)
        return conditions.MODIFIERS[found.thing] if found else {}

    def passed_over(self, table: Table, character: Character) -> None:
        combat.passed_over(table, character)

    def fight_conditions(self, table: Table, character: Character) -> tuple[str, ...]:
        return (FLAT_FOOTED,) if combat.is_flat_footed(table, character) else ()

    def disorder_names(self, table: Table, target: str) -> Names[Disorder]:
        return recovery.disorders_of(table, target)

    def exported(self, sheet: Sheet, export: Json) -> Json:
        creature = sheet.of(Creature)
        disorders = [
            {"name": each.name, "severity": each.severity, "dc": each.dc, "dormant": each.dormant}
            for each in creature.disorders
        ]
        stats = dict(export["stats"])
        if (cr := creature.cr) is not None:
            stats["cr"] = dict.fromkeys(("value", "max"), int(cr) if cr == int(cr) else float(cr))
        return export | {"stats": stats, "disorders": disorders}


def _roll(table: Table, who: Character, key: str, request: CheckRequest, dice: Dice) -> Check:
    roll, kind = (
        (rolls.save, Affects.SAVES) if key in figures.SAVES else (rolls.check, Affects.CHECKS)
    )
    modifiers = (Modifier(request.modifier), *effects.on(table, who, kind))
    return roll(sheet_of(who), key, request.difficulty, dice, modifiers)
