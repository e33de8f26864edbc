"""Turns the options of `/cast` and `/use` into a use of a power, or refuses them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from bot.core import limits
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.text import clean_name, clean_text, shorten
from bot.core.value import Value
from bot.core.wording import Term, Wording
from bot.features.belongings import counters
from bot.features.fights.parts import AttackRequest
from bot.locales.vocabulary import is_word, list_items
from bot.modes.pathfinder import cooldowns
from bot.modes.pathfinder.combat import extras
from bot.modes.pathfinder.combat.context import AttackOptions
from bot.modes.pathfinder.effects import HIGHEST_LEVEL, affected
from bot.modes.pathfinder.powers import finding
from bot.modes.pathfinder.powers.power_use import PowerUse, plain_use
from bot.modes.pathfinder.rules.figures import LEVEL
from bot.modes.pathfinder.rules.hit_points import SECONDS_IN_A_ROUND
from bot.modes.pathfinder.rules.powers import Aim, OutcomeKind, Power, Rule, Saving, Trigger
from bot.modes.pathfinder.sheets import spell_lists
from bot.modes.pathfinder.sheets.notation.clause import Clause
from bot.modes.pathfinder.sheets.notation.outcomes import choice_key
from bot.modes.pathfinder.sheets.notation.words import CHOICES
from bot.modes.pathfinder.sheets.repertoire import OwnPower, own_power
from bot.modes.pathfinder.taught import library_of, repertoire_of
from bot.rules.sheet import Sheet
from bot.table import initiative
from bot.table.state import Character
from bot.table.table import Table

_MOST_WITH = 10


class Save(StrEnum):
    FORTITUDE = "fort"
    REFLEX = "ref"
    WILL = "will"


class CastRequest(Value):
    """The options of `/cast`. Those from `level` to `duration` override the power's own figures."""

    spell: str
    targets: str | None = None
    using: str | None = None  # the counter that pays instead
    level: int | None = None
    dc: int | None = None
    save: Save | None = None
    half: bool = False
    damage: str | None = None
    effect: str | None = None
    duration: str | None = None
    modifier: int = 0
    to_harm: bool = False  # use its energy to damage and not to heal, whoever the first target is
    with_: str | None = None
    at: str | None = None  # where on a map its area is aimed
    catches_allies: bool = False  # its user has agreed to that


def power_of(table: Table, user: Character, request: CastRequest) -> OwnPower:
    """Find the power that the request names, as the item in `using` holds it if it does."""
    is_described = bool(request.damage or request.effect or request.save)
    own = finding.find(table, user, request.spell, request.using is not None, is_described)
    if request.using is None or is_word(request.using, "none"):
        return own
    wand = counters.names(user.sheet).pick(request.using)
    held = spell_lists.power_in(wand.name, wand.does, library_of(table, user.sheet))
    return held if held and held.key == own.key else own


def prepare(table: Table, user: Character, own: OwnPower, request: CastRequest) -> PowerUse:
    """Return the use with its level, DC, choices and options worked out from the request."""
    level = (
        None if request.level is None else limits.within("level", request.level, 1, HIGHEST_LEVEL)
    )
    use = _with_choices(plain_use(table, user, own, level), request.with_)
    return replace(
        use,
        power=_as_asked(own, request) if use.level else _untimed(_as_asked(own, request)),
        dc=use.dc if request.dc is None else limits.within("dc", request.dc, lowest=1),
        modifier=request.modifier,
        options=replace(use.options, modifier=request.modifier),
        damage=request.damage,
        effect=request.effect,
        duration=request.duration,
        to_harm=request.to_harm,
        weapon=finding.attack_line(table, user, own),
    )


def use_of(table: Table, user: Character, request: CastRequest) -> PowerUse:
    """Return the use of whichever power the request names."""
    return prepare(table, user, power_of(table, user, request), request)


def _untimed(power: Power) -> Power:
    """Return a story spell without its time, so that a caster with no level can still cast it."""
    is_story = not (power.needs_targets or power.rules or power.area_lasts)
    return replace(power, lasts=None) if is_story and power.is_spell else power


def _as_asked(own: OwnPower, request: CastRequest) -> Power:
    power = own.power
    limits.within("modifier", request.modifier)
    has_dice = any(each.amount and each.amount.at({}).dice for each in power.outcomes)
    only_helps = power.outcomes and not (power.is_hostile or Rule.HEALS_OR_HARMS in power.rules)
    unused = {
        "damage": request.damage and only_helps and not has_dice,
        "save": request.save and only_helps,
        "effect": request.effect and Rule.MENDS_SANITY in power.rules,
        "modifier": request.modifier and not (power.attack or Rule.ESCAPES in power.rules),
    }
    if option := next(filter(unused.get, unused), None):
        raise Refusal("spell-has-no-use-for", spell=own.label, option=Term(f"option-{option}"))
    if request.half and not (request.damage or power.has(OutcomeKind.DAMAGE)):
        raise Refusal("half-needs-damage")
    if (request.half or request.dc is not None) and not (request.save or power.save or power.dc):
        raise Refusal("spell-needs-save")
    is_lasting = power.lasts or power.has(OutcomeKind.CONDITION, OutcomeKind.GRANT)
    if request.duration and not (request.effect or is_lasting):
        raise Refusal("duration-needs-effect")
    is_a_blast = request.half and request.save is Save.REFLEX
    is_made_hostile = (request.damage or request.save) and not (power.outcomes or power.is_hostile)
    return replace(
        power,
        save=request.save.value if request.save else power.save,
        saving=Saving.HALF if request.half else power.saving,
        area=power.area or (("burst", 0) if is_a_blast else None),
        aim=Aim.FOES if is_made_hostile or not own.is_known else power.aim,
    )


def _with_choices(use: PowerUse, typed: str | None) -> PowerUse:
    """Return the use with what `with` names: its choices, metamagic, and an attack's extras."""
    items = list_items(clean_text(typed)) if typed else []
    limits.within("with", len(items), highest=_MOST_WITH)
    table, power = use.table, use.power
    feats = Names("extra", (each.named for each in with_spell(table, use.user.sheet, use.own)))
    added = [own_power(p) for p in map(library_of(table).by_key, use.own.metamagic) if p]
    choices, others = [], []
    for item in items:
        key = choice_key(Clause.of(item))
        if key in power.choices:
            choices.append(key)
        elif feats.matching(item):
            added.append(feats.pick(item))
        elif Rule.SUMMONS in power.rules:
            choices += _creatures(item)
        elif power.attack or extras.is_a_denial(item):
            others.append(item)
        else:
            offered = [*map(choice_label, power.choices), *(each.label for each in feats.entries)]
            key = "with-not-among" if offered else "with-has-no-use"
            raise Refusal(
                key, spell=use.own.label, text=shorten(item, limits.NAME_LENGTH), options=offered
            )
    most = use.flat(power.most_choices) if power.most_choices else 1
    if len(choices) > most and Rule.SUMMONS not in power.rules:
        raise Refusal("too-many-choices", spell=use.own.label, count=most)
    choices = choices or list(power.choices[: use.follows(Rule.FIRST_BY_DEFAULT)])
    creature = affected(table, use.user, in_own_turn=True)
    circumstances = extras.read(
        table, creature, AttackRequest(None, with_=", ".join(others) or None)
    )
    unique = tuple({each.key: each for each in added}.values())
    return replace(use, choices=tuple(choices), added=unique, options=AttackOptions(circumstances))


def _creatures(item: str) -> list[str]:
    """Return the creatures to summon: `Dog x2` names two."""
    found = re.fullmatch(r"(.+?) ?[x×] ?([1-5])|([1-5]) ?[x×]? (.+)", item)
    return [found[1] or found[4]] * int(found[2] or found[3]) if found else [clean_name(item)]


def with_spell(table: Table, sheet: Sheet, own: OwnPower) -> list[OwnPower]:
    """Return what the sheet may cast this spell with, such as its metamagic feats."""
    powers = repertoire_of(table, sheet)
    found = {each.key: each for each in (*powers.library.for_anyone(), *powers.powers)}
    return [e for e in found.values() if e.power.trigger is Trigger.WITH_SPELL and own.is_spell]


def choice_label(key: str) -> Wording:
    line = CHOICES.lines.get(key)
    return Term("-".join(line)) if line else key.replace("-", " ")


def lacks_a_choice(use: PowerUse) -> bool:
    return not use.choices and (use.follows(Rule.SUMMONS) or bool(use.power.choices))


def require_valid(use: PowerUse, targets: Sequence[Character], is_aimed: bool = False) -> None:
    """Refuse a use whose targets do not suit the power, or that lacks a level or must wait."""
    power, label, user = use.power, use.own.label, use.user
    if use.does_something and not (targets or is_aimed):
        raise Refusal("spell-needs-targets", spell=label)
    asked = {figure for amount in power.amounts() for figure in amount.figures}
    if LEVEL in asked and not use.level and not use.own.dice:
        raise Refusal("effect-needs-level", name=label) if use.own.is_spell else _no_level(user)
    is_for_self = power.target is Aim.SELF or (use.own.is_extract and not _infuses(use))
    if is_for_self and use.does_something and [each.id for each in targets] != [user.id]:
        raise Refusal("spell-is-personal", spell=label)
    if (most := most_targets(use)) and len({each.id for each in targets}) > most:
        raise Refusal("spell-too-many-targets", spell=label, count=most)
    table = use.table  # the players do not know of a death that they have not seen
    lost = initiative.out_of_sight(table, table.fight) if table.fight and not table.is_gm else ()
    if dead := next((c for c in targets if not (c.sheet.in_play or c.id in lost)), None):
        raise Refusal("spell-on-the-dead", who=dead.name)
    if lacks_a_choice(use):
        raise Refusal(
            "choice-needed", spell=label, options=list(map(choice_label, power.choices)) or ["…"]
        )


def require_ready(use: PowerUse, targets: Sequence[Character]) -> None:
    """Refuse a power that has yet to recharge, or that has been used on a target today."""
    table, user, key = use.table, use.user, use.own.key
    if seconds := cooldowns.seconds_to_wait(table, user, key):
        raise Refusal(
            "power-recharging", spell=use.own.label, count=-(-seconds // SECONDS_IN_A_ROUND)
        )
    if had := next(
        (each for each in targets if cooldowns.seconds_to_wait(table, user, key, each)), None
    ):
        raise Refusal("power-once-a-day", spell=use.own.label, who=had.name)


def most_targets(use: PowerUse) -> int | None:
    power = use.power
    if power.most_targets:
        return max(1, power.most_targets.at(use.figures).highest)
    is_single = (
        power.target in (Aim.ALLY, Aim.FOE)
        and use.does_something
        and Rule.SPLASH not in power.rules
    )
    return use.shots if is_single or use.own.is_extract else None


def _no_level(user: Character) -> Refusal:
    return Refusal("figure-missing", who=user.name, stat=Term("stat-level"))


def _infuses(use: PowerUse) -> bool:
    return bool(affected(use.table, use.user).granted("infusion"))
