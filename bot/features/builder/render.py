"""Renders the pages of the character builder, and the button that opens it."""

from bot.core.text import shorten
from bot.core.wording import Term, Wording
from bot.features.builder import buttons
from bot.features.builder.building import Page, code_of
from bot.features.builder.parts import Menu, Phrase
from bot.features.characters.render.sheets import write_sheet
from bot.markdown.splitting import width
from bot.render.draft import MESSAGE_LENGTH, Draft
from bot.render.formatter import Formatter, Markup


def offer_to_build(draft: Draft) -> None:
    draft.button(draft.formatter.say("button-no-sheet"), buttons.BUILD)


def write_page(page: Page | None, draft: Draft) -> None:
    """Write a page of the builder, or its last words if the character has been sent."""
    if page is None:
        draft.say("build-sent")
        return
    formatter, screen, title = draft.formatter, page.screen, f"build-{page.step}"
    draft.say("build-heading", who=page.draft.name, title=Term(title), n=page.number, of=page.steps)
    if not page.draft.focus:
        draft.say(f"{title}.about")
    if page.finished:
        write_sheet(page.finished, draft)
        draft.button(formatter.say("build-join"), buttons.JOIN, primary=True)
    for line in screen.lines:
        draft.add(_said(formatter, line))
    for each in screen.buttons:
        label = _label(formatter, each.label)
        draft.button(label, buttons.PRESS, code_of(each.key), primary=each.is_primary)
    if screen.form:
        draft.button(formatter.say(f"{screen.form.key}.button"), buttons.ASK_TEXT)
    for menu in screen.menus:
        _write_menu(menu, draft)
    _shorten_to_one_message(draft)


def _write_menu(menu: Menu, draft: Draft) -> None:
    formatter = draft.formatter
    draft.menu(
        _label(formatter, menu.title),
        ((each.key, _label(formatter, each.label)) for each in menu.options),
        buttons.CHOOSE,
        code_of(menu.key),
        notes={each.key: _label(formatter, each.note) for each in menu.options},
        ticked=menu.ticked,
    )


def _shorten_to_one_message(draft: Draft) -> None:
    """Halve the longest lines until the page fits, as it replaces a single message."""
    lines = draft.lines
    while width("\n".join(lines)) > MESSAGE_LENGTH:
        longest = max(lines, key=len)
        lines[lines.index(longest)] = shorten(longest, len(longest) // 2)


def _label(formatter: Formatter, label: Phrase | Wording) -> str:
    return _said(formatter, label) if isinstance(label, Phrase) else formatter.plain(label)


def _said(formatter: Formatter, value: object) -> Markup:
    """Return a phrase, a list of them or any other value as Markdown."""
    if isinstance(value, Phrase):
        details = {
            key: each if isinstance(each, int) else _said(formatter, each)
            for key, each in value.details.items()
        }
        return formatter.say(value.key, **details)
    if isinstance(value, list):
        return formatter.show([_said(formatter, each) for each in value])
    return formatter.show(value)
