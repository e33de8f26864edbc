"""Sheets, and changes to them."""

from collections.abc import Iterable

from bot.chat.render.dice import die_size
from bot.chat.render.draft import Draft, describe, describe_sheet
from bot.chat.voice import Markup, Voice, mention, signed
from bot.core.wording import Term
from bot.rules.sheet import Sheet, Stat, Weapon
from bot.table.characters import (
    CharacterChosen,
    CharacterCreated,
    CharacterLeft,
    SheetEdited,
    SheetRead,
)
from bot.table.reporting import EnemyFares, SheetChanged, Shift
from bot.table.sheet_views import SheetView
from bot.table.state import Character

_MOST_UNREAD = 20
_UNREAD_LENGTH = 80


def figure(voice: Voice, stat: Stat, always_max: bool = False) -> Markup:
    """`5/8`, `d6/d8`, or just the value when it is at its maximum."""
    values = [stat.value]
    if stat.max is not None and (stat.max != stat.value or (always_max and not stat.die)):
        values.append(stat.max)
    return Markup("/".join(die_size(voice, each) if stat.die else str(each) for each in values))


def conditions(keys: Iterable[str]) -> list[Term]:
    return [Term(f"condition-{key}") for key in keys]


def write_sheet(view: SheetView, draft: Draft) -> None:
    draft.heading(view.sheet.name, conditions(view.conditions))
    _write_contents(view.sheet, draft)
    if view.standing_spend is not None:
        draft.add(draft.voice.join(": ", Term("stat-standing-spend"), str(view.standing_spend)))


def write_roster(characters: list[Character], draft: Draft) -> None:
    if not characters:
        draft.say("nobody-yet")
    for each in characters:
        states = conditions((*each.sheet.conditions(), *(("retired",) if each.retired else ())))
        draft.heading(each.name, each.owner and mention(each.owner), states)


@describe.register
def _created(event: CharacterCreated, draft: Draft) -> None:
    if event.owner is None:
        draft.say("npc-created", who=event.who)
    else:
        draft.say("character-created", who=event.who, player=mention(event.owner))


@describe.register
def _read(event: SheetRead, draft: Draft) -> None:
    voice, sheet = draft.voice, event.sheet
    draft.say("sheet-read", who=sheet.name)
    _write_contents(sheet, draft)
    if sheet.conditions():
        draft.add(voice.show(conditions(sheet.conditions())))
    if own := [stat.name for stat in sheet.stats.values() if stat.name]:
        draft.say("sheet-own-figures", names=own)
    for typed, nearest in event.lookalikes:
        draft.say("sheet-lookalike", typed=typed, nearest=nearest)
    if event.unread:
        shown = [voice.say("quoted", text=each[:_UNREAD_LENGTH]) for each in event.unread]
        more = len(shown) > _MOST_UNREAD and voice.say("and-more", count=len(shown) - _MOST_UNREAD)
        draft.say("sheet-unread", texts=voice.join(" ", shown[:_MOST_UNREAD], more))


@describe.register
def _edited(event: SheetEdited, draft: Draft) -> None:
    draft.heading(event.who, draft.voice.say("sheet-edited", field=event.field, value=event.value))


@describe.register
def _chosen(event: CharacterChosen, draft: Draft) -> None:
    draft.say("character-chosen", who=event.who, player=mention(event.owner))


@describe.register
def _left(event: CharacterLeft, draft: Draft) -> None:
    draft.say("npc-removed" if event.is_npc else "character-retired", who=event.who)


@describe.register
def _changed(event: SheetChanged, draft: Draft) -> None:
    voice = draft.voice
    parts = [
        *(_shift(voice, shift) for shift in event.shifts),
        *(voice.bold(each) for each in conditions(event.gained)),
    ]
    if not event.gained:  # else the new condition has plainly replaced the old
        parts += (voice.say("no-longer", condition=each) for each in conditions(event.lost))
    if draft.subject == event.who:
        draft.add(voice.join(" · ", *parts))
    else:
        draft.heading(event.who, *parts)
    for note in (f"condition-{each}.note" for each in event.gained):
        if voice.has(note):
            draft.add(Markup(f"-# {voice.say(note)}"))


@describe.register
def _fares(event: EnemyFares, draft: Draft) -> None:
    draft.heading(event.who, Term(f"hurt-{event.word}"))


def _shift(voice: Voice, shift: Shift) -> Markup:
    before, after = shift.before, shift.after
    if before is None:
        return voice.join(" ", voice.show(shift.stat), figure(voice, after))
    if before.max == after.max:
        before, after = (Stat(each.value, die=each.die) for each in (before, after))
    change = Markup(f"{figure(voice, before)} → {figure(voice, after, always_max=True)}")
    return voice.join(" ", shift.stat, change)


def _write_contents(sheet: Sheet, draft: Draft) -> None:
    voice = draft.voice
    figures = []
    for key, stat in sheet.figures().items():
        value = signed(stat.value) if sheet.is_signed(key) else figure(voice, stat)
        figures.append(voice.join(" ", sheet.label(key), voice.bold(Markup(value))))
    draft.add(voice.show(figures) if figures else voice.say("sheet-empty"))
    for key, text in sheet.details.items():
        draft.add(voice.join(": ", Term(f"stat-{key}"), text))
    if sheet.weapons:
        weapons = voice.join("; ", *(_weapon(voice, each) for each in sheet.weapons))
        draft.add(voice.join(": ", Term("stat-attacks"), weapons))
    describe_sheet(sheet, draft)


def _weapon(voice: Voice, weapon: Weapon) -> Markup:
    ability = weapon.ability and Markup(f"({voice.show(Term(f'stat-{weapon.ability}'))})")
    return voice.join(" ", f"{weapon.name} {weapon.notation}", ability)
