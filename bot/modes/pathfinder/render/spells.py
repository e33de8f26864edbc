"""Spells, as they are cast."""

from bot.core.wording import Term
from bot.modes.pathfinder.casting import Cast
from bot.modes.pathfinder.render.blows import term_for
from bot.modes.pathfinder.spell_defences import TakenOnTrust
from bot.modes.pathfinder.spellwork import MoreToIt, SpellUnknown
from bot.render.draft import Draft, describe
from bot.render.formatter import Markup


@describe.register
def _cast(event: Cast, draft: Draft) -> None:
    formatter = draft.formatter
    others = event.targets if event.targets != (event.who,) else ()
    casts = formatter.say("casts", spell=formatter.bold(event.what))
    draft.heading(event.who, formatter.join(" → ", casts, list(dict.fromkeys(others))))
    save = event.kind and Term(f"stat-{event.kind}")
    figures = (
        event.level and formatter.say("caster-level", level=event.level),
        [term_for(formatter, each) for each in event.types],
        save and event.dc and formatter.say("save-dc", save=save, dc=event.dc),
    )
    if any(figures):
        draft.add(Markup(f"-# {formatter.join(' · ', *figures)}"))


@describe.register
def _more_to_it(event: MoreToIt, draft: Draft) -> None:
    if draft.formatter.has(key := f"{event.spell.key}.about"):
        draft.add(Markup(f"-# {draft.formatter.say(key)}"))


@describe.register
def _unknown(event: SpellUnknown, draft: Draft) -> None:
    draft.say("spell-unknown")


@describe.register
def _taken_on_trust(event: TakenOnTrust, draft: Draft) -> None:
    draft.say("taken-on-trust", who=event.who)
