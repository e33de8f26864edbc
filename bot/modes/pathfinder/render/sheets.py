"""Renders a new level, and a sheet's defences, spells, afflictions and disorders."""

from collections.abc import Iterator
from dataclasses import replace

from bot.core.text import fold
from bot.core.wording import Term
from bot.features.fights.render.effects import span
from bot.modes.pathfinder.afflictions import label
from bot.modes.pathfinder.levels import LevelEarned, LevelReached
from bot.modes.pathfinder.render.combat import format_points, term_for
from bot.modes.pathfinder.render.minds import disorder_line, write_symptoms
from bot.modes.pathfinder.rules.affected import AffectedSheet
from bot.modes.pathfinder.rules.creature import FLAT_FOOTED, MINDLESS, Creature
from bot.modes.pathfinder.rules.creature_types import MIND_AFFECTING
from bot.modes.pathfinder.rules.figures import SCORES
from bot.modes.pathfinder.rules.riders import Affliction
from bot.modes.pathfinder.sheets.arms import unknown_weapons
from bot.modes.pathfinder.sheets.notation.writing import PowerWriter
from bot.modes.pathfinder.sheets.repertoire import OwnPower, library, repertoire
from bot.modes.pathfinder.sheets.spell_lists import listed_spells
from bot.modes.pathfinder.uses import payers
from bot.render.draft import Draft, describe, describe_sheet
from bot.render.formatter import Formatter, Markup

_MOST_SPELLS = 40


@describe.register
def _level_earned(event: LevelEarned, draft: Draft) -> None:
    draft.say("level-earned", names=event.names, level=event.level)


@describe.register
def _level_reached(event: LevelReached, draft: Draft) -> None:
    draft.say("level-reached", who=event.who, level=event.level)


@describe_sheet.register
def _creature(sheet: Creature, draft: Draft) -> None:
    formatter = draft.formatter
    if sheet.cr is not None:
        draft.add(formatter.join(" ", Term("stat-cr"), formatter.bold(str(sheet.cr))))
    if sheet.lacks and not sheet.stats.keys().isdisjoint(("ac", *SCORES)):  # a trap has neither
        draft.say("scores-lacking", scores=[Term(f"stat-{key}") for key in sheet.lacks])
    # Warn now, or someone else's attack will be held up until this player supplies the figure.
    if "ac" in sheet.stats and FLAT_FOOTED not in sheet.figures():
        draft.say("flat-footed-missing")
    if unknown := unknown_weapons(sheet):
        draft.say("weapons-unknown", names=unknown)
    if sheet.is_outdated:
        draft.say("sheet-outdated")
    if defences := list(_defences(formatter, sheet)):
        draft.add(Markup(f"🛡️ {formatter.join(' · ', *defences)}"))
    _write_trap(sheet, draft)
    listed = listed_spells(sheet, library(sheet.taught)) if sheet.spell_lists else ()
    if spells := [each.label for each in listed if not _is_a_counter(sheet, each)]:
        more = len(spells) - _MOST_SPELLS
        rest = more > 0 and formatter.say("and-more", count=more)
        draft.say("sheet-spells", spells=formatter.join(" ", spells[:_MOST_SPELLS], rest))
    for affliction in sheet.afflictions:
        draft.add(_affliction(formatter, affliction))
    _write_disorders(sheet, draft)
    if isinstance(sheet, AffectedSheet):
        draft.say("figures-include", names=sheet.effects)


def _write_trap(sheet: Creature, draft: Draft) -> None:
    for own in repertoire(sheet).powers if sheet.taught else ():
        if "trap" in own.power.descriptors:
            writer = PowerWriter(draft.formatter.language, as_prose=True)
            effect = replace(own.power, descriptors=(), aim=None)
            draft.say("sheet-trap", effect=writer.body(effect))


def _write_disorders(sheet: Creature, draft: Draft) -> None:
    formatter = draft.formatter
    for disorder in sheet.disorders:
        dormant = disorder.dormant and formatter.say("dormant")
        draft.add(formatter.join(" · ", disorder_line(formatter, disorder), dormant))
        if not disorder.dormant:
            write_symptoms(disorder, draft)


def _is_a_counter(sheet: Creature, spell: OwnPower) -> bool:
    """Return whether the spell has a counter of its own name, which the sheet already shows."""
    return any(fold(each.name) in spell.spellings for each in payers(sheet, spell))


def _defences(formatter: Formatter, sheet: Creature) -> Iterator[Markup]:
    for each in sheet.reductions:
        ways = _ways(formatter, each.bypassed_by) or "—"
        yield formatter.join(" ", Term("stat-dr"), Markup(f"{each.amount}/{ways}"))
    if sheet.regeneration_stopped_by:
        yield formatter.say(
            "sheet-regeneration", ways=_ways(formatter, sheet.regeneration_stopped_by)
        )
    among_conditions = (MIND_AFFECTING,) if MINDLESS in sheet.marks else ()
    immune = [each for each in sheet.immune if each not in among_conditions]
    for key, listed in (("immune", immune), ("vulnerable", sheet.vulnerable)):
        if listed:
            yield formatter.say(f"sheet-{key}", to=[term_for(formatter, each) for each in listed])
    for passive in repertoire(sheet).passives(sheet) if sheet.features else ():
        if hardness := sum(bonus.amount for bonus in passive.bonuses if bonus.to == "hardness"):
            yield formatter.join(" ", passive.label, str(hardness))
    if sheet.traits:
        yield formatter.show([term_for(formatter, each) for each in sheet.traits])


def _ways(formatter: Formatter, ways: tuple[tuple[str, ...], ...]) -> Markup:
    both, either = (f" {formatter.say(f'word-{each}')} " for each in ("and", "or"))
    each_way = (formatter.join(both, *(term_for(formatter, each) for each in way)) for way in ways)
    return formatter.join(either, *each_way)


def _affliction(formatter: Formatter, affliction: Affliction) -> Markup:
    rider = affliction.rider
    save = rider.dc is not None and formatter.say(
        "save-dc", save=Term(f"stat-{rider.save}"), dc=rider.dc
    )
    cure = rider.cure and formatter.say(
        "affliction-cure", made=affliction.saves_made, needed=rider.cure
    )
    wait = span(formatter, affliction.seconds_left)
    return formatter.join(
        " · ",
        Markup(f"☠️ {formatter.bold(label(rider))}"),
        [
            format_points(formatter, each.amount, {each.what} - {rider.kind})
            for each in rider.consequences
        ],
        save,
        wait and formatter.say("affliction-next", span=wait),
        rider.times and formatter.say("affliction-times", count=rider.times),
        cure,
    )
