"""Purist and pulp: one set of rules, with two sets of defaults."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction

from bot.core.names import Names
from bot.locales.vocabulary import vocabulary
from bot.rules.gumshoe import abilities, fighting, health, spends
from bot.rules.gumshoe.investigator import Investigator, with_capped_ratings
from bot.rules.sheet import Sheet
from bot.rules.switches import Switch, SwitchValue
from bot.rules.turns.initiative import Placing
from bot.sheets.gumshoe import GumshoeReader
from bot.table import reporting
from bot.table.fights.volley import Volley
from bot.table.modes.base import Entrant, Mode
from bot.table.modes.gumshoe import (
    ability_tests,
    combat,
    common,
    contests,
    madness,
    refreshing,
    teamwork,
)
from bot.table.modes.gumshoe.common import sheet_of
from bot.table.requests import AttackRequest, CheckRequest
from bot.table.state import Character
from bot.table.table import Table


class GumshoeMode(Mode):
    family = common.FAMILY
    reader = GumshoeReader()
    switches = common.SWITCHES
    tracked = (abilities.HEALTH, abilities.STABILITY)
    headline = (*tracked, abilities.SANITY)
    charted = (abilities.SANITY, abilities.STABILITY)
    player_commands = (
        "clue find",
        "spend",
        "answer",
        "retry",
        "group piggyback",
        "group cooperate",
        "contest start",
        "contest plan",
        "aid",
        "psychoanalysis calm",
    )
    gm_commands = (
        "clue plant",
        "clue offer",
        "contest start",
        "stability test",
        "stability drive",
        "sanity revelation",
        "sanity illness",
        "haven open",
        "case end",
    )
    check_options = frozenset({"difficulty", "spend", "modifier", "hidden", "obsession"})
    attack_options = frozenset(
        {"modifier", "spend", "cover", "point_blank", "second_target", "second_spend"}
    )
    has_spends = True

    def __init__(self, defaults: Mapping[str, SwitchValue]) -> None:
        self._defaults = defaults

    def default(self, switch: Switch) -> SwitchValue:
        return self._defaults.get(switch.key, switch.default)

    def prepare(self, table: Table, character: Character) -> Sheet:
        # The cap is on investigators: a monster may well have more.
        capped = table.is_on(common.RATING_CAP) and not character.is_npc
        return with_capped_ratings(sheet_of(character)) if capped else character.sheet

    def ability_names(self, table: Table, sheet: Sheet) -> Names[str]:
        entries = common.all_abilities(table, sheet).entries
        return Names("ability", (e for e in entries if abilities.is_ordinary(e.thing)))

    def weapon_names(self, sheet: Sheet) -> Names[str]:
        entries = combat.arms(sheet.of(Investigator)).entries
        return Names("weapon", (entry.of(entry.thing.name) for entry in entries))

    def check(self, table: Table, character: Character, request: CheckRequest) -> None:
        ability_tests.check(table, character, request)

    def chances(
        self, table: Table, character: Character, request: CheckRequest
    ) -> tuple[Fraction, ...]:
        return ability_tests.chances(table, character, request)

    def call(self, table: Table, characters: Sequence[Character], request: CheckRequest) -> None:
        ability_tests.call(table, characters, request)

    def save_difficulty(self, table: Table, dc: int | None, decides_damage: bool) -> int:
        return spends.valid_difficulty(dc)

    def save(self, table: Table, character: Character, request: CheckRequest) -> bool:
        return ability_tests.save(table, character, request)

    def time_passes(self, table: Table, seconds: int, resting: Collection[int]) -> None:
        refreshing.time_passes(table, seconds, resting)

    def scene_ends(self, table: Table) -> None:
        refreshing.scene_ends(table)

    def follow_up(self, table: Table) -> None:
        teamwork.finish_cooperations(table)
        contests.carry_on(table)

    def as_seen(self, table: Table, character: Character) -> Sheet:
        return madness.as_seen(table, character)

    def initiative(self, table: Table, entrants: Sequence[Entrant]) -> list[Placing]:
        choices = vocabulary("stat", abilities.FIGHTING)
        return [
            fighting.placing(
                sheet_of(each.character),
                choices.pick(each.using) if each.using else None,
                each.aggressor,
                player=not each.character.is_npc,
                created=each.character.original_id,
            )
            for each in entrants
        ]

    def attack(self, table: Table, volley: Volley, request: AttackRequest) -> None:
        combat.attack(table, volley, request)

    def hurt(
        self, table: Table, character: Character, damage: int, nonlethal: bool = False
    ) -> None:
        combat.hurt(table, character, damage)

    def heal(self, table: Table, character: Character, amount: int, temporary: bool) -> None:
        reporting.update_sheet(table, character, health.heal(sheet_of(character), amount))


PULP = GumshoeMode({})
PURIST = GumshoeMode(common.PURIST_DEFAULTS)
