"""A sheet with its figures as they stand under its effects. It is shown, and never stored."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace

from bot.core.wording import Wording
from bot.rules.checks import Modifiers, total_of
from bot.rules.pathfinder.affected import Affected
from bot.rules.pathfinder.creature import Attack, Creature
from bot.rules.pathfinder.figures import DEFENCES, SANITY_FIGURES, SAVES, SCORES, SKILLS, TALLIES
from bot.rules.sheet import Stat

_FLAT_END = re.compile(r"(?<=[0-9]) ?([+-] ?[0-9]+)$")


@dataclass(frozen=True, kw_only=True)
class Standing(Creature):
    plain: Creature
    effects: tuple[Wording, ...]

    def figures(self) -> Mapping[str, Stat]:
        """Effects leave sanity alone."""
        sanity = {k: stat for k, stat in self.plain.figures().items() if k in SANITY_FIGURES}
        return {**super().figures(), **sanity}

    def conditions(self) -> tuple[str, ...]:
        return self.plain.conditions()


def as_it_stands(creature: Affected) -> Creature:
    sheet = creature.sheet
    if not creature.is_changed:
        return sheet
    own = {each.name: getattr(sheet, each.name) for each in fields(sheet)}
    own["stats"] = {key: figure(creature, key) for key in sheet.stats}
    own["weapons"] = tuple(_weapon(creature, each) for each in sheet.weapons)
    tallies = (sheet.label(key) for key in TALLIES if sheet.value(key))
    causes = (*(each.label for each in creature.effects), *tallies)
    return Standing(**own, plain=sheet, effects=causes)


def figure(creature: Affected, key: str) -> Stat:
    stat = creature.sheet.stats[key]
    if key in SCORES:
        return replace(stat, value=creature.score(key))
    if key in DEFENCES:
        return replace(stat, value=stat.value + _to_defence(creature, key))
    if key in (*SAVES, *SKILLS, "init", "cmb"):
        return replace(stat, value=stat.value + total_of(creature.check(key)))
    return stat


def _to_defence(creature: Affected, key: str) -> int:
    sheet, denied = creature.sheet, creature.is_denied_dex
    if key == "cmd":
        lost = max(0, sheet.bonus("dex")) if denied and "dex" in sheet.stats else 0
        return total_of(creature.manoeuvre_defence(denied)) - lost
    if key == "flat-footed":
        return total_of(creature.armour(no_dex=True))
    knows = {"ac", "flat-footed"} <= sheet.figures().keys()
    lost = sheet.value("ac") - sheet.need("flat-footed").value if denied and knows else 0
    return total_of(creature.armour(key == "touch", denied)) - lost


def _weapon(creature: Affected, weapon: Attack) -> Attack:
    aim = total_of(creature.attack(weapon))
    damage = weapon.damage and _plus(weapon.damage, creature.damage(weapon))
    return replace(weapon, bonuses=tuple(each + aim for each in weapon.bonuses), damage=damage)


def _plus(dice: str, modifiers: Modifiers) -> str:
    if not (amount := total_of(modifiers)):
        return dice
    if flat := _FLAT_END.search(dice):
        dice, amount = dice[: flat.start()], amount + int(flat[1].replace(" ", ""))
    return f"{dice}{amount:+}" if amount else dice
