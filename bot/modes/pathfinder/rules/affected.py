"""Works out what a creature's effects add to its rolls and defences, and to its sheet as shown."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property

from bot.core.wording import Wording
from bot.modes.pathfinder.rules import conditions
from bot.modes.pathfinder.rules.bonuses import DODGE, WORN, Sourced, by_source, stack, to
from bot.modes.pathfinder.rules.conditions import CONDITIONS, Condition
from bot.modes.pathfinder.rules.creature import Attack, Creature
from bot.modes.pathfinder.rules.figures import (
    DEFENCES,
    LEVEL,
    NEGATIVE_LEVELS,
    SANITY_FIGURES,
    SAVES,
    SCORES,
    SKILLS,
    TALLIES,
    ability_modifier,
)
from bot.rules.checks import Modifier, Modifiers, total_of
from bot.rules.sheet import Stat
from bot.rules.turns.effects import Bonus, Effect

_KEY_SCORES = {**SKILLS, "fort": "con", "ref": "dex", "will": "wis", "init": "dex"}
_AVERAGE = 10  # stands in for a score that the sheet does not give
_HALVES_OF_STR = {"two-handed": 3, "one-handed": 2, "secondary": 1}
_AGAINST_THE_HELPLESS = Bonus(-4, "melee-ac")
_BLIND_MISS_CHANCE = 50
_HIT_POINTS_A_NEGATIVE_LEVEL = 5


class Affected:
    """A creature's sheet together with its effects, which gives the modifiers to each roll.

    With `as_it_lies`, a creature that its sheet shows as dying or unconscious is also helpless.
    """

    def __init__(self, sheet: Creature, effects: Sequence[Effect], as_it_lies: bool = True) -> None:
        self.sheet = sheet
        self.effects = [each.with_gender_of(sheet.gender) for each in conditions.in_force(effects)]
        self.conditions: list[tuple[Condition, Wording]] = [
            (CONDITIONS[each.key], each.label) for each in self.effects if each.key in CONDITIONS
        ]
        if as_it_lies and not {"dying", "unconscious"}.isdisjoint(sheet.conditions()):
            self.conditions.append((CONDITIONS["helpless"], sheet.condition_name("helpless")))

    def has(self, key: str) -> bool:
        return any(each.key == key for each in self.effects)

    @property
    def is_changed(self) -> bool:
        """Return whether any figure may differ from what the sheet gives."""
        return bool(self.effects) or any(map(self.sheet.value, TALLIES))

    @property
    def is_denied_dex(self) -> bool:
        return any(each.denies_dex for each, _ in self.conditions)

    @property
    def is_helpless(self) -> bool:
        return self._zeroed_by("dex") is not None

    def score(self, key: str) -> int:
        return self._plain_score(key) + total_of(self._score_changes(key))

    def modifier_change(self, key: str) -> int:
        """Return how much effects, damage and drain change an ability score's modifier."""
        return total_of(self._via_score(key))

    def hit_points(self) -> int:
        """Return the hit points gained or lost by a changed Constitution and negative levels."""
        drained = self.sheet.value(NEGATIVE_LEVELS) * _HIT_POINTS_A_NEGATIVE_LEVEL
        return total_of(self._via_score("con")) * self.sheet.value(LEVEL) - drained

    def check(self, key: str, against: Collection[str] = ()) -> Modifiers:
        """Return the modifiers to a save, skill check, ability check, initiative or CMB.

        `against` names what a save is against, such as `fear`.
        """
        if key == "cmb":
            return self.manoeuvre()
        score = key if key in SCORES else _KEY_SCORES.get(key)
        if key in SAVES:
            reaches = {key, "saves", *against}
        elif key in SCORES:
            reaches = {"checks"}
        elif key == "init":
            reaches = {key, "checks"}
        else:
            physical = ("physical-skills",) if score in ("str", "dex") else ()
            reaches = {key, "checks", "skills", *physical}
        return by_source((*self._stacked(reaches), *(self._via_score(score) if score else ())))

    def attack(self, weapon: Attack) -> Modifiers:
        reaches = {"attack", "attack-but-grapple", "ranged" if weapon.ranged else "melee"}
        score = "dex" if weapon.ranged or weapon.finesse else "str"
        return by_source((*self._stacked(reaches), *self._via_score(score)))

    def manoeuvre(self, grapples: bool = False) -> Modifiers:
        reaches = {"attack", "melee", "cmb", *(() if grapples else ("attack-but-grapple",))}
        return by_source((*self._stacked(reaches), *self._via_score("str")))

    def damage(self, weapon: Attack) -> Modifiers:
        reaches = {"damage", "ranged-damage" if weapon.ranged else "melee-damage"}
        if weapon.touch or weapon.automatic:
            return self._stacked(reaches)
        grip = "missile" if weapon.ranged else self._grip(weapon)
        halves = _HALVES_OF_STR.get(grip, 2)

        def worth(modifier: int) -> int:
            if weapon.ranged and not weapon.thrown:
                return 0
            return modifier * halves // 2 if modifier > 0 else modifier

        return by_source((*self._stacked({*reaches, grip}), *self._via_score("str", worth)))

    def armour(
        self, touch: bool = False, no_dex: bool = False, ranged: bool | None = None
    ) -> Modifiers:
        """Return the modifiers to AC, or with `no_dex` to flat-footed AC.

        `ranged` is None when there is no attack, as when the sheet is shown.
        """
        reaches = {"ac", *(() if ranged is None else ("ranged-ac" if ranged else "melee-ac",))}
        bonuses = self._defence_bonuses(reaches, WORN if touch else (), no_dex)
        return by_source(
            (*stack(bonuses, self.sheet.armour_bonuses), *self._dex_to_defence(no_dex))
        )

    def manoeuvre_defence(self, no_dex: bool = False) -> Modifiers:
        bonuses = self._defence_bonuses({"ac", "melee-ac", "cmd"}, (*WORN, "size"), no_dex)
        stacked = stack(bonuses, self.sheet.armour_bonuses)
        return by_source((*stacked, *self._via_score("str"), *self._dex_to_defence(no_dex)))

    def miss_chance(self, attacker: "Affected") -> Modifier | None:
        """Return the highest miss chance that applies to this attacker, as a percentage."""
        chances = [Modifier(bonus.amount, why) for bonus, why in self._bonuses_to({"concealment"})]
        if own := self.sheet.value("concealment"):
            chances.append(Modifier(own, self.sheet.label("concealment")))
        if attacker.has("blinded"):
            chances.append(Modifier(_BLIND_MISS_CHANCE, attacker.sheet.condition_name("blinded")))
        return max(chances, key=lambda each: each.amount, default=None)

    @cached_property
    def _bonuses(self) -> list[Sourced]:
        found: list[Sourced] = []
        for effect in self.effects:
            found += ((each, effect.label) for each in effect.bonuses)
        if levels := self.sheet.value(NEGATIVE_LEVELS):
            drained = self.sheet.label(NEGATIVE_LEVELS)
            found += ((each, drained) for each in to(-levels, "attack saves checks cmd"))
        if why := self._zeroed_by("dex"):
            found.append((_AGAINST_THE_HELPLESS, why))
        return found

    def _bonuses_to(self, reaches: Collection[str]) -> Iterator[Sourced]:
        return (each for each in self._bonuses if each[0].to in reaches)

    def _stacked(self, reaches: Collection[str]) -> Modifiers:
        return stack(self._bonuses_to(reaches))

    def _defence_bonuses(
        self, reaches: Collection[str], ignored: Collection[str], no_dex: bool
    ) -> Iterator[Sourced]:
        for bonus, source in self._bonuses_to(reaches):
            is_lost = (bonus.to == "ac" and bonus.type in ignored) or (
                no_dex and bonus.type == DODGE
            )
            if bonus.amount < 0 or not is_lost:
                yield bonus, source

    def _dex_to_defence(self, no_dex: bool) -> Modifiers:
        return self._via_score("dex", lambda modifier: min(0, modifier) if no_dex else modifier)

    def _grip(self, weapon: Attack) -> str:
        """Return how a melee weapon is wielded. A sole natural attack counts as two-handed."""
        if weapon.secondary:
            return "secondary"
        natural = {each.name: len(each.bonuses) for each in self.sheet.weapons if each.natural}
        is_sole = weapon.natural and sum(natural.values()) == 1
        return "two-handed" if weapon.hands == 2 or is_sole else "one-handed"

    def _zeroed_by(self, score: str) -> Wording | None:
        return next((why for each, why in self.conditions if score in each.zeroes), None)

    def _plain_score(self, key: str) -> int:
        return self.sheet.stats[key].value if key in self.sheet.stats else _AVERAGE

    def _score_changes(self, key: str) -> Iterator[Modifier]:
        """Yield the changes to an ability score from drain and effects.

        Bonuses come before penalties, since penalties stop at a score of 1.
        """
        if key in self.sheet.lacks:
            return
        score = self._plain_score(key)
        if why := self._zeroed_by(key):
            yield Modifier(-score, why)
            return
        if drain := min(score, self.sheet.value(f"{key}-drain")):
            score -= drain
            yield Modifier(-drain, self.sheet.label(f"{key}-drain"))
        for each in sorted(self._stacked({key}), key=lambda each: each.amount < 0):
            amount = max(each.amount, min(0, 1 - score))
            score += amount
            yield Modifier(amount, each.source)

    def _via_score(self, key: str, worth: Callable[[int], int] = int) -> Modifiers:
        """Return what each change to a score does to a figure that uses the score's modifier.

        `worth` turns the modifier into the amount that the figure takes from it.
        """
        score, changes = self._plain_score(key), []
        for each in self._score_changes(key):
            before, score = worth(ability_modifier(score)), score + each.amount
            changes.append(Modifier(worth(ability_modifier(score)) - before, each.source))
        # Damage leaves the score as it is, and costs 1 for every full 2 points.
        if (penalty := self.sheet.value(f"{key}-damage") // 2) and not self._zeroed_by(key):
            modifier = ability_modifier(score)
            lost = worth(modifier - penalty) - worth(modifier)
            changes.append(Modifier(lost, self.sheet.label(f"{key}-damage")))
        return tuple(changes)


_FLAT_END = re.compile(r"(?<=[0-9]) ?([+-] ?[0-9]+)$")


@dataclass(frozen=True, kw_only=True)
class AffectedSheet(Creature):
    """A sheet for display, whose figures include its effects. `plain` is the sheet without them."""

    plain: Creature
    effects: tuple[Wording, ...]

    def figures(self) -> Mapping[str, Stat]:
        """Return the figures, taking sanity from the plain sheet, since effects do not alter it."""
        sanity = {k: stat for k, stat in self.plain.figures().items() if k in SANITY_FIGURES}
        return {**super().figures(), **sanity}

    def conditions(self) -> tuple[str, ...]:
        return self.plain.conditions()


def sheet_with_effects(creature: Affected) -> Creature:
    """Return the creature's sheet with its effects counted in every figure and weapon."""
    sheet = creature.sheet
    if not creature.is_changed:
        return sheet
    own = {each.name: getattr(sheet, each.name) for each in fields(sheet)}
    own["stats"] = {key: figure(creature, key) for key in sheet.stats}
    own["weapons"] = tuple(_weapon(creature, each) for each in sheet.weapons)
    tallies = (sheet.label(key) for key in TALLIES if sheet.value(key))
    causes = (*(each.label for each in creature.effects), *tallies)
    return AffectedSheet(**own, plain=sheet, effects=causes)


def figure(creature: Affected, key: str) -> Stat:
    """Return one figure of the creature's sheet, with its effects counted."""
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
