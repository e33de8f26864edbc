"""The circumstances of one attack: its options, and the state of both sides."""

from collections.abc import Callable
from dataclasses import field, replace

from bot.core.character_name import CharacterName
from bot.core.value import Value
from bot.core.wording import Term, Wording
from bot.features.characters import reporting
from bot.features.fights.effects import Unaffected
from bot.modes.pathfinder import endings
from bot.modes.pathfinder.combat.extras import FLANK, SNEAK, Extras
from bot.modes.pathfinder.common import is_flat_footed, sheet_of
from bot.modes.pathfinder.disguises import as_it_appears
from bot.modes.pathfinder.effects import affected, use_up, wear_down
from bot.modes.pathfinder.rules import defences, rolls
from bot.modes.pathfinder.rules.affected import Affected
from bot.modes.pathfinder.rules.powers import Rule
from bot.modes.pathfinder.rules.situation import TOUCH, Situation
from bot.rules.checks import Check, Modifier, Modifiers, total_of
from bot.rules.events import Attacked, Event, Kind
from bot.rules.options import Defence, Manoeuvre
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

_MANOEUVRES = frozenset(Manoeuvre)
_GRAZE = 5  # a miss by this much or less still destroys an image


class ImageStruck(Event, tag="image-struck"):
    """An attack was rolled against a target's images, or missed narrowly enough to destroy one."""

    images: int
    face: int | None  # None for a narrow miss. A 1 is the real target

    logged_as = Kind.ROLLS

    @property
    def is_lost(self) -> bool:
        return self.face != 1


class TargetAssumedValid(Event, tag="taken-on-trust"):
    """Tells the GM that a power was assumed to affect a target of unknown type or Hit Dice."""

    who: CharacterName


class KindUnknown(Event, tag="kind-unknown"):
    """Tells the GM that a bonus was left out, as a sheet gives no type, race or alignment."""

    who: CharacterName


class MissChanceRolled(Event, tag="miss-chance-rolled"):
    chance: Modifier
    d100: int

    logged_as = Kind.ROLLS

    @property
    def misses(self) -> bool:
        return self.d100 <= self.chance.amount


class AttackOptions(Value):
    """The options that the attacker's command gives to an attack."""

    extras: Extras = field(default_factory=Extras)
    modifier: int = 0
    defence: Defence | None = None
    is_early: bool = False
    tags: frozenset[str] = frozenset()  # such as `full-attack`


class AttackContext:
    """One attacker and one target, with the effects and extras that apply between them.

    `attacking` is the attacker under its effects, and `defending` is the target under its own.
    `apparent` is the attacker as the post shows it.
    """

    def __init__(
        self, table: Table, attacker: Character, target: Character, approach: AttackOptions
    ) -> None:
        self.table, self.approach = table, approach
        self.attacker, self.target = table.character(attacker.id), table.character(target.id)
        own, theirs, extras = sheet_of(self.attacker), sheet_of(self.target), approach.extras
        self._flanking_fails = FLANK in extras.keys and not defences.can_be_flanked(theirs, own)
        extras = extras.without(FLANK) if self._flanking_fails else extras
        attacker_now, target_now = (
            affected(table, self.attacker, True),
            affected(table, self.target),
        )
        tags = approach.tags.union(extras.keys)
        situation = Situation(opposing=tags, opponent=attacker.id)
        self.defending = target_now.facing(attacker_now, situation, extras.on_target)
        touch = [TOUCH] * (approach.defence is Defence.TOUCH)
        situation = Situation(tags.union(touch), tags & _MANOEUVRES, target.id)
        self.attacking = attacker_now.facing(target_now, situation, extras.effects)
        self.no_dex = (
            approach.defence is Defence.FLAT_FOOTED
            or is_flat_footed(table, self.target)
            or self.defending.is_denied_dex
            or (self.attacking.has("invisible") and not defences.has_uncanny_dodge(theirs))
        )
        if self._flanking_fails and not self.no_dex:
            extras = extras.without(SNEAK)
            self.attacking = attacker_now.facing(target_now, situation, extras.effects)
        self.extras = extras
        self.apparent = as_it_appears(self.attacking, self.target)
        self.miss_chance = self.defending.miss_chance(self.attacking)

    def reaches_target(self, check: Check) -> bool:
        """Return whether an attack roll hits, once the target's images and concealment count."""
        images = 0 if self.attacking.has("blinded") else total_of(self.defending.total("images"))
        is_near = not check.natural and (check.target or 0) - (check.total or 0) <= _GRAZE
        if not (check.success and self.passes_miss_chance()):
            if images and is_near and not check.success:
                self._strike_image(ImageStruck(images, None))
            return False
        return not (
            images and self._strike_image(ImageStruck(images, self.table.dice.roll(images + 1)))
        )

    def _strike_image(self, struck: ImageStruck) -> bool:
        self.table.emit(struck)
        wear_down(self.table, self.target, "images", struck.is_lost)
        return struck.is_lost

    def passes_miss_chance(self) -> bool:
        """Roll the target's miss chance, if it has one, and return whether the attack hits."""
        if self.miss_chance is None:
            return True
        rolled = MissChanceRolled(self.miss_chance, self.table.dice.roll(100))
        self.table.emit(rolled)
        if rolled.misses and self.attacking.granted("blind-fight"):
            rolled = replace(rolled, d100=self.table.dice.roll(100))
            self.table.emit(rolled)
        return not rolled.misses

    def emit_attack(
        self,
        weapon: Wording,
        check: Check,
        confirmation: Check | None = None,
        bonuses: Callable[[Affected], Modifiers] = lambda _: (),
        defence: Callable[[Affected], Modifiers] = lambda _: (),
    ) -> None:
        """Emit an attack roll, hiding an NPC's numbers from the players.

        The modifiers to an NPC's defence are named without their amounts, which would give its
        sheet away. Those that come from the attacker's own extras keep theirs. `bonuses`
        gives the attacker's part of the roll's modifiers and `defence` the target's, some of which
        a disguise may hide.
        """
        own = {each.label for each in self.extras.effects}

        def veil(check: Check) -> Check:
            if self.target.is_disguised:
                check = rolls.with_replaced(check, bonuses(self.attacking), bonuses(self.apparent))
            if self.attacker.is_disguised:
                apparent = defence(as_it_appears(self.defending, self.attacker))
                check = rolls.with_defence_replaced(check, defence(self.defending), apparent)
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
        for creature, other in ((self.attacking, self.target), (self.defending, self.attacker)):
            unknown = KindUnknown(other.name)
            if creature.is_unsure_of(sheet_of(other)) and all(
                e.event != unknown for e in self.table.events
            ):
                self.table.emit(unknown, Audience.GM)

    def after_rolling(self, check: Check) -> None:
        """End what an attack roll ends on either side, such as invisibility or a single bonus."""
        use_up(self.table, self.attacker, check)
        use_up(self.table, self.target, replace(check, modifiers=()))
        endings.end_on(self.table, self.attacker, Rule.ENDS_ON_ATTACK)
