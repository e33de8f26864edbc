"""Handles the buttons, menus and forms of the character builder."""

from functools import partial

from bot.chat.interactions import forms, replies
from bot.chat.interactions.controls import act_and_redraw
from bot.chat.interactions.services import Interaction, handles
from bot.core import limits
from bot.core.wording import Term
from bot.features.builder import building, buttons
from bot.features.builder.building import NAME, NAME_FORM
from bot.features.builder.drafts import SheetDraft
from bot.features.builder.parts import Builder, Form
from bot.features.builder.render import write_page
from bot.features.characters.buttons import SHEET_FORM
from bot.rules.sheet import DESCRIPTION
from bot.table.custom_ids import Action
from bot.table.table import Table


@handles(buttons.BUILD)
async def _build(interaction: Interaction) -> None:
    def find(table: Table) -> tuple[building.Page | None, Term | None]:
        example = table.mode.term("complete-sheet", table.mode.term("example-sheet").key)
        return building.resume(table), None if table.mode.find(Builder) else example

    page, example = await replies.read(interaction, find)
    if example:
        text = replies.formatter_of(interaction).plain(example)
        fields = forms.field(NAME), forms.field("sheet", text, long=True)
        await forms.open_from_control(interaction, SHEET_FORM, (0,), *fields, words="example-form")
    elif page:
        await replies.show(interaction, page, write_page)
    else:
        await _open(interaction, NAME_FORM, None, buttons.BEGIN_FORM)


@handles(buttons.BEGIN_FORM)
async def _begin(interaction: Interaction) -> None:
    use_case = partial(building.begin, typed=forms.submitted(interaction))
    async with forms.returning_text_on_error(interaction, DESCRIPTION):
        await act_and_redraw(interaction, use_case, write_page)


@handles(buttons.PRESS)
async def _press(interaction: Interaction, code: int) -> None:
    await act_and_redraw(interaction, partial(building.press, code=code), write_page)


@handles(buttons.CHOOSE)
async def _choose(interaction: Interaction, code: int) -> None:
    values = replies.data_of(interaction).get("values", ())
    await act_and_redraw(interaction, lambda t: building.choose(t, code, values), write_page)


@handles(buttons.ASK_TEXT)
async def _ask_text(interaction: Interaction) -> None:
    page = await replies.read(interaction, building.current)
    if form := page.screen.form:
        await _open(interaction, form, page.draft, buttons.TEXT_FORM, building.code_of(form.key))
    else:
        await replies.show(interaction, page, write_page)


@handles(buttons.TEXT_FORM)
async def _write(interaction: Interaction, code: int) -> None:
    typed = forms.submitted(interaction)
    async with forms.returning_text_on_error(interaction, "text", "\n".join(typed.values())):
        await act_and_redraw(interaction, lambda t: building.write(t, code, typed), write_page)


@handles(buttons.JOIN)
async def _join(interaction: Interaction) -> None:
    await act_and_redraw(interaction, building.join, write_page)


async def _open(
    interaction: Interaction, form: Form, draft: SheetDraft | None, action: Action, *numbers: int
) -> None:
    """Open a form of the builder, filled in with what the draft holds."""
    say = replies.formatter_of(interaction).say
    typed = {**draft.texts, NAME: draft.name} if draft else {}
    fields = [
        forms.field(key, typed.get(key), key != NAME, key == NAME, say(f"{form.key}.{key}-example"))
        for key in form.fields
    ]
    for each in fields:
        each.max_length = limits.NAME_LENGTH if each.custom_id == NAME else limits.TEXT_LENGTH
    await forms.open_from_control(interaction, action, numbers, *fields, words=form.key)
