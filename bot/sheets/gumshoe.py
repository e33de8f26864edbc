"""GUMSHOE sheets."""

from bot.core import limits
from bot.core.text import whole_number
from bot.locales.vocabulary import vocabulary
from bot.rules.gumshoe import abilities
from bot.rules.gumshoe.investigator import Arm, Investigator
from bot.rules.sheet import Sheet, Stat
from bot.sheets.lists import ListReader, listed_weapons
from bot.sheets.reader import with_pool


class GumshoeReader(ListReader):
    sheet_type = Investigator
    fields_by_stat = ("idle_seconds",)
    stats = (*abilities.GENERAL, *abilities.INVESTIGATIVE, *abilities.FIXED_FIGURES)
    details = ("occupation", "drive", "pillars", "sources", "age", "notes")
    marks = ("mook", "stabilised", "fainted", "unconscious", "dead")

    def with_figure(self, sheet: Sheet, key: str, value: str) -> Sheet:
        if key in abilities.FIXED_FIGURES:
            return sheet.with_stat(key, Stat(limits.within("value", whole_number(value), 0)))
        if key in (abilities.HEALTH, abilities.STABILITY):
            return with_pool(sheet, key, value)
        return with_pool(sheet, key, value, lowest=0)

    def read_weapons(self, text: str) -> tuple[Arm, ...]:
        fighting = vocabulary("stat", abilities.FIGHTING)
        return tuple(
            Arm(
                name=name,
                damage=whole_number(damage),
                ability=fighting.pick(ability) if ability else abilities.SCUFFLING,
            )
            for name, damage, ability in listed_weapons(text, "+1")
        )
