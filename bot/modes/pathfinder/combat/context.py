"""The circumstances of one attack: the extras typed in `with`, and the state of both sides."""

from dataclasses import dataclass, field, replace

from bot.core import limits
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.text import clean_text
from bot.core.wording import Term, Wording
from bot.features.characters import reporting
from bot.features.fights import effects
from bot.features.fights.effects import Unaffected
from bot.locales.vocabulary import is_word, list_items, named
from bot.modes.pathfinder.common import is_flat_footed, sheet_of
from bot.modes.pathfinder.effects import known
from bot.modes.pathfinder.rules import defences
from bot.modes.pathfinder.rules.affected import Affected
from bot.modes.pathfinder.rules.conditions import DIRTY_TRICKS
from bot.modes.pathfinder.rules.creature import Attack, Creature
from bot.modes.pathfinder.rules.damage import PRECISION, DamageDice
from bot.modes.pathfinder.rules.stances import EXTRAS, SNEAK
from bot.modes.pathfinder.sheets.damage import read_parts
from bot.rules.checks import Check, Modifier
from bot.rules.events import Attacked, Event, Kind
from bot.rules.options import Defence
from bot.rules.turns.effects import Bonus, Effect
from bot.table.state import Character
from bot.table.table import Table

_MOST_EXTRAS = 10


@dataclass(frozen=True)
class Extras:
    """What the `with` option adds to one attack, such as flanking, cover or more dice."""

    keys: tuple[str, ...] = ()
    dice: tuple[DamageDice, ...] = ()
    sneak: DamageDice | None = None
    trick: str | None = None  # the condition that a dirty trick is to bring

    @property
    def on_attacker(self) -> list[Effect]:
        return [as_effect(key, EXTRAS[key].attacker) for key in self.keys]

    @property
    def on_target(self) -> list[Effect]:
        return [as_effect(key, EXTRAS[key].target) for key in self.keys]

    def arm(self, weapon: Attack, sneaks: bool) -> Attack:
        """Return the weapon with the extra dice added, which a critical does not multiply."""
        added = (*self.dice, *((self.sneak,) if self.sneak and sneaks else ()))
        if not added:
            return weapon
        parts = (*weapon.extras, *added)
        return replace(weapon, extras=parts)


def extra_names() -> Names[str]:
    return Names("extra", (named("extra", key) for key in EXTRAS))


def as_effect(key: str, bonuses: tuple[Bonus, ...]) -> Effect:
    """Return an extra's bonuses as an effect, so that they stack with the others."""
    return Effect(key, 0, (), bonuses=bonuses, key=f"extra-{key}", term=Term(f"extra-{key}"))


def read_extras(typed: str | None, sheet: Creature, is_dirty_trick: bool) -> Extras:
    """Parse the `with` option of an attack."""
    items = list_items(clean_text(typed)) if typed is not None else []
    limits.within("with", len(items), highest=_MOST_EXTRAS)
    keys: list[str] = []
    dice: list[DamageDice] = []
    trick = None
    for item in items:
        if any(each.isdigit() for each in item):
            dice += read_parts(item.removeprefix("+"), sheet)
        elif is_dirty_trick and (found := known().exactly(item)) and found.thing in DIRTY_TRICKS:
            trick = found.thing
        else:
            keys += _keys(item)
    sneak = _sneak(sheet) if SNEAK in keys else None
    return Extras(tuple(dict.fromkeys(keys)), tuple(dice), sneak, trick)


def _keys(item: str) -> list[str]:
    """Return the keys of the extras that one list item names.

    Commas are awkward on a phone, so `flank sneak` names two.
    """
    offered = extra_names()
    words = [offered.exactly(word) for word in item.split() if not is_word(word, "and")]
    if words and all(words) and not offered.exactly(item):
        return [each.thing for each in words if each]
    return [offered.pick(item)]


def _sneak(sheet: Creature) -> DamageDice:
    if sheet.value("sneak-attack") < 1:
        raise Refusal("no-sneak-attack", who=sheet.shown_name)
    return DamageDice(f"{sheet.value('sneak-attack')}d6", (PRECISION,))


@dataclass(frozen=True)
class MissChanceRolled(Event, tag="miss-chance-rolled"):
    chance: Modifier
    d100: int

    logged_as = Kind.ROLLS

    @property
    def misses(self) -> bool:
        return self.d100 <= self.chance.amount


@dataclass(frozen=True)
class AttackOptions:
    """The options that the attacker's command gives to an attack."""

    extras: Extras = field(default_factory=Extras)
    modifier: int = 0
    defence: Defence | None = None
    is_early: bool = False


class AttackContext:
    """One attacker and one target, with the effects and extras that apply between them.

    `attacking` is the attacker under its effects, and `defending` is the target under its own.
    """

    def __init__(
        self, table: Table, attacker: Character, target: Character, approach: AttackOptions
    ) -> None:
        self.table, self.approach = table, approach
        self.attacker, self.target = table.character(attacker.id), table.character(target.id)
        own, theirs, extras = sheet_of(self.attacker), sheet_of(self.target), approach.extras
        self._flanking_fails = "flank" in extras.keys and not defences.can_be_flanked(theirs, own)
        if self._flanking_fails:
            extras = replace(extras, keys=tuple(each for each in extras.keys if each != "flank"))
        felt = effects.applying_to(table, attacker, in_own_turn=True)
        self.attacking = Affected(own, [*felt, *extras.on_attacker])
        self.defending = Affected(theirs, [*effects.applying_to(table, target), *extras.on_target])
        self.no_dex = (
            approach.defence is Defence.FLAT_FOOTED
            or is_flat_footed(table, self.target)
            or self.defending.is_denied_dex
            or (self.attacking.has("invisible") and not defences.has_uncanny_dodge(theirs))
        )
        self.extras = (
            replace(extras, sneak=None) if self._flanking_fails and not self.no_dex else extras
        )
        self.miss_chance = self.defending.miss_chance(self.attacking)

    def passes_miss_chance(self) -> bool:
        """Roll the target's miss chance, if it has one, and return whether the attack hits."""
        if self.miss_chance is None:
            return True
        rolled = MissChanceRolled(self.miss_chance, self.table.dice.roll(100))
        self.table.emit(rolled)
        return not rolled.misses

    def emit_attack(self, weapon: Wording, check: Check, confirmation: Check | None = None) -> None:
        """Emit an attack roll, hiding an NPC's numbers from the players.

        The modifiers to an NPC's defence are named without their amounts, which would give its
        sheet away. Those that come from the attacker's own extras keep theirs.
        """
        own = {each.term for each in self.extras.on_target}

        def veil(check: Check) -> Check:
            check = check.without_dice() if self.attacker.is_npc else check
            if not self.target.is_npc:
                return check
            named = (
                m if m.source in own else Modifier(0, m.source) for m in check.target_modifiers
            )
            return replace(check.without_target(), target_modifiers=tuple(named))

        whole = Attacked(self.attacker.name, self.target.name, weapon, check, confirmation)
        veiled = replace(whole, check=veil(check), confirmation=confirmation and veil(confirmation))
        reporting.emit_veiled(self.table, whole, veiled)
        if self._flanking_fails:
            self.table.emit(Unaffected(self.target.name, Term("hazard-flanking")))
