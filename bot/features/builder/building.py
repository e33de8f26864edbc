"""These use cases take a player through the steps of a draft, and then into the game.

None of them emits an event before the last, so a draft leaves nothing in the record.
"""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from bot.core.refusal import Refusal
from bot.core.text import clean_text, one_line
from bot.core.value import Value
from bot.core.wording import Gender, Term
from bot.features.builder.drafts import GENDER, SheetDraft
from bot.features.builder.parts import Builder, Button, Form, Screen, Step, phrase
from bot.features.characters import creating, joining
from bot.features.characters.parts import Sheets
from bot.features.characters.sheet_views import SheetView
from bot.locales import catalogue
from bot.rules.sheet import DESCRIPTION
from bot.sheets.reader import Reading
from bot.sheets.scanning import LabelledValue
from bot.table.state import Character
from bot.table.table import Table

MOST_DRAFTS = 100
NAME = "name"
NAME_FORM = Form("build-name-form", (NAME, DESCRIPTION))


class Page(Value):
    """One step's screen, with its place among the steps and the buttons that leave it."""

    draft: SheetDraft
    step: str
    number: int
    steps: int
    screen: Screen
    finished: SheetView | None  # on the last step


def code_of(key: str) -> int:
    """Return the number that stands for a control in its id."""
    return zlib.crc32(key.encode())


def resume(table: Table) -> Page | None:
    """Return the page at which the caller left their draft, or None if they have none."""
    draft = _draft(table)
    return _page(table, draft) if draft else None


def current(table: Table) -> Page:
    """Return the page of the caller's draft, or refuse if they have none."""
    if (page := resume(table)) is None:
        raise Refusal("no-draft")
    return page


def begin(table: Table, typed: Mapping[str, str]) -> Page:
    """Start the caller's draft from the form that names it, or rename the one that they have."""
    if not table.mode.find(Builder):
        raise Refusal("stale-button")
    draft = _draft(table)
    if draft is None and len(table.documents.all(SheetDraft)) >= MOST_DRAFTS:
        raise Refusal("too-many-drafts", limit=MOST_DRAFTS)
    draft = draft or SheetDraft(table.caller.user_id or 0, table.mode.family, "")
    return _save(table, _with_typed(table, draft, NAME_FORM, typed))


def write(table: Table, code: int, typed: Mapping[str, str]) -> Page:
    """Keep what was typed in a step's form, even if the draft has since moved to another step."""
    draft = current(table).draft
    forms = (step.screen(table, draft).form for step in _steps(table, draft))
    form = next((each for each in forms if each and code_of(each.key) == code), None)
    if form is None:
        raise Refusal("stale-button")
    return _save(table, _with_typed(table, draft, form, typed))


def press(table: Table, code: int) -> Page:
    """Apply a button. One that the current screen lacks only brings that screen up."""
    page = current(table)
    button = next((each for each in page.screen.buttons if code_of(each.key) == code), None)
    return _save(table, button.press(), button.advances) if button else page


def choose(table: Table, code: int, values: Sequence[str]) -> Page:
    """Apply a choice from a menu. One that the current screen lacks only brings that screen up."""
    page = current(table)
    for menu in (each for each in page.screen.menus if code_of(each.key) == code):
        chosen = [each.key for each in menu.options if each.key in values]
        if chosen or menu.ticked is not None:
            return _save(table, menu.choose(chosen), menu.advances)
    return page


def join(table: Table) -> Page | None:
    """Join with the finished draft, or return the page of a step that is not done.

    A step can come undone while a draft waits, as when the GM lowers a budget.
    """
    draft = replace(current(table).draft, focus="")
    for step in _steps(table, draft):
        if not step.screen(table, draft).is_done:
            return _save(table, replace(draft, step=step.key))
    creating.check_new(table, draft.name, npc=False)
    joining.join(table, _reading(table, draft), joining.ImportedPreferences())
    return None


def discard_used_draft(table: Table, character: Character) -> None:
    """Remove the draft of a character who has joined.

    Until then it is kept, so that a player whom the GM turns down need not start again.
    """
    draft = table.documents.get(SheetDraft, character.owner or 0)
    if draft and draft.name == character.sheet.name:
        table.documents.remove(draft)


def _draft(table: Table) -> SheetDraft | None:
    draft = table.documents.get(SheetDraft, table.caller.user_id or 0)
    return draft if draft and draft.family == table.mode.family else None


def _steps(table: Table, draft: SheetDraft) -> list[Step]:
    return [_WHO, *table.mode.part(Builder).steps(table, draft), _REVIEW]


def _place(steps: Sequence[Step], draft: SheetDraft) -> int:
    return next((place for place, step in enumerate(steps) if step.key == draft.step), 0)


def _save(table: Table, draft: SheetDraft, advances: bool = False) -> Page:
    if advances:
        steps = _steps(table, draft)
        draft = replace(draft, step=steps[_place(steps, draft) + 1].key)
    return _page(table, table.documents.put(draft))


def _page(table: Table, draft: SheetDraft) -> Page:
    steps = _steps(table, draft)
    place = _place(steps, draft)
    step = steps[place]
    screen = step.screen(table, draft)
    buttons = list(screen.buttons)
    if screen.is_done and step not in (_WHO, _REVIEW):
        is_main = not any(each.is_primary for each in screen.buttons)
        buttons.insert(
            0, Button(f"after {step.key}", Term("build-next"), lambda: draft, is_main, True)
        )
    if place:
        earlier = replace(draft, focus="", step=step.key if draft.focus else steps[place - 1].key)
        buttons.append(Button(f"back to {earlier.step}", Term("build-back"), lambda: earlier))
    screen = replace(screen, buttons=buttons)
    finished = _finished(table, draft) if step is _REVIEW else None
    return Page(draft, step.key, place + 1, len(steps), screen, finished)


def _with_typed(
    table: Table, draft: SheetDraft, form: Form, typed: Mapping[str, str]
) -> SheetDraft:
    if NAME in form.fields:
        draft = replace(draft, name=creating.check_new(table, typed.get(NAME, ""), npc=False))
    texts = {**draft.texts, **{key: typed.get(key, "") for key in form.fields if key != NAME}}
    return replace(draft, texts={key: clean_text(t) for key, t in texts.items() if one_line(t)})


def _reading(table: Table, draft: SheetDraft) -> Reading:
    values = list(table.mode.part(Builder).values(table, draft))
    if draft.gender:
        word = catalogue.line(table.settings.language, f"word-{draft.gender}")
        values.append(LabelledValue(GENDER, GENDER, word))
    if DESCRIPTION in draft.texts:
        values.append(LabelledValue(DESCRIPTION, DESCRIPTION, draft.texts[DESCRIPTION]))
    sheet, rejected = table.mode.reader.fill(draft.name, values)
    return Reading(sheet, tuple(rejected))


def _finished(table: Table, draft: SheetDraft) -> SheetView:
    rules = table.mode.part(Sheets)
    return SheetView(_reading(table, draft).sheet, (), None, rules.headline, rules.sections)


def _who(table: Table, draft: SheetDraft) -> Screen:
    buttons = [
        Button(
            f"gender {each}",
            Term("build-gender", each),
            partial(draft.with_picks, GENDER, [each.value] if each else []),
            is_primary=GENDER in draft.picks and each is draft.gender,
            advances=True,
        )
        for each in (*Gender, None)
    ]
    return Screen([phrase("build-gender-asked", name=draft.name)], buttons, form=NAME_FORM)


def _review(table: Table, draft: SheetDraft) -> Screen:
    steps = table.mode.part(Builder).steps(table, draft)
    warned = ((step.key, step.screen(table, draft).warning) for step in steps)
    lines = [phrase("build-warned", step=Term(f"build-{key}"), warning=w) for key, w in warned if w]
    return Screen(lines, form=NAME_FORM)


_WHO, _REVIEW = Step("who", _who), Step("review", _review)
