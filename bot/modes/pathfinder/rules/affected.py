"""Works out what a creature's effects add to its rolls and defences, and to its sheet as shown."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from functools import cached_property

from bot.core.wording import Term, Wording
from bot.modes.pathfinder.rules import conditions
from bot.modes.pathfinder.rules.bonuses import (
    ADJUSTED,
    DODGE,
    OF_THE_ARMOUR,
    OF_THE_SKIN,
    QUANTITIES,
    WORN,
    Sourced,
    by_source,
    stack,
    to,
)
from bot.modes.pathfinder.rules.conditions import CONDITIONS, Condition
from bot.modes.pathfinder.rules.creature import Attack, Creature
from bot.modes.pathfinder.rules.damage import FORCE, DamageDice, Reduction
from bot.modes.pathfinder.rules.distances import size_rank
from bot.modes.pathfinder.rules.figures import (
    DEFENCES,
    LEVEL,
    NEGATIVE_LEVELS,
    SANITY_FIGURES,
    SAVES,
    SCORES,
    SIZES,
    SKILLS,
    TALLIES,
    ability_modifier,
)
from bot.modes.pathfinder.rules.lasting import follows, source_of
from bot.modes.pathfinder.rules.powers import MARKED, Rule
from bot.modes.pathfinder.rules.situation import (
    TOUCH,
    Equipment,
    Situation,
    WeaponFacts,
    is_undecidable,
    kind_tags,
    tags_of,
    weapon_tags,
    with_hazards,
)
from bot.modes.pathfinder.rules.weapon_dice import own_dice, resized, with_bonus
from bot.rules.checks import Modifier, Modifiers, total_of
from bot.rules.sheet import Stat
from bot.rules.turns.effects import Bonus, Effect, Requirement

_KEY_SCORES = {**SKILLS, "fort": "con", "ref": "dex", "will": "wis", "init": "dex"}
_AVERAGE = 10  # stands in for a score that the sheet does not give
_HALVES_OF_STR = {"two-handed": 3, "one-handed": 2, "secondary": 1}
_AGAINST_THE_HELPLESS = Bonus(-4, "melee-ac")
_BLIND_MISS_CHANCE = 50
_HIT_POINTS_A_NEGATIVE_LEVEL = 5


_NO_EQUIPMENT, _NO_SITUATION = Equipment(), Situation()


def unattached(label: Wording, bonuses: tuple[Bonus, ...], key: str = "") -> Effect:
    """Return bonuses as an effect that is on nobody, so that they stack with those that are."""
    term = label if isinstance(label, Term) else None
    return Effect(key if term else str(label), 0, (), bonuses=bonuses, key=key, term=term)


def _enchants(bonus: Bonus, effect: Effect) -> bool:
    """Return whether a bonus is laid on a weapon, and not on its wielder."""
    makes_magic = any(each.to == "counts-as" for each in effect.bonuses)
    return bonus.type == "enhancement" or makes_magic


class Affected:
    """A creature's sheet together with its effects, which gives the modifiers to each roll.

    With `as_it_lies`, a creature that its sheet shows as dying or unconscious is also helpless.
    `passives` are the bonuses that are always on, as effects.
    """

    def __init__(
        self,
        sheet: Creature,
        effects: Sequence[Effect],
        as_it_lies: bool = True,
        passives: Sequence[Effect] = (),
        equipment: Equipment = _NO_EQUIPMENT,
    ) -> None:
        self.sheet, self.passives, self.equipment = sheet, passives, equipment
        self.situation = Situation()
        self.effects = [each.with_gender_of(sheet.gender) for each in conditions.in_force(effects)]
        self.conditions: list[tuple[Condition, Wording]] = [
            (CONDITIONS[each.key], each.label) for each in self.effects if each.key in CONDITIONS
        ]
        if as_it_lies and not {"dying", "unconscious"}.isdisjoint(sheet.conditions()):
            self.conditions.append((CONDITIONS["helpless"], sheet.condition_name("helpless")))

    def facing(
        self,
        other: "Affected | None",
        situation: Situation = _NO_SITUATION,
        more: Sequence[Effect] = (),
    ) -> "Affected":
        """Return the creature as it stands in a situation, against another if there is one.

        `more` are effects that hold for this roll alone.
        """
        is_seen = self.granted("outlined") or (other and other.granted("see-invisible"))
        kept = (each for each in self.effects if not (is_seen and each.key == "invisible"))
        opposing = situation.opposing.union(other.tags_for(self) if other else ())
        return self._copy([*kept, *more], replace(situation, opposing=opposing))

    def unaware_of(self, other: Creature) -> "Affected":
        """Return the creature as it would stand if it could not tell what kind the other is."""
        opposing = self.situation.opposing - kind_tags(other)
        return self._copy(self.effects, replace(self.situation, opposing=opposing))

    def _copy(self, effects: list[Effect], situation: Situation) -> "Affected":
        copy = Affected(self.sheet, (), False, self.passives, self.equipment)
        copy.effects, copy.conditions, copy.situation = effects, self.conditions, situation
        return copy

    def tags_for(self, other: "Affected") -> set[str]:
        """Return the tags that describe this creature to the other."""
        states = with_hazards(each.key for each in self.effects)
        sources = {source_of(each).key for each in self.effects}
        return tags_of(self.resized, other.resized) | states | sources

    @property
    def resized(self) -> Creature:
        """Return the sheet with the size that effects give it."""
        steps = total_of(self.total("size-step"))
        return (
            replace(self.sheet, size=SIZES[size_rank(self.sheet, steps)]) if steps else self.sheet
        )

    def has(self, key: str) -> bool:
        return any(each.key == key for each in self.effects)

    @property
    def is_changed(self) -> bool:
        """Return whether any figure may differ from what the sheet gives."""
        return bool(self.effects or self.constant_passives) or any(map(self.sheet.value, TALLIES))

    @property
    def constant_passives(self) -> list[Effect]:
        """Return the passives that change a figure of the sheet in every situation."""
        return [
            each
            for each in self.passives
            if any(b.is_plain and b.to not in (*ADJUSTED, *QUANTITIES) for b in each.bonuses)
        ]

    def granted(self, to: str, weapon: Attack | None = None) -> list[Sourced]:
        """Return the bonuses to one thing that hold now, each with its source."""
        return list(self._bonuses_to({to}, weapon)) if to in self._bonuses else []

    def total(self, to: str, weapon: Attack | None = None) -> Modifiers:
        """Return the stacked modifiers to one thing."""
        return stack(self.granted(to, weapon))

    @property
    def edge(self) -> Modifier | None:
        """Return +1 if the better of two d20s counts, or -1 if the worse does, with the reason."""
        better, worse = self.granted("better-of-two"), self.granted("worse-of-two")
        if bool(better) == bool(worse):
            return None
        return Modifier(1, better[0][1]) if better else Modifier(-1, worse[0][1])

    @cached_property
    def defended(self) -> Creature:
        """Return the sheet with the defences that its effects and passives give."""
        sheet = self.sheet
        for bonus, _ in self._bonuses_to({"resist", "sr", "hardness", "fast-healing"}):
            key = f"resist-{bonus.about}" if bonus.about else bonus.to
            sheet = sheet.with_value(key, max(sheet.value(key), bonus.amount))
        immune = tuple(bonus.about for bonus, _ in self.granted("immune"))
        reductions = tuple(
            Reduction(b.amount, ((b.about,),) if b.about else ()) for b, _ in self.granted("dr")
        )
        if immune or reductions:
            immune, reductions = (*sheet.immune, *immune), (*sheet.reductions, *reductions)
            sheet = replace(sheet, immune=immune, reductions=reductions)
        return sheet

    def is_unsure_of(self, other: Creature) -> bool:
        """Return whether a bonus depends on something that the other's sheet does not give."""
        given = (bonus for each in (*self.effects, *self.passives) for bonus in each.bonuses)
        return any(each.when and is_undecidable(each.when, other) for each in given)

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

    def check(self, key: str) -> Modifiers:
        """Return the modifiers to a save, skill check, ability check, initiative or CMB."""
        if key == "cmb":
            return self.manoeuvre()
        score = key if key in SCORES else _KEY_SCORES.get(key)
        if key in SAVES:
            reaches = {key, "saves"}
        elif key in SCORES:
            reaches = {"checks"}
        elif key == "init":
            reaches = {key, "checks"}
        else:
            physical = ("physical-skills",) if score in ("str", "dex") else ()
            reaches = {key, "checks", "skills", *physical}
        stacked = self._stacked(reaches, "" if key in SCORES else key)
        return by_source((*stacked, *(self._via_score(score) if score else ())))

    def attack(self, weapon: Attack) -> Modifiers:
        reaches = {"attack", "attack-but-grapple", "ranged" if weapon.ranged else "melee"}
        score = "dex" if weapon.ranged or weapon.finesse else "str"
        facts = self.equipment.weapon(weapon.name)
        own = {"enhancement": max(facts.enhancement, facts.is_masterwork)}
        stacked = stack(self._bonuses_to(reaches, weapon), own)
        overbowed = self._via_score("str", lambda str_: -2 * (str_ < self._pull(facts, -_AVERAGE)))
        return by_source((*stacked, *self._via_score(score), *overbowed))

    def manoeuvre(self, grapples: bool = False) -> Modifiers:
        reaches = {"attack", "melee", "cmb", *(() if grapples else ("attack-but-grapple",))}
        return by_source((*self._stacked(reaches), *self._via_score("str")))

    def damage(self, weapon: Attack) -> Modifiers:
        reaches = {"damage", "ranged-damage" if weapon.ranged else "melee-damage"}
        if weapon.touch or weapon.automatic:
            return stack(each for each in self._bonuses_to(reaches, weapon) if not each[0].about)
        grip, facts = self._grip(weapon), self.equipment.weapon(weapon.name)
        halves = _HALVES_OF_STR.get(grip, 2)

        def worth(modifier: int) -> int:
            if weapon.ranged and not weapon.thrown:
                return min(modifier, self._pull(facts, 0)) if facts.kind == "bow" else 0
            return modifier * halves // 2 if modifier > 0 else modifier

        # What depends on the grip, such as Power Attack, needs a blow and not a touch.
        reaches |= set() if TOUCH in self.situation.own and not weapon.ranged else {grip}
        untyped = (each for each in self._bonuses_to(reaches, weapon) if not each[0].about)
        stacked = stack(untyped, {"enhancement": facts.enhancement})
        return by_source((*stacked, *self._via_score("str", worth)))

    def added_damage(self, weapon: Attack) -> list[tuple[DamageDice, Wording]]:
        """Return the dice and the typed points that a hit adds, which no critical multiplies."""
        reaches = {"damage", "ranged-damage" if weapon.ranged else "melee-damage"}
        added = [
            (DamageDice(bonus.dice or str(bonus.amount), (bonus.about,) * bool(bonus.about)), why)
            for bonus, why in self._bonuses_to(reaches, weapon)
            if bonus.dice or bonus.about
        ]
        again = max(self.total("weapon-dice", weapon), key=lambda each: each.amount, default=None)
        if again and again.source and (dice := own_dice(weapon.damage)):
            added.append((DamageDice("+".join([dice] * again.amount), weapon.types), again.source))
        return added

    def armour(
        self, touch: bool = False, no_dex: bool = False, ranged: bool | None = None
    ) -> Modifiers:
        """Return the modifiers to AC, or with `no_dex` to flat-footed AC.

        `ranged` is None when there is no attack, as when the sheet is shown.
        """
        reaches = {"ac", *(() if ranged is None else ("ranged-ac" if ranged else "melee-ac",))}
        ignored = WORN if touch else ()
        given = list(self._defence_bonuses(reaches, ignored, no_dex))
        counted = {k: n for k, n in self._in_armour_class(given).items() if k not in ignored}
        stacked = stack(given, counted)
        return by_source((*stacked, *self._dex_to_defence(no_dex, self.equipment.dex_limit)))

    def manoeuvre_defence(self, no_dex: bool = False) -> Modifiers:
        given = list(self._defence_bonuses({"ac", "melee-ac", "cmd"}, (*WORN, "size"), no_dex))
        stacked = stack(given, self._in_armour_class(given))
        return by_source((*stacked, *self._via_score("str"), *self._dex_to_defence(no_dex)))

    def miss_chance(self, attacker: "Affected") -> Modifier | None:
        """Return the highest miss chance that applies to this attacker, as a percentage."""
        if attacker.granted("sure-aim"):
            return None
        chances = [Modifier(bonus.amount, why) for bonus, why in self.granted("concealment")]
        if own := self.sheet.value("concealment"):
            chances.append(Modifier(own, self.sheet.label("concealment")))
        chances = [] if self.granted("outlined") else chances
        if attacker.has("blinded"):
            chances.append(Modifier(_BLIND_MISS_CHANCE, attacker.sheet.condition_name("blinded")))
        return max(chances, key=lambda each: each.amount, default=None)

    @cached_property
    def _bonuses(self) -> dict[str, list[tuple[int, Bonus, Effect]]]:
        """Return every bonus by what it applies to, with its place in the order and its effect."""
        implied = []
        if levels := self.sheet.value(NEGATIVE_LEVELS):
            drained = self.sheet.label(NEGATIVE_LEVELS)
            implied.append(unattached(drained, to(-levels, "attack saves checks cmd")))
        if why := self._zeroed_by("dex"):
            implied.append(unattached(why, (_AGAINST_THE_HELPLESS,)))
            if level := self.sheet.classes.get("monk"):  # the helpless lose a monk's AC bonus
                wisdom = self.sheet.bonus("wis") if "wis" in self.sheet.stats else 0
                implied.append(unattached(why, to(-max(0, wisdom) - level // 4, "ac")))
        ready = (e for e in self.effects if not (e.tally and follows(e, Rule.ONCE_A_ROUND)))
        given = ((b, each) for each in (*ready, *self.passives, *implied) for b in each.bonuses)
        found: dict[str, list[tuple[int, Bonus, Effect]]] = {}
        for place, (bonus, effect) in enumerate(given):
            found.setdefault(bonus.to, []).append((place, bonus, effect))
        return found

    def _bonuses_to(
        self, reaches: Collection[str], weapon: Attack | None = None
    ) -> Iterator[Sourced]:
        found = (each for key in reaches for each in self._bonuses.get(key, ()))
        for _, bonus, effect in sorted(found, key=lambda each: each[0]):
            if weapon and self._is_no_weapon(weapon) and _enchants(bonus, effect):
                continue
            if not bonus.when or self.meets(bonus.when, weapon, effect):
                yield bonus, effect.label

    def _is_no_weapon(self, attack: Attack) -> bool:
        """Return whether an attack is a ray, a flask or a touch, which nothing can enchant."""
        return attack.touch and not self.equipment.weapon(attack.name).kind

    def meets(
        self, when: Iterable[Requirement], weapon: Attack | None = None, of: Effect | None = None
    ) -> bool:
        """Return whether the requirements are met now. `of` is the effect that sets them."""
        own = {*self.situation.own, *(each.key for each in self.effects)}
        opposing = self.situation.opposing
        if weapon:
            own |= weapon_tags(weapon, self.equipment.weapon(weapon.name), self._grip(weapon))
        if of and (mark := source_of(of).mark) and mark == self.situation.opponent:
            own, opposing = own | (set() if of.tally else {"first-hit"}), opposing | {MARKED}
        return all(each.is_met(own, opposing) for each in when)

    def _stacked(self, reaches: Collection[str], figure: str = "") -> Modifiers:
        """Return the stacked bonuses, less what `figure` already has from worn items."""
        given = list(self._bonuses_to(reaches))
        return stack(given, self.equipment.worn(self.sheet, figure) if given and figure else None)

    def _in_armour_class(self, given: Sequence[Sourced]) -> Mapping[str, int]:
        """Return the bonuses that the AC has already: its listed parts, or else worn items.

        They matter only if one of the given bonuses has a type.
        """
        if not any(bonus.type for bonus, _ in given):
            return {}
        listed, worn = self.sheet.armour_bonuses, self.equipment.worn(self.sheet, "ac")
        # The listed parts count an amulet as natural armour.
        amulet = min(worn.get(OF_THE_SKIN, 0), listed.get("natural", 0))
        magic = {OF_THE_SKIN: amulet, OF_THE_ARMOUR: worn.get(OF_THE_ARMOUR, 0)}
        return {**listed, **magic} if listed else worn

    def _defence_bonuses(
        self, reaches: Collection[str], ignored: Collection[str], no_dex: bool
    ) -> Iterator[Sourced]:
        for bonus, source in self._bonuses_to(reaches):
            is_solid = bonus.about == FORCE and "incorporeal" in self.situation.opposing
            is_ignored = bonus.to == "ac" and bonus.type in ignored and not is_solid
            is_lost = is_ignored or (no_dex and bonus.type == DODGE)
            if bonus.amount < 0 or not is_lost:
                yield bonus, source

    def _dex_to_defence(
        self, no_dex: bool, limit_of: Callable[[Creature], int | None] = lambda _: None
    ) -> Modifiers:
        def worth(modifier: int) -> int:
            limit = 0 if no_dex else limit_of(self.sheet)
            return modifier if limit is None else min(limit, modifier)

        return self._via_score("dex", worth)

    def _pull(self, facts: WeaponFacts, otherwise: int) -> int:
        """Return a composite bow's Str rating, which is its wielder's if its name gives none."""
        if not facts.is_composite:
            return otherwise
        own = max(0, ability_modifier(self._plain_score("str")))
        return own if facts.strength_rating is None else facts.strength_rating

    def _grip(self, weapon: Attack) -> str:
        """Return how a weapon is wielded. A sole natural attack counts as two-handed."""
        if weapon.ranged:
            return "missile"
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
        for each in sorted(self._stacked({key}, key), key=lambda each: each.amount < 0):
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


class AffectedSheet(Creature, kw_only=True):
    """A sheet for display, whose figures include its effects. `plain` is the sheet without them."""

    plain: Creature
    effects: tuple[Wording, ...]

    def figures(self) -> Mapping[str, Stat]:
        """Return the figures, taking sanity from the plain sheet, which counts the effects."""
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
    causes = (*(each.label for each in (*creature.effects, *creature.constant_passives)), *tallies)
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
    dice = sized_damage(creature, weapon) or weapon.damage
    damage = dice and with_bonus(dice, total_of(creature.damage(weapon)))
    return replace(weapon, bonuses=tuple(each + aim for each in weapon.bonuses), damage=damage)


def sized_damage(creature: Affected, weapon: Attack) -> str | None:
    """Return the weapon's damage at its wielder's present size, or None if that is not known.

    What is thrown or shot returns to its own size, though a shrunken bow shoots more weakly.
    """
    steps = total_of(creature.total("size-step"))
    is_unchanged = weapon.touch or (weapon.ranged and (steps > 0 or weapon.thrown))
    return resized(weapon.damage, creature.sheet.size, 0 if is_unchanged else steps)
