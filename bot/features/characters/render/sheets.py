"""Renders whole sheets: in sections, in brief, or as the GM's overview of the party."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from bot.core.wording import Term
from bot.features.characters import buttons
from bot.features.characters.render import conditions, counter_text, figure, item_text, pages
from bot.features.characters.sheet_views import PageView, SheetView
from bot.render.dice import bar
from bot.render.draft import Draft, describe_sheet
from bot.render.formatter import Formatter, Markup, signed
from bot.rules.belongings import PURSE
from bot.rules.sheet import DESCRIPTION, NOTES, Sheet, Stat, Weapon
from bot.sheets.scanning import key_for


def write_sheet_or_page(view: SheetView | PageView, draft: Draft) -> None:
    if isinstance(view, PageView):
        pages.write_page(view, draft)
    else:
        write_sheet(view, draft)


def write_sheet(view: SheetView, draft: Draft) -> None:
    sheet, formatter = view.sheet, draft.formatter
    draft.heading(sheet.name)
    _add_buttons_and_portrait(view, draft)
    for each in conditions(view.conditions, sheet.gender):
        draft.add(formatter.join(": ", formatter.bold(each), formatter.say(f"{each.key}.about")))
    figures = sheet.figures()
    on_top = [key for key in view.main if key in figures and figures[key].max]
    for key in on_top:
        draft.add(_pool(formatter, sheet, key))
    if view.standing_spend is not None:
        draft.add(formatter.join(": ", Term("stat-standing-spend"), str(view.standing_spend)))
    describe_sheet(sheet, draft)
    if not (figures or (view.npc and (sheet.prose or _gm_lines(view, formatter)))):
        draft.say("sheet-empty")
    for title, lines in _sections(view, formatter, on_top):
        if lines:
            draft.add(Markup(f"\n__**{formatter.say(f'section-{title}')}**__"))
        for line in lines:
            draft.add(line)


def _add_buttons_and_portrait(view: SheetView, draft: Draft) -> None:
    draft.campaign_id, say = view.campaign_id, draft.formatter.say
    if view.npc and view.npc.is_disguised:
        draft.button(say("button-reveal"), buttons.REVEAL, view.npc.id)
    if view.npc and view.is_on_offer:
        draft.button(say("button-withdraw-offer"), buttons.WITHDRAW_OFFER, view.npc.id)
    if view.page:
        pages.attach_portrait(view.page, draft)


def write_party(views: list[SheetView], draft: Draft) -> None:
    formatter = draft.formatter
    if not views:
        draft.say("nobody-yet")
    for view in views:
        sheet, figures = view.sheet, view.sheet.figures()
        draft.heading(sheet.name, conditions(view.conditions, sheet.gender))
        main = [key for key in view.main if key in figures]
        for key in (each for each in main if figures[each].max):
            draft.add(_pool(formatter, sheet, key))
        spent = [key for key, stat in figures.items() if _is_spent(stat) and key not in main]
        if others := [*(key for key in main if not figures[key].max), *spent]:
            draft.add(figure_list(formatter, sheet, others))
        describe_sheet(sheet, draft)


def write_contents(sheet: Sheet, draft: Draft) -> None:
    """Write everything on a sheet in brief, without sections."""
    formatter = draft.formatter
    draft.add(figure_list(formatter, sheet, _worth_showing(sheet)) or formatter.say("sheet-empty"))
    for line in _details(formatter, sheet):
        draft.add(line)
    if sheet.weapons:
        weapons = formatter.join("; ", *(_weapon(formatter, each) for each in sheet.weapons))
        draft.add(formatter.join(": ", Term("stat-attacks"), weapons))
    if counters := [counter_text(formatter, each) for each in sheet.belongings.counters]:
        draft.say("sheet-counters", counters=formatter.join("; ", *counters))
    if items := [item_text(formatter, each) for each in sheet.belongings.items]:
        draft.add(formatter.join(": ", Term("stat-gear"), items))
    describe_sheet(sheet, draft)


def figure_list(formatter: Formatter, sheet: Sheet, keys: Iterable[str]) -> Markup:
    """Format the figures with those keys as a list on one line."""
    return formatter.show([_figure_of(formatter, sheet, key) for key in keys])


def _sections(
    view: SheetView, formatter: Formatter, shown: Sequence[str]
) -> Iterator[tuple[str, list[Markup]]]:
    """Yield the title and lines of each section of a sheet.

    The mode's sections come first, then the remaining figures, then those common to all modes.
    """
    sheet, belongings = view.sheet, view.sheet.belongings
    left = [key for key in _worth_showing(sheet) if key not in (*shown, *PURSE)]
    for title, keys in view.sections.items():
        taken = [key for kind in keys for key in left if _is_kind_of(sheet, key, kind)]
        yield title, _figures(formatter, sheet, list(dict.fromkeys(taken)))
        left = [key for key in left if key not in taken]
    yield "other" if view.sections else "figures", _figures(formatter, sheet, left)
    yield "attacks", [_weapon(formatter, each) for each in sheet.weapons]
    yield "counters", [counter_text(formatter, each) for each in belongings.counters]
    purse = _figures(formatter, sheet, [key for key in sheet.figures() if key in PURSE])
    items = formatter.show([item_text(formatter, each) for each in belongings.items])
    yield "belongings", list(filter(None, (*purse, items)))
    yield "details", _details(formatter, sheet)
    description = pages.text_lines(sheet.prose.get(DESCRIPTION, ""))
    yield "npc-page" if view.npc and not view.is_on_offer else "page", description
    private = pages.prose_lines(formatter, private_prose(sheet))
    if not view.npc:
        yield "private", private
    yield "description", [*(private if view.npc else ()), *_gm_lines(view, formatter)]


def private_prose(sheet: Sheet) -> dict[str, str]:
    """Return the sheet's prose and notes, without its description."""
    notes = {key: text for key, text in sheet.details.items() if key == NOTES}
    return {key: text for key, text in sheet.prose.items() if key != DESCRIPTION} | notes


def _gm_lines(view: SheetView, formatter: Formatter) -> list[Markup]:
    kept = view.gm_prose
    return [*pages.prose_lines(formatter, kept.prose), *pages.text_lines(kept.text)] if kept else []


def _worth_showing(sheet: Sheet) -> list[str]:
    return [key for key in sheet.figures() if key not in sheet.tallies or sheet.value(key)]


def _figures(formatter: Formatter, sheet: Sheet, keys: Sequence[str]) -> list[Markup]:
    """Format figures, with a line for each pool below its maximum and one line for the rest."""
    spent = [key for key in keys if _is_spent(sheet.need(key))]
    rest = figure_list(formatter, sheet, (key for key in keys if key not in spent))
    return list(filter(None, (*(_pool(formatter, sheet, key) for key in spent), rest)))


def _is_kind_of(sheet: Sheet, key: str, kind: str) -> bool:
    """Return whether the key is that figure or a speciality of it, like `Languages (Latin)`."""
    if key == kind:
        return True
    name = sheet.stats[key].name if key in sheet.stats else None
    ability, bracket, _ = (name or "").partition("(")
    return bool(bracket and (key.startswith(f"{kind}-") or key_for(ability, [kind])))


def _is_spent(stat: Stat) -> bool:
    return bool(stat.max and stat.value < stat.max)


def _details(formatter: Formatter, sheet: Sheet) -> list[Markup]:
    def line(key: str, text: str) -> Markup:
        if key in sheet.stats and sheet.stats[key].name:  # `Agility: 7` would pass for its value
            return formatter.join(" ", _figure_of(formatter, sheet, key), f"({text})")
        return formatter.join(": ", sheet.label(key), text)

    return [line(key, text) for key, text in sheet.details.items() if key != NOTES]


def _figure_of(formatter: Formatter, sheet: Sheet, key: str) -> Markup:
    stat = sheet.need(key)
    value = (
        signed(stat.value) if sheet.is_signed(key) and key not in PURSE else figure(formatter, stat)
    )
    return formatter.join(" ", sheet.label(key), formatter.bold(Markup(value)))


def _pool(formatter: Formatter, sheet: Sheet, key: str) -> Markup:
    """Format a pool with its bar, which comes first so that the bars of several pools line up."""
    stat = sheet.need(key)
    share = Fraction(stat.value, stat.max or 1)
    return formatter.join(
        " ", bar(share), sheet.label(key), formatter.bold(figure(formatter, stat, always_max=True))
    )


def _weapon(formatter: Formatter, weapon: Weapon) -> Markup:
    ability = weapon.ability and Markup(f"({formatter.show(Term(f'stat-{weapon.ability}'))})")
    return formatter.join(" ", f"{weapon.name} {weapon.notation}", ability)
