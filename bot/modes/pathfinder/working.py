"""One casting of a spell, with all its figures settled."""

from dataclasses import dataclass

from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.spellbook import Castable
from bot.rules.pathfinder.creature import Creature
from bot.rules.pathfinder.spells import NEGATIVE, SpellRule
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class Working:
    table: Table
    caster: Character
    spell: Castable
    rule: SpellRule  # the spell's, as the command's options leave it
    level: int  # the caster's; 0 if nothing gives it
    dc: int | None
    modifier: int = 0
    damage: str | None = None  # as typed, in place of the spell's dice
    duration: str | None = None
    is_early: bool = False
    to_harm: bool = False
    is_recognised: bool = True  # if not, the spell's label is only "a spell"

    @property
    def dice(self) -> str:
        return self.spell.dice or (self.rule.dice(self.level) if self.rule.dice else "")

    @property
    def shots(self) -> int:
        return self.rule.shots(self.level) if self.rule.shots else 1

    @property
    def does_something(self) -> bool:
        """That the bot knows of."""
        return bool(self.spell.key or self.damage or self.rule.effect or self.rule.save)

    def harms(self, target: Character) -> bool:
        if self.rule.cures:
            return _is_undead(sheet_of(target)) != (NEGATIVE in self.rule.types)
        return self.rule.is_hostile if self.spell.key else bool(self.damage or self.rule.save)


def _is_undead(sheet: Creature) -> bool:
    return sheet.creature_type == "undead" or NEGATIVE in sheet.immune
