"""Sheets, and changes to them."""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction

from bot.core.text import shorten
from bot.core.wording import Term
from bot.features.characters import actions
from bot.features.characters.editing import (
    CharacterChosen,
    CharacterCreated,
    CharacterLeft,
    SheetEdited,
    SheetRead,
)
from bot.features.characters.group_rolls import LeftOut
from bot.features.characters.macros import MacrosListed
from bot.features.characters.readings import ReadingsOffered
from bot.features.characters.reporting import EnemyFares, SheetChanged, Shift
from bot.features.characters.sheet_views import SheetView
from bot.features.characters.updating import FiguresKept, SheetUpdated
from bot.render.chances import bar
from bot.render.dice import die_size
from bot.render.draft import Draft, describe, describe_sheet
from bot.render.formatter import Formatter, Markup, mention, signed
from bot.rules.belongings import PURSE, Counter, Item, Refill
from bot.rules.sheet import Sheet, Stat, Weapon
from bot.table.state import Character

_MOST_UNREAD = 20
_UNREAD_LENGTH = 80
_MOST_MINOR = 8
_MINOR_LENGTH = 30


def figure(formatter: Formatter, stat: Stat, always_max: bool = False) -> Markup:
    """`5/8`, `d6/d8`, or just the value when it is at its maximum."""
    values = [stat.value]
    if stat.max is not None and (stat.max != stat.value or (always_max and not stat.die)):
        values.append(stat.max)
    return Markup("/".join(die_size(formatter, each) if stat.die else str(each) for each in values))


def conditions(keys: Iterable[str]) -> list[Term]:
    return [Term(f"condition-{key}") for key in keys]


def write_sheet(view: SheetView, draft: Draft) -> None:
    sheet, formatter = view.sheet, draft.formatter
    draft.heading(sheet.name)
    for key in view.conditions:
        draft.add(
            formatter.join(
                ": ",
                formatter.bold(Term(f"condition-{key}")),
                formatter.say(f"condition-{key}.about"),
            )
        )
    figures = sheet.figures()
    pools = [
        key for key in dict.fromkeys((*view.main, *figures)) if key in figures and figures[key].max
    ]
    for key in pools:
        draft.add(_pool(formatter, sheet, key))
    _write_contents(sheet, draft, leaving_out=pools)
    if view.standing_spend is not None:
        draft.add(formatter.join(": ", Term("stat-standing-spend"), str(view.standing_spend)))


def write_party(views: list[SheetView], draft: Draft) -> None:
    formatter = draft.formatter
    if not views:
        draft.say("nobody-yet")
    for view in views:
        sheet, figures = view.sheet, view.sheet.figures()
        draft.heading(sheet.name, conditions(view.conditions))
        main = [key for key in view.main if key in figures]
        for key in (each for each in main if figures[each].max):
            draft.add(_pool(formatter, sheet, key))
        spent = [k for k, s in figures.items() if s.max and s.value < s.max and k not in main]
        if others := [*(key for key in main if not figures[key].max), *spent]:
            draft.add(formatter.show([_figure_of(formatter, sheet, key) for key in others]))
        describe_sheet(sheet, draft)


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
    formatter, sheet = draft.formatter, event.sheet
    draft.say("sheet-read", who=sheet.name)
    _write_contents(sheet, draft)
    if sheet.conditions():
        draft.add(formatter.show(conditions(sheet.conditions())))
    if own := [stat.name for stat in sheet.stats.values() if stat.name]:
        draft.say("sheet-own-figures", names=own)
    for typed, nearest in event.lookalikes:
        draft.say("sheet-lookalike", typed=typed, nearest=nearest)
        draft.button(
            formatter.say("button-correct"), actions.CORRECT_SHEET, event.character, primary=True
        )
    if event.unread:
        texts = _quoted(formatter, event.unread, _MOST_UNREAD, _UNREAD_LENGTH)
        draft.say("sheet-unread", texts=texts)
    if event.minor:
        texts = _quoted(formatter, event.minor, _MOST_MINOR, _MINOR_LENGTH)
        draft.add(Markup(f"-# {formatter.say('sheet-minor', texts=texts)}"))


def _quoted(formatter: Formatter, texts: Sequence[str], most: int, length: int) -> Markup:
    shown = (formatter.say("quoted", text=shorten(each, length)) for each in texts[:most])
    more = len(texts) > most and formatter.say("and-more", count=len(texts) - most)
    return formatter.join(" ", list(shown), more)


@describe.register
def _edited(event: SheetEdited, draft: Draft) -> None:
    key = "sheet-edited" if event.value else "sheet-corrected"
    draft.heading(event.who, draft.formatter.say(key, field=event.field, value=event.value))


@describe.register
def _readings(event: ReadingsOffered, draft: Draft) -> None:
    formatter = draft.formatter
    now = figure(formatter, event.now, always_max=True)
    key = "reading-asked" if event.asks else "reading-offered"
    draft.say(key, who=event.who, stat=event.stat, now=now)
    for each in event.options:
        result = figure(formatter, each.result, always_max=True)
        label = formatter.say(f"button-reading-{each.sense}", amount=each.amount, result=result)
        draft.button(label, actions.SET_FIGURE, event.character, event.seal, *each.numbers)


@describe.register
def _updated(event: SheetUpdated, draft: Draft) -> None:
    formatter = draft.formatter
    texts = event.texts and formatter.say("sheet-rewritten", texts=event.texts)
    draft.heading(event.who, formatter.say("sheet-updated"), texts)


@describe.register
def _kept(event: FiguresKept, draft: Draft) -> None:
    draft.say("sheet-kept", figures=event.figures)


@describe.register
def _chosen(event: CharacterChosen, draft: Draft) -> None:
    draft.say("character-chosen", who=event.who, player=mention(event.owner))


@describe.register
def _left(event: CharacterLeft, draft: Draft) -> None:
    draft.say("npc-removed" if event.is_npc else "character-retired", who=event.who)


@describe.register
def _changed(event: SheetChanged, draft: Draft) -> None:
    formatter = draft.formatter
    parts = [
        *(_shift(formatter, shift) for shift in event.shifts),
        *(formatter.bold(each) for each in conditions(event.gained)),
    ]
    if not event.gained:  # else the new condition has plainly replaced the old
        parts += (formatter.say("no-longer", condition=each) for each in conditions(event.lost))
    if draft.subject == event.who:
        draft.add(formatter.join(" · ", *parts))
    else:
        draft.heading(event.who, *parts)
    for key in (each for each in event.gained if formatter.has(f"condition-{each}.warning")):
        draft.add(Markup(f"-# {formatter.say(f'condition-{key}.warning')}"))


@describe.register
def _fares(event: EnemyFares, draft: Draft) -> None:
    draft.heading(event.who, Term(f"hurt-{event.word}"))


def _shift(formatter: Formatter, shift: Shift) -> Markup:
    before, after = shift.before, shift.after
    if before is None:
        return formatter.join(" ", formatter.show(shift.stat), figure(formatter, after))
    if before.max == after.max:
        before, after = (Stat(each.value, die=each.die) for each in (before, after))
    change = Markup(f"{figure(formatter, before)} → {figure(formatter, after, always_max=True)}")
    return formatter.join(" ", shift.stat, change)


def _figure_of(formatter: Formatter, sheet: Sheet, key: str) -> Markup:
    stat = sheet.need(key)
    value = (
        signed(stat.value) if sheet.is_signed(key) and key not in PURSE else figure(formatter, stat)
    )
    return formatter.join(" ", sheet.label(key), formatter.bold(Markup(value)))


def _pool(formatter: Formatter, sheet: Sheet, key: str) -> Markup:
    """The bar comes first, so that the bars line up whatever the names' lengths."""
    stat = sheet.need(key)
    share = Fraction(stat.value, stat.max or 1)
    return formatter.join(
        " ", bar(share), sheet.label(key), formatter.bold(figure(formatter, stat, always_max=True))
    )


def _write_contents(sheet: Sheet, draft: Draft, leaving_out: Collection[str] = ()) -> None:
    formatter = draft.formatter
    if figures := [
        _figure_of(formatter, sheet, k) for k in sheet.figures() if k not in leaving_out
    ]:
        draft.add(formatter.show(figures))
    elif not leaving_out:
        draft.say("sheet-empty")
    for key, text in sheet.details.items():
        draft.add(formatter.join(": ", sheet.label(key), text))
    if sheet.weapons:
        weapons = formatter.join("; ", *(_weapon(formatter, each) for each in sheet.weapons))
        draft.add(formatter.join(": ", Term("stat-attacks"), weapons))
    if counters := [counter_text(formatter, each) for each in sheet.belongings.counters]:
        draft.say("sheet-counters", counters=formatter.join("; ", *counters))
    if items := [item_text(formatter, each) for each in sheet.belongings.items]:
        draft.add(formatter.join(": ", Term("stat-gear"), items))
    describe_sheet(sheet, draft)


def counter_text(formatter: Formatter, counter: Counter) -> Markup:
    refill = (
        counter.refill is not Refill.NEVER and formatter.say(f"choice-{counter.refill}").lower()
    )
    about = formatter.join(", ", refill, counter.does)
    left = Markup(f"**{counter.left}/{counter.max}**")
    return formatter.join(" ", counter.name, left, about and Markup(f"({about})"))


def item_text(formatter: Formatter, item: Item) -> Markup:
    count = item.count > 1 and f"×{item.count}"
    return formatter.join(" ", item.name, count, item.note and f"({item.note})")


def _weapon(formatter: Formatter, weapon: Weapon) -> Markup:
    ability = weapon.ability and Markup(f"({formatter.show(Term(f'stat-{weapon.ability}'))})")
    return formatter.join(" ", f"{weapon.name} {weapon.notation}", ability)


@describe.register
def _macros_listed(event: MacrosListed, draft: Draft) -> None:
    formatter = draft.formatter
    draft.heading(event.who, formatter.say("macros" if event.dice else "no-macros"))
    for name, dice in event.dice.items():
        draft.add(formatter.join(": ", formatter.bold(name), dice))


@describe.register
def _left_out(event: LeftOut, draft: Draft) -> None:
    draft.say("left-out" if event.stat else "left-out-veiled", who=event.who, stat=event.stat)
    draft.subject = None
