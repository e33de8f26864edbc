"""What stands between a hostile spell and its target."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.features.characters import reporting
from bot.features.fights.effects import Unaffected
from bot.locales.vocabulary import is_word
from bot.modes.pathfinder import suffering
from bot.modes.pathfinder.clash import MissChanceRolled
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import affected
from bot.modes.pathfinder.working import Working
from bot.rules.checks import Modifier, reach
from bot.rules.events import Event, Tested
from bot.rules.pathfinder.defences import is_immune
from bot.rules.pathfinder.figures import LEVEL
from bot.rules.pathfinder.spells import Aim
from bot.table.audiences import Audience
from bot.table.state import Character

_BODILESS = Modifier(50, Term("trait-incorporeal"))


@dataclass(frozen=True)
class TakenOnTrust(Event, tag="taken-on-trust"):
    """The spell is for some creatures only, and the sheet does not say whether this is one."""

    who: CharacterName


def is_lifeless(working: Working, target: Character) -> bool:
    return working.rule.cures and sheet_of(target).creature_type == "construct"


def within_reach(working: Working, targets: Sequence[Character]) -> list[Character]:
    """The rest are named. One that shares out Hit Dice begins with the weakest."""
    table, rule, reached = working.table, working.rule, []
    left = rule.hit_dice
    for target in sorted(targets, key=lambda each: left is not None and each.sheet.value(LEVEL)):
        sheet = sheet_of(target)
        if _is_proof(working, target) or (left is not None and sheet.value(LEVEL) > left):
            table.tell(Unaffected(target.name, working.spell.label))
            continue
        if (rule.only and not sheet.creature_type) or (rule.hit_dice and not sheet.value(LEVEL)):
            table.tell(TakenOnTrust(target.name), Audience.GM)
        left = left and left - sheet.value(LEVEL)
        reached.append(target)
    return reached


def resists(working: Working, target: Character) -> bool:
    """By spell resistance, or by having no body for a spell that deals no damage."""
    table, sheet = working.table, sheet_of(target)
    if working.rule.resistible and sheet.value("sr"):
        if not working.level:
            raise Refusal("effect-needs-level", name=working.spell.label)
        feats = [each for each in sheet_of(working.caster).feats if is_word(each, "penetration")]
        bonuses = (Modifier(working.level), *(Modifier(2, each) for each in feats))
        check = reach(20, table.dice.roll(20), bonuses, sheet.value("sr"))
        shown = check.without_dice() if working.caster.is_npc else check
        shown = shown.without_target() if target.is_npc else shown
        who, what = working.caster.name, Term("overcoming-resistance")
        reporting.tell_veiled(table, Tested(who, what, check), Tested(who, what, shown))
        if not check.success:
            table.tell(Unaffected(target.name, working.spell.label))
            return True
    if "incorporeal" in sheet.traits and not (working.damage or working.dice):
        rolled = MissChanceRolled(_BODILESS, table.dice.roll(100))
        table.tell(rolled)
        return rolled.misses
    return False


def saves(working: Working, target: Character) -> bool:
    rule = working.rule
    if not rule.save:
        return False
    if working.dc is None:
        raise Refusal("spell-needs-dc", spell=working.spell.label)
    turning = target.sheet.value("channel-resistance") if working.spell.dice else 0
    extra = (Modifier(turning, target.sheet.label("channel-resistance")),)
    hidden = working.caster.is_npc
    return suffering.saves(
        working.table, target, rule.save, working.dc, hidden, rule.hazards, extra
    )


def _is_proof(working: Working, target: Character) -> bool:
    rule, sheet = working.rule, sheet_of(target)
    spares_objects = rule.save == "fort" and not (working.damage or working.dice)
    hazards = (*rule.hazards, *["fortitude"] * spares_objects, *["magic"] * rule.resistible)
    picks_its_targets = working.spell.key and (rule.aim is Aim.FOE or not rule.area)
    return bool(
        any(is_immune(sheet, each) for each in hazards)
        or not working.harms(target)
        or is_lifeless(working, target)
        or (rule.only and sheet.creature_type not in ("", rule.only))
        or (picks_its_targets and "swarm" in sheet.traits)
        or (rule.blocked_by and affected(working.table, target).has(rule.blocked_by))
    )
