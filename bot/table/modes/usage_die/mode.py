"""The usage-die mode."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from fractions import Fraction

from bot.core.names import Names
from bot.locales.vocabulary import vocabulary
from bot.rules.durations import TURN, WEEK
from bot.rules.sheet import Sheet
from bot.rules.turns.effects import Affects
from bot.rules.turns.initiative import Placing
from bot.rules.turns.order import Side
from bot.rules.usage_die import attributes, survivor
from bot.rules.usage_die.resources import choose_sanity_die
from bot.rules.usage_die.survivor import ATTRIBUTES, SANITY, Survivor
from bot.sheets.usage_die import UsageDieReader
from bot.table import game_time, reporting, roster
from bot.table.fights.volley import Volley
from bot.table.modes.base import Entrant, Mode, require_plain_entrants
from bot.table.modes.usage_die import combat, common, devices, hacking, resources, space
from bot.table.modes.usage_die.common import sheet_of
from bot.table.requests import AttackRequest, CheckRequest, RestRequest, SanityRequest, wrong_option
from bot.table.state import Character
from bot.table.table import Table


class UsageDieMode(Mode):
    family = common.FAMILY
    reader = UsageDieReader()
    switches = (
        resources.STEPS_ON,
        resources.MADDENING,
        common.ROLL,
        common.AT_ZERO,
        common.LEVELS_PER_PENALTY,
        common.INTERVAL,
    )
    tracked = ("health", SANITY)
    headline = ("level", *tracked, "essence")
    player_commands = ("du roll", "du recover", "du move", "hack try")
    gm_commands = ("sanity save", "sanity rest", "hack device", "hazard vacuum", "hazard zero-g")
    check_options = frozenset({"modifier", "edge", "foe"})
    attack_options = frozenset({"modifier", "edge", "ability", "damage", "melee"})

    def prepare(self, table: Table, character: Character) -> Sheet:
        sheet, chosen = choose_sanity_die(sheet_of(character), table.dice)
        if chosen:
            table.tell(chosen, reporting.audience_for(character))
        return sheet

    def ability_names(self, table: Table, sheet: Sheet) -> Names[str]:
        return Names("attribute", vocabulary("stat", ATTRIBUTES).entries)

    def check(self, table: Table, character: Character, request: CheckRequest) -> None:
        combat.check(table, character, request, Affects.CHECKS)

    def chances(
        self, table: Table, character: Character, request: CheckRequest
    ) -> tuple[Fraction, ...]:
        return (combat.chance(table, character, request),)

    def imported(self, sheet: Sheet) -> Sheet:
        return replace(sheet.of(Survivor), rig_out_until=0, busy_turns=0)

    def save_difficulty(self, table: Table, dc: int | None, decides_damage: bool) -> None:
        if dc is not None:
            raise wrong_option("dc", table.settings.mode)

    def save(self, table: Table, character: Character, request: CheckRequest) -> bool:
        return combat.check(table, character, request, Affects.SAVES)

    def sanity_save(self, table: Table, request: SanityRequest) -> None:
        resources.sanity_save(table, request)

    def sanity_rest(self, table: Table, request: RestRequest) -> None:
        resources.sanity_rest(table, request)

    def initiative(self, table: Table, entrants: Sequence[Entrant]) -> list[Placing]:
        require_plain_entrants(table, entrants)
        return [attributes.placing(each.side is Side.PARTY, table.dice) for each in entrants]

    def attack(self, table: Table, volley: Volley, request: AttackRequest) -> None:
        combat.attack(table, volley, request)

    def hurt(
        self, table: Table, character: Character, damage: int, nonlethal: bool = False
    ) -> None:
        sheet = survivor.hurt(sheet_of(character), damage, table.choice(common.AT_ZERO))
        reporting.update_sheet(table, character, sheet)

    def heal(self, table: Table, character: Character, amount: int, temporary: bool) -> None:
        reporting.update_sheet(table, character, survivor.heal(sheet_of(character), amount))

    def interval_seconds(self, table: Table) -> int:
        return table.dial(common.INTERVAL) * TURN

    def time_passes(self, table: Table, seconds: int, resting: Collection[int]) -> None:
        weeks = seconds // WEEK
        space.time_passes(table, seconds // TURN)
        for character in roster.on_stage(table, resting):
            can_recover = character.sheet.in_play and character.sheet.value(SANITY)
            if character.id in resting and can_recover and weeks >= resources.WEEKS_PER_ROLL:
                resources.recover(table, character, SANITY, weeks)

    def round_passes(self, table: Table) -> None:
        game_time.advance(table, TURN)

    def turn_comes(self, table: Table, character: Character) -> None:
        space.suffocate(table, character, 1)
        hacking.spend_turn(table, table.character(character.id))

    def follow_up(self, table: Table) -> None:
        devices.expire(table)
