"""Whole sheets, and lists of them."""

from collections.abc import Collection
from fractions import Fraction

from bot.core.wording import Term
from bot.features.characters.render import conditions, counter_text, figure, item_text
from bot.features.characters.sheet_views import SheetView
from bot.render.chances import bar
from bot.render.draft import Draft, describe_sheet
from bot.render.formatter import Formatter, Markup, mention, signed
from bot.rules.belongings import PURSE
from bot.rules.sheet import Sheet, Weapon
from bot.table.state import Character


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
    write_contents(sheet, draft, leaving_out=pools)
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


def write_contents(sheet: Sheet, draft: Draft, leaving_out: Collection[str] = ()) -> None:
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


def _weapon(formatter: Formatter, weapon: Weapon) -> Markup:
    ability = weapon.ability and Markup(f"({formatter.show(Term(f'stat-{weapon.ability}'))})")
    return formatter.join(" ", f"{weapon.name} {weapon.notation}", ability)
