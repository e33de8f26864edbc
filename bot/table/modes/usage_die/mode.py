"""The usage-die mode."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.text import clean_name, normalise
from bot.core.wording import Term
from bot.dice.parser import parse_amount
from bot.dice.roller import roll
from bot.locales.vocabulary import vocabulary
from bot.rules.checks import Check, Modifier, Modifiers, total_of
from bot.rules.events import Attacked, DamageRolled
from bot.rules.sheet import Sheet
from bot.rules.switches import Choice, Dial
from bot.rules.turns.effects import Affects
from bot.rules.turns.initiative import Placing
from bot.rules.turns.order import Side
from bot.rules.usage_die import attributes, survivor
from bot.rules.usage_die.attributes import Edge
from bot.rules.usage_die.resources import choose_sanity_die
from bot.rules.usage_die.survivor import ATTRIBUTES, Gear, Survivor
from bot.sheets.usage_die import UsageDieReader
from bot.table import reporting
from bot.table.fights import effects
from bot.table.fights.volley import Volley
from bot.table.modes.base import Entrant, Mode, require_plain_entrants
from bot.table.modes.usage_die import resources
from bot.table.requests import AttackRequest, CheckRequest, SanityRequest
from bot.table.state import Character
from bot.table.table import Table

ROLL = Choice("du-roll", "high", ("high", "under"))
AT_ZERO = Choice("du-at-zero", "dead", ("dead", "unconscious"))
LEVELS_PER_PENALTY = Dial("du-levels-per-penalty", 1, 1, 20)


class UsageDieMode(Mode):
    family = resources.FAMILY
    reader = UsageDieReader()
    switches = (resources.STEPS_ON, resources.MADDENING, ROLL, AT_ZERO, LEVELS_PER_PENALTY)
    tracked = ("health", survivor.SANITY)
    check_options = frozenset({"modifier", "edge"})
    attack_options = frozenset({"modifier", "edge", "ability", "damage"})

    def prepare(self, table: Table, character: Character) -> Sheet:
        sheet, chosen = choose_sanity_die(_sheet(character), table.dice)
        if chosen:
            table.tell(chosen, reporting.audience_for(character))
        return sheet

    def ability_names(self, table: Table, sheet: Sheet) -> Names[str]:
        return Names("attribute", vocabulary("stat", ATTRIBUTES).entries)

    def check(self, table: Table, character: Character, request: CheckRequest) -> None:
        attribute = self.ability_names(table, character.sheet).find(request.ability)
        modifiers = (Modifier(request.modifier), *effects.on(table, character, Affects.CHECKS))
        check = _roll(table, character, attribute.thing, modifiers, request.edge)
        reporting.tell_test(table, character, attribute.label, check)

    def save_difficulty(self, table: Table, dc: int | None, decides_damage: bool) -> None:
        if dc is not None:
            mode = Term(f"choice-{table.settings.mode}")
            raise Refusal("option-of-other-mode", option=Term("option-dc"), mode=mode)

    def save(self, table: Table, character: Character, kind: str, dc: int | None) -> bool:
        check = _roll(table, character, kind, effects.on(table, character, Affects.SAVES))
        reporting.tell_test(table, character, character.sheet.label(kind), check)
        return bool(check.success)

    def sanity_save(self, table: Table, request: SanityRequest) -> None:
        resources.sanity_save(table, request)

    def initiative(self, table: Table, entrants: Sequence[Entrant]) -> list[Placing]:
        require_plain_entrants(table, entrants)
        return [attributes.placing(each.side is Side.PARTY, table.dice) for each in entrants]

    def attack(self, table: Table, volley: Volley, request: AttackRequest) -> None:
        attacker, target = volley.attacker, volley.next_target()
        if target is None:
            return
        if attacker.is_npc and not target.is_npc:
            raise Refusal("enemies-do-not-roll", who=target.name)
        gear = self._gear(table, attacker, request)
        amount = parse_amount(gear.damage)
        modifiers = (
            Modifier(request.modifier),
            attributes.superior_foe(
                _sheet(attacker), _sheet(target), table.dial(LEVELS_PER_PENALTY)
            ),
            *effects.on(table, attacker, Affects.ATTACK),
            *(replace(each, amount=-each.amount) for each in effects.on(table, target, Affects.AC)),
        )
        check = _roll(table, attacker, gear.ability, modifiers, request.edge)
        weapon = gear.name or attacker.sheet.label(gear.ability)
        attacked = Attacked(attacker.name, target.name, weapon, check)
        # The number to reach is the attacker's own, so it hides nothing of the target's.
        reporting.tell_attack(table, attacker, attacker, attacked)
        if check.success:
            extra = effects.on(table, attacker, Affects.DAMAGE)
            rolled = roll(amount, table.dice)
            damage = DamageRolled(max(0, rolled.total + total_of(extra)), (rolled,), extra)
            reporting.tell_damage(table, attacker, damage)
            volley.land(target, damage.total)

    def hurt(
        self, table: Table, character: Character, damage: int, nonlethal: bool = False
    ) -> None:
        sheet = survivor.hurt(_sheet(character), damage, table.choice(AT_ZERO))
        reporting.update_sheet(table, character, sheet)

    def heal(self, table: Table, character: Character, amount: int, temporary: bool) -> None:
        reporting.update_sheet(table, character, survivor.heal(_sheet(character), amount))

    def _gear(self, table: Table, attacker: Character, request: AttackRequest) -> Gear:
        """A weapon from the sheet or, given its damage, one made up on the spot."""
        sheet = _sheet(attacker)
        known = self.weapon_names(sheet)
        if request.damage and not known.matching(request.weapon or ""):
            name = clean_name(request.weapon) if request.weapon else ""
            gear = Gear(name=name, damage="", ability=ATTRIBUTES[0])
        elif sheet.weapons:
            name = known.pick(request.weapon) if request.weapon else sheet.weapons[0].name
            gear = next(each for each in sheet.weapons if each.name == name)
        else:
            raise Refusal("no-weapon", who=sheet.name, example=self.term("example-attack"))
        if request.ability:
            gear = replace(gear, ability=self.ability_names(table, sheet).pick(request.ability))
        return replace(gear, damage=normalise(request.damage or gear.damage))


def _sheet(character: Character) -> Survivor:
    return character.sheet.of(Survivor)


def _roll(
    table: Table, who: Character, attribute: str, modifiers: Modifiers, edge: Edge | None = None
) -> Check:
    under = table.choice(ROLL) == "under"
    return attributes.roll_attribute(_sheet(who), attribute, table.dice, modifiers, edge, under)
