"""Renders the events of powers: their use, what they leave to the table, and their teaching."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.wording import Term
from bot.features.characters.buttons import TEACH
from bot.features.fights.render.effects import describe_bonuses
from bot.modes.pathfinder import buttons
from bot.modes.pathfinder.choosing import AlliesInArea, ChoiceAsked
from bot.modes.pathfinder.combat.context import KindUnknown
from bot.modes.pathfinder.left_to_table import HitMayCarryMore, LeftToTable
from bot.modes.pathfinder.lore import LoreAsked, LoreOffered, LoreTold
from bot.modes.pathfinder.overlaps import MayNotStack
from bot.modes.pathfinder.powers.casting import SpellLost
from bot.modes.pathfinder.powers.lasting_effects import EndingNoted
from bot.modes.pathfinder.powers.power_use import PowerUnknown, PowerUsed
from bot.modes.pathfinder.powers.procedures import EffectsExtended
from bot.modes.pathfinder.powers.resolving import Splashed, SplashMissed
from bot.modes.pathfinder.powers.summoning import Summoned, SummoningBegun
from bot.modes.pathfinder.powers.teaching import (
    ClausesUnread,
    PowerForgotten,
    PowerList,
    PowersTaught,
)
from bot.modes.pathfinder.render.combat import term_for
from bot.modes.pathfinder.rules.damage import FORCE
from bot.modes.pathfinder.rules.hit_points import SECONDS_IN_A_ROUND
from bot.modes.pathfinder.rules.lasting import AGAINST_THE_MARKED, EffectSource
from bot.modes.pathfinder.sheets.notation.writing import PowerWriter
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup, mentions
from bot.rules.turns.effects import Bonus

_BUTTONS_OF_CHOICES = 20
_BY_TARGET = {
    AGAINST_THE_MARKED: "against-its-target",
    replace(AGAINST_THE_MARKED, negated=True): "against-all-others",
}


@describe.register
def _used(event: PowerUsed, draft: Draft) -> None:
    formatter = draft.formatter
    others = event.targets if event.targets != (event.who,) else ()
    name = formatter.bold(event.what)
    does = formatter.say("casts", spell=name) if event.is_spell else name
    is_its_name = event.what == str(event.who)  # as a trap's power is
    chosen = event.choices and Markup(f"({formatter.show(event.choices)})")
    draft.heading(
        None if is_its_name else event.who,
        formatter.join(" → ", formatter.join(" ", does, chosen), list(dict.fromkeys(others))),
    )
    draft.action = (event.who, event.what, *dict.fromkeys(others))
    save = event.kind and Term(f"stat-{event.kind}")
    figures = (
        event.level and formatter.say("caster-level", level=event.level),
        [term_for(formatter, each) for each in event.types],
        save and event.dc and formatter.say("save-dc", save=save, dc=event.dc),
        save and event.half and formatter.say("half"),
    )
    if any(figures):
        draft.add(Markup(f"-# {formatter.join(' · ', *figures)}"))


@describe.register
def _unknown(event: PowerUnknown, draft: Draft) -> None:
    draft.say("spell-unknown")
    if event.character:
        draft.button(draft.formatter.say("button-teach"), TEACH, event.character)


@describe.register
def _left(event: LeftToTable, draft: Draft) -> None:
    draft.say("left-to-table", what=event.what, notes=draft.formatter.join("; ", *event.notes))


@describe.register
def _hit_may_carry_more(event: HitMayCarryMore, draft: Draft) -> None:
    draft.say("hit-may-carry-more", who=event.who, names=event.abilities)


@describe.register
def _lost(event: SpellLost, draft: Draft) -> None:
    draft.say("spell-lost")


@describe.register
def _splashed(event: Splashed, draft: Draft) -> None:
    draft.say("splashes" if event.is_anyone_named else "splashes-nobody", amount=event.amount)


@describe.register
def _splash_missed(event: SplashMissed, draft: Draft) -> None:
    where = draft.formatter.say("splash-direction", d8=event.direction)
    draft.say("splash-misses", d8=event.direction, where=where, amount=event.amount)


@describe.register
def _ending_noted(event: EndingNoted, draft: Draft) -> None:
    draft.say(f"ending-{event.rule}")


@describe.register
def _extended(event: EffectsExtended, draft: Draft) -> None:
    draft.say("effects-extended", what=event.what)


@describe.register
def _summoning_begun(event: SummoningBegun, draft: Draft) -> None:
    key = "summoning-now" if event.is_at_once else "summoning-next-turn"
    rounds = event.seconds // SECONDS_IN_A_ROUND
    draft.say(key, names=event.names, count=rounds)


@describe.register
def _summoned(event: Summoned, draft: Draft) -> None:
    draft.heading(
        event.who, draft.formatter.say("summoned-arrives" if event.arrives else "summoned-leaves")
    )


@describe.register
def _may_not_stack(event: MayNotStack, draft: Draft) -> None:
    draft.say("may-not-stack", who=event.who)


@describe.register
def _kind_unknown(event: KindUnknown, draft: Draft) -> None:
    draft.say("kind-not-given", who=event.who)


@describe.register
def _choice_asked(event: ChoiceAsked, draft: Draft) -> None:
    formatter = draft.formatter
    draft.say("summon-asked" if event.summons else "choice-asked", what=event.what)
    for place, each in enumerate(event.options[:_BUTTONS_OF_CHOICES]):
        draft.button(formatter.plain(each), buttons.CHOOSE, event.character, event.id, place)
    if event.summons:
        draft.button(
            formatter.say("button-new-creature"), buttons.NEW_CREATURE, event.character, event.id
        )


@describe.register
def _allies_in_area(event: AlliesInArea, draft: Draft) -> None:
    draft.say("allies-in-area", what=event.what, names=event.allies)
    label = draft.formatter.say("button-use-anyway")
    draft.button(label, buttons.USE_ANYWAY, event.character, event.id)


@describe.register
def _lore_asked(event: LoreAsked, draft: Draft) -> None:
    draft.say("lore-asked", gms=mentions(event.gms))
    draft.ping(event.gms)


@describe.register
def _lore_offered(event: LoreOffered, draft: Draft) -> None:
    key = "lore-failed" if event.facts is None else "lore-offered"
    draft.say(key, who=event.who, enemy=event.enemy, dc=event.dc, count=event.facts or 0)
    if event.is_other_field:
        draft.say("lore-other-field")
    if event.facts is not None and event.who.id and event.enemy.id:
        label = draft.formatter.say("button-tell-lore")
        draft.button(
            label, buttons.TELL_LORE, event.who.id, event.enemy.id, event.facts, primary=True
        )


@describe.register
def _lore_told(event: LoreTold, draft: Draft) -> None:
    draft.say("lore-told", who=event.who, enemy=event.enemy, name=event.name)
    for first, *rest in event.facts:
        draft.add(Markup(f"- {draft.formatter.join(': ', first, rest)}"))


@describe.register
def _taught(event: PowersTaught, draft: Draft) -> None:
    draft.say(
        "powers-taught-to" if event.who else "powers-taught", who=event.who, count=len(event.taught)
    )
    for line in event.taught:
        draft.add(Markup(f"> {draft.formatter.show(line)}"))
    if event.replaced:
        draft.say("powers-replaced", names=event.replaced)


@describe.register
def _clauses_unread(event: ClausesUnread, draft: Draft) -> None:
    for text, example in event.clauses:
        draft.say("clause-unread", name=event.name, text=text, example=example)


@describe.register
def _forgotten(event: PowerForgotten, draft: Draft) -> None:
    draft.heading(event.who or None, draft.formatter.say("power-forgotten", name=event.name))


def write_line(line: str, draft: Draft) -> None:
    draft.add(draft.formatter.show(line))


def write_list(view: PowerList, draft: Draft) -> None:
    draft.heading(view.who, draft.formatter.say("powers-heading"))
    for key, names in view.groups:
        draft.say(f"powers-are-{key}", names=names)
    if not view.groups:
        draft.say("no-powers")


@describe_bonuses.register
def _bonuses(_source: EffectSource, bonuses: Sequence[Bonus], formatter: Formatter) -> Markup:
    """Write the bonuses, saying only once that some hold against the power's target."""
    writer = PowerWriter(formatter.language, as_prose=True)
    shown = [replace(e, about="") if (e.to, e.about) == ("ac", FORCE) else e for e in bonuses]
    parts: list[str] = [writer.bonuses(e for e in shown if _BY_TARGET.keys().isdisjoint(e.when))]
    for requirement, key in _BY_TARGET.items():
        aimed = writer.bonuses(
            replace(each, when=tuple(r for r in each.when if r != requirement))
            for each in shown
            if requirement in each.when
        )
        parts.append(aimed and formatter.say(key, bonuses=aimed))
    return formatter.join("; ", *parts)
