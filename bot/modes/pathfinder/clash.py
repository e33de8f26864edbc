"""Two creatures at the moment that one goes for the other, as their effects leave them."""

from dataclasses import dataclass, field, replace

from bot.core.wording import Term, Wording
from bot.features.characters import reporting
from bot.features.fights import effects
from bot.features.fights.effects import Unaffected
from bot.modes.pathfinder.common import is_flat_footed, sheet_of
from bot.modes.pathfinder.extras import Extras
from bot.rules.checks import Check, Modifier
from bot.rules.events import Attacked, Event, Kind
from bot.rules.options import Defence
from bot.rules.pathfinder import defences
from bot.rules.pathfinder.affected import Affected
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class MissChanceRolled(Event, tag="miss-chance-rolled"):
    chance: Modifier
    d100: int

    logged_as = Kind.ROLLS

    @property
    def misses(self) -> bool:
        return self.d100 <= self.chance.amount


@dataclass(frozen=True)
class Approach:
    """What the attacker's command adds."""

    extras: Extras = field(default_factory=Extras)
    modifier: int = 0
    defence: Defence | None = None
    is_early: bool = False


class Clash:
    def __init__(
        self, table: Table, attacker: Character, target: Character, approach: Approach
    ) -> None:
        self.table, self.approach = table, approach
        self.attacker, self.target = table.character(attacker.id), table.character(target.id)
        own, theirs, extras = sheet_of(self.attacker), sheet_of(self.target), approach.extras
        self._is_foiled = "flank" in extras.keys and not defences.can_be_flanked(theirs, own)
        if self._is_foiled:
            extras = replace(extras, keys=tuple(each for each in extras.keys if each != "flank"))
        felt = effects.felt_by(table, attacker, in_own_turn=True)
        self.striking = Affected(own, [*felt, *extras.on_attacker])
        self.struck = Affected(theirs, [*effects.felt_by(table, target), *extras.on_target])
        self.no_dex = (
            approach.defence is Defence.FLAT_FOOTED
            or is_flat_footed(table, self.target)
            or self.struck.is_denied_dex
            or (self.striking.has("invisible") and not defences.dodges_uncannily(theirs))
        )
        self.extras = replace(extras, sneak=None) if self._is_foiled and not self.no_dex else extras
        self.miss_chance = self.struck.miss_chance(self.striking)

    def finds_its_mark(self) -> bool:
        if self.miss_chance is None:
            return True
        rolled = MissChanceRolled(self.miss_chance, self.table.dice.roll(100))
        self.table.tell(rolled)
        return not rolled.misses

    def tell(self, weapon: Wording, check: Check, confirmation: Check | None = None) -> None:
        """What moves an enemy's defence is named, but by how much would give its sheet away."""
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
        reporting.tell_veiled(self.table, whole, veiled)
        if self._is_foiled:
            self.table.tell(Unaffected(self.target.name, Term("hazard-flanking")))
