"""What a spell does once it is cast: whom it reaches, its dice, and its effect."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.dice.roller import roll
from bot.features.characters import group_rolls, reporting
from bot.features.fights import consequences, effect_clock, effects, ongoing
from bot.features.fights.casting import require_room
from bot.features.fights.consequences import Healing
from bot.features.fights.effect_clock import Duration
from bot.features.fights.effects import Unaffected
from bot.features.fights.parts import EffectRequest
from bot.features.rolls import rolling
from bot.features.rolls.harm import AmountGiven
from bot.locales import catalogue
from bot.modes.pathfinder import blows, restoratives, spell_defences, suffering
from bot.modes.pathfinder.clash import Approach, Clash
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import inflict, recipe
from bot.modes.pathfinder.hits import Hit
from bot.modes.pathfinder.spellcraft import A_SPELL
from bot.modes.pathfinder.working import Working
from bot.rules.events import Event, Notice
from bot.rules.pathfinder import attacks
from bot.rules.pathfinder.creature import Attack
from bot.rules.pathfinder.damage import Harm
from bot.rules.pathfinder.defences import Blow, Origin
from bot.rules.pathfinder.figures import SIZE_MODIFIERS
from bot.rules.pathfinder.hit_points import SECONDS_IN_A_ROUND
from bot.rules.pathfinder.riders import Consequence, Rider, Span
from bot.rules.pathfinder.spells import Aim, Saving
from bot.rules.turns.effects import Effect
from bot.sheets.stat_blocks.damage import with_damage
from bot.table.state import Character


@dataclass(frozen=True)
class MoreToIt(Notice):
    """What the bot leaves to the table, of a spell that it knows."""

    spell: Term


@dataclass(frozen=True)
class SpellUnknown(Event, tag="spell-unknown"):
    pass


def require_sense(working: Working, targets: Sequence[Character]) -> None:
    rule, spell = working.rule, working.spell
    if working.does_something and not targets:
        raise Refusal("spell-needs-targets", spell=spell.label)
    if spell.key and not (working.level or spell.dice):
        raise Refusal("effect-needs-level", name=spell.label)
    if rule.aim is Aim.SELF and [each.id for each in targets] != [working.caster.id]:
        raise Refusal("spell-is-personal", spell=spell.label)
    if rule.aim in (Aim.ALLY, Aim.FOE) and len(targets) > working.shots:
        raise Refusal("spell-too-many-targets", spell=spell.label, count=working.shots)
    if dead := next((each for each in targets if not each.sheet.in_play), None):
        raise Refusal("spell-on-the-dead", who=dead.name)


def work(working: Working, targets: Sequence[Character]) -> None:
    table, rule, label = working.table, working.rule, working.spell.label
    if working.spell.key in restoratives.SPELLS:
        restoratives.work(working, targets[0])
    elif not working.does_something:
        table.tell(SpellUnknown())
    # A burst of energy heals or harms, and never both. Unless told, its first target says which.
    elif working.to_harm or working.harms(targets[0]):
        _harm(working, targets)
    else:
        _help(working, targets)
    if isinstance(label, Term) and working.spell.key != rule.effect:
        table.tell(MoreToIt(label))


def _help(working: Working, targets: Sequence[Character]) -> None:
    table, helped = working.table, []
    for target in targets:
        if working.harms(target) or spell_defences.is_lifeless(working, target):
            table.tell(Unaffected(target.name, working.spell.label))
        else:
            helped.append(target)
    if helped and (dice := working.damage or working.dice):
        amount = roll(rolling.amount_for(table, working.caster, dice), table.dice)
        names = tuple(each.name for each in helped)
        table.tell(AmountGiven(names, amount, heals=True))

        def mend(target: Character) -> None:
            points, temporary = max(0, amount.total), working.rule.temporary
            healing = Healing(working.caster.id, (target.id,), points, temporary)
            consequences.deliver(table, healing, working.is_early)

        group_rolls.for_each(table, helped, mend)
    _bring_effect(working, helped)


def _harm(working: Working, targets: Sequence[Character]) -> None:
    table, rule = working.table, working.rule
    if rule.touch or rule.shots:
        # Targets take a shot each, and the last takes the rest.
        aimed = (targets[min(at, len(targets) - 1)].id for at in range(working.shots))
        for target, shots in Counter(aimed).items():
            _shoot(working, table.character(target), shots)
        return
    reached = spell_defences.within_reach(working, targets)
    unresisted = [each for each in reached if not spell_defences.resists(working, each)]
    saved = group_rolls.for_each(table, unresisted, lambda c: spell_defences.saves(working, c))
    if saved and (working.damage or working.dice):
        harms = _roll_once(working, working.dice)
        struck = map(table.character, saved)
        group_rolls.for_each(table, struck, lambda c: _deal(working, c, harms, saved[c.id]))
    _follow_up(working, saved)


def _shoot(working: Working, target: Character, shots: int) -> None:
    """Its resistance is tried once, however many of the shots hit."""
    table, is_through = working.table, False
    if not spell_defences.within_reach(working, [target]):
        return
    for _ in range(shots if working.rule.touch else 1):
        clash = Clash(table, working.caster, target, Approach(modifier=working.modifier))
        weapon = _weapon(working, working.dice)
        critical = blows.aim(clash, weapon, working.spell.label)
        if critical is None:
            continue
        if not is_through and spell_defences.resists(working, target):
            return
        is_through, saved = True, spell_defences.saves(working, target)
        if not working.rule.touch:
            _deal(working, target, _roll_once(working, "+".join([working.dice] * shots)), saved)
        elif weapon.damage:
            _deal(working, target, blows.roll_damage(clash, weapon, critical, True), saved)
        _follow_up(working, {target.id: saved})
        if not table.character(target.id).sheet.in_play:
            return


def _weapon(working: Working, dice: str) -> Attack:
    rule, sheet = working.rule, sheet_of(working.caster)
    ranged, bonus = rule.touch == "ranged", 0
    if rule.touch:
        score = "dex" if ranged or "str" in sheet.lacks else "str"
        bonus = sheet.need("bab").value + sheet.bonus(score) + SIZE_MODIFIERS.get(sheet.size, 0)
    weapon = Attack(
        name="", bonuses=(bonus,), damage=dice, touch=True, ranged=ranged, types=rule.types
    )
    weapon = replace(weapon, automatic=not rule.touch)
    return with_damage(weapon, working.damage, sheet) if working.damage else weapon


def _roll_once(working: Working, dice: str) -> tuple[Harm, ...]:
    weapon = _weapon(working, dice)
    damage = attacks.roll_damage(weapon, False, (), working.table.dice)
    reporting.tell_damage(working.table, working.caster, damage)
    return attacks.harms_of(weapon, damage)


def _deal(working: Working, target: Character, harms: tuple[Harm, ...], saved: bool) -> None:
    rule = working.rule
    if saved and rule.saving is Saving.NEGATES:
        return
    halving = rule.save if rule.saving is Saving.HALVES else ""
    blow = Blow(harms, Origin.SPELL, (), rule.area, halving, saved and bool(halving))
    hit = Hit(working.caster.id, (target.id,), blow, _lingering(working))
    consequences.deliver(working.table, hit, working.is_early)


def _lingering(working: Working) -> tuple[Rider, ...]:
    rule, label = working.rule, working.spell.label
    if not (rule.lingers and (rounds := rule.lingers(working.level)) and isinstance(label, Term)):
        return ()
    again = Consequence(rule.types[0], working.dice, Span(str(rounds), SECONDS_IN_A_ROUND))
    name = catalogue.line(working.table.settings.language, label.key)
    each_round = Span("1", SECONDS_IN_A_ROUND)
    return (Rider(name=name, kind="burn", consequences=(again,), frequency=each_round),)


def _follow_up(working: Working, saved: dict[int, bool]) -> None:
    table = working.table
    living = [each for each in map(table.character, saved) if each.sheet.in_play]
    _bring_effect(working, [each for each in living if not saved[each.id]])
    if working.rule.if_saved and (shaken := [each for each in living if saved[each.id]]):
        a_round = effect_clock.rounds(table, 1)
        inflict(table, working.rule.if_saved, shaken, working.caster, a_round, working.is_early)


def _bring_effect(working: Working, targets: Sequence[Character]) -> None:
    table, rule = working.table, working.rule
    if not (rule.effect and targets):
        return
    plain = Effect(rule.effect, working.caster.id, tuple(each.id for each in targets))
    asked = EffectRequest(rule.effect, {}, duration=working.duration, level=working.level or None)
    made = recipe(plain, asked, working.caster)
    if working.duration:
        duration = effect_clock.read(table, working.duration)
    elif rule.lasts:
        duration = suffering.length(table, rule.lasts(working.level))
    else:
        duration = Duration(made.seconds)
    before = len(ongoing.everything(table))
    effect = made.effect
    if not (working.is_recognised or effect.is_condition):  # a condition is plain to see
        effect = replace(effect, term=A_SPELL, secret_term=effect.term)
    effects.begin(table, effect, duration, early=working.is_early)
    require_room(table, has_grown=len(ongoing.everything(table)) > before or working.is_early)
