"""The handlers of the buttons, menus and form of the card between cases."""

from bot.chat.interactions import controls, forms, replies
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction, handles
from bot.modes.gumshoe import between_cases, buttons
from bot.modes.gumshoe.between_cases import SOURCES
from bot.modes.gumshoe.render.case_card import write_improvements, write_session


@handles(buttons.OPEN_CARD)
async def _open_card(interaction: Interaction, _case: int) -> None:
    await act(interaction, between_cases.open_card, 0)


@handles(buttons.DENY)
async def _deny(interaction: Interaction) -> None:
    await act(interaction, between_cases.deny)


@handles(buttons.GIVE_POINTS)
async def _give_points(interaction: Interaction, case: int) -> None:
    await act(interaction, between_cases.give_points, case, int(controls.chosen(interaction)))


@handles(buttons.SHOW_IMPROVEMENTS)
async def _show_improvements(interaction: Interaction, character: int) -> None:
    view = await replies.read(interaction, lambda t: between_cases.improvements(t, character))
    await replies.show(interaction, view, write_improvements)


@handles(buttons.IMPROVE)
async def _improve(interaction: Interaction, character: int, _menu: int) -> None:
    ability = controls.chosen(interaction)
    await controls.act_and_redraw(
        interaction, lambda t: between_cases.improve(t, character, ability), write_improvements
    )


@handles(buttons.ASK_SOURCES)
async def _ask_sources(interaction: Interaction, character: int) -> None:
    now = await replies.read(interaction, lambda table: between_cases.sources_of(table, character))
    field = forms.field(SOURCES, now or None, long=True)
    await forms.open_from_control(interaction, buttons.SOURCES_FORM, (character,), field)


@handles(buttons.SOURCES_FORM)
async def _sources_form(interaction: Interaction, character: int) -> None:
    typed = forms.submitted(interaction)[SOURCES]
    async with forms.returning_text_on_error(interaction, SOURCES):
        await act(interaction, between_cases.change_sources, character, typed)


@handles(buttons.PICK_PATIENT)
async def _pick_patient(interaction: Interaction, analyst: int) -> None:
    patient = int(controls.chosen(interaction))
    view = await replies.read(interaction, lambda t: between_cases.session(t, analyst, patient))
    await replies.show(interaction, view, write_session)


@handles(buttons.TREAT)
async def _treat(interaction: Interaction, analyst: int, patient: int, spend: int) -> None:
    await act(interaction, between_cases.treat, analyst, patient, spend)
