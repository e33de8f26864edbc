"""Renders what the bot understood of a sheet, a file of NPCs or an ambiguous number."""

from collections.abc import Sequence

from bot.core.text import one_line, shorten
from bot.features.characters import buttons, misspellings
from bot.features.characters.bestiaries import BlockLeftOut, BlockRead, NpcsImported
from bot.features.characters.creating import BudgetExceeded, SheetRead
from bot.features.characters.editing import MeaningsOffered, NumberOperation
from bot.features.characters.npcs import DescriptionSaved
from bot.features.characters.render import conditions, figure, pages
from bot.features.characters.render.sheets import figure_list, private_prose, write_contents
from bot.features.characters.updating import FiguresKept
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup
from bot.rules.sheet import DESCRIPTION

_MOST_UNREAD = 20
_UNREAD_LENGTH = 80
_MOST_MINOR = 8
_MINOR_LENGTH = 30
_MOST_QUOTED_PER_BLOCK = 4


@describe.register
def _read(event: SheetRead, draft: Draft) -> None:
    formatter, sheet = draft.formatter, event.sheet
    draft.say("sheet-read", who=sheet.name)
    if event.lacking:
        draft.say("sheet-lacks", figures=event.lacking)
    if event.unknown:
        names = [formatter.plain(each) for each in event.unknown]
        draft.say("sheet-unknown", texts=_quoted(formatter, names, _MOST_UNREAD, _UNREAD_LENGTH))
        draft.button(formatter.say("button-teach"), buttons.TEACH, event.character)
    write_contents(sheet, draft)
    for line in event.own_powers[:_MOST_MINOR]:
        draft.say("sheet-own-power", line=line)
    if sheet.conditions():
        draft.add(formatter.show(conditions(sheet.conditions())))
    _write_prose_kept(event, draft)
    if own := [stat.name for stat in sheet.stats.values() if stat.name]:
        draft.say("sheet-own-figures", names=own)
    if event.worked_out:
        draft.say("sheet-worked-out", figures=event.worked_out)
    for key, nearest in event.lookalikes:
        draft.say("sheet-lookalike", typed=sheet.label(key), nearest=nearest)
        is_alone = len(event.lookalikes) == 1
        label = formatter.say("button-correct" if is_alone else "button-correct-to", name=nearest)
        draft.button(
            label,
            buttons.CORRECT_FIGURE,
            event.character,
            misspellings.figure_id(key),
            primary=True,
        )
    if event.unread:
        texts = _quoted(formatter, event.unread, _MOST_UNREAD, _UNREAD_LENGTH)
        draft.say("sheet-unread", texts=texts)
    if event.minor:
        texts = _quoted(formatter, event.minor, _MOST_MINOR, _MINOR_LENGTH)
        draft.add(Markup(f"-# {formatter.say('sheet-minor', texts=texts)}"))


def _write_prose_kept(event: SheetRead, draft: Draft) -> None:
    """Write who may read the sheet's prose. A description is shown whole, to be checked."""
    description = event.sheet.prose.get(DESCRIPTION)
    if description and event.is_npc:
        draft.say("npc-description-read", text=pages.opening(description))
    elif description:
        draft.say("description-read")
        for line in pages.text_lines(description):
            draft.add(Markup(f"> {line}"))
    if labels := list(map(pages.prose_label, private_prose(event.sheet))):
        draft.say("npc-prose-read" if event.is_npc else "prose-read", labels=labels)


@describe.register
def _over_budget(event: BudgetExceeded, draft: Draft) -> None:
    say = draft.formatter.say
    points = [say("overspend", what=e.what, spent=e.spent, budget=e.budget) for e in event.points]
    draft.say("over-budget", who=event.who, points=draft.formatter.join("; ", *points))


@describe.register
def _kept(event: FiguresKept, draft: Draft) -> None:
    draft.say("sheet-kept", figures=event.figures)


@describe.register
def _meanings_offered(event: MeaningsOffered, draft: Draft) -> None:
    formatter = draft.formatter
    now = figure(formatter, event.now, always_max=True)
    key = "reading-asked" if event.asks else "reading-offered"
    draft.say(key, who=event.who, stat=event.stat, now=now)
    if any(each.sense is NumberOperation.MAXIMUM for each in event.options):
        draft.say("reading-keeps-maximum", maximum=event.now.max or 0)
    for each in event.options:
        result = figure(formatter, each.result, always_max=True)
        label = formatter.say(f"button-reading-{each.sense}", amount=each.amount, result=result)
        draft.button(label, buttons.SET_FIGURE, event.character, event.seal, *each.numbers)


def _quoted(formatter: Formatter, texts: Sequence[str], most: int, length: int) -> Markup:
    shown = (formatter.say("quoted", text=shorten(each, length)) for each in texts[:most])
    more = len(texts) > most and formatter.say("and-more", count=len(texts) - most)
    return formatter.join(" ", list(shown), more)


@describe.register
def _described(event: DescriptionSaved, draft: Draft) -> None:
    key = "description-kept" if event.has_figures else "description-alone"
    draft.say(key, text=shorten(one_line(event.text), _UNREAD_LENGTH))


@describe.register
def _npcs_imported(event: NpcsImported, draft: Draft) -> None:
    draft.say("npcs-imported", count=len(event.names), names=event.names)


@describe.register
def _block_left_out(event: BlockLeftOut, draft: Draft) -> None:
    why = draft.formatter.say(event.why.key, **event.why.details)
    draft.say("block-left-out", text=event.text, why=why)


@describe.register
def _block_read(event: BlockRead, draft: Draft) -> None:
    formatter, sheet = draft.formatter, event.sheet
    main = figure_list(formatter, sheet, (key for key in event.main if key in sheet.figures()))
    attacks = list(dict.fromkeys(each.name for each in sheet.weapons))
    draft.heading(sheet.name, main, attacks, not sheet.stats and formatter.say("no-figures"))
    unknown = [formatter.plain(each) for each in event.unknown]
    if unknown:
        draft.button(formatter.say("button-teach"), buttons.TEACH, 0)
    kinds = (
        ("sheet-unknown", unknown),
        ("block-unread", event.unread),
        ("block-minor", event.minor),
    )
    for key, texts in kinds:
        if texts:
            quoted = _quoted(formatter, texts, _MOST_QUOTED_PER_BLOCK, _MINOR_LENGTH)
            draft.add(Markup(f"-# {formatter.say(key, texts=quoted)}"))
