"""Makes the offers for what waits on a GM's word: newcomers, open questions and late players."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Concatenate, ParamSpec

from bot.core.wording import Term
from bot.features.characters import joining
from bot.features.panel.form import Form, Option
from bot.features.panel.offers import Offer, PanelAction, View, any_time, showing, without_menus
from bot.features.reminders import reminding
from bot.features.waiting import questions, timers, waits
from bot.features.waiting.awaited import Awaited, all_awaited
from bot.features.waiting.state import Question, Timer
from bot.table import scenes
from bot.table.table import Table

P = ParamSpec("P")


def offers(table: Table) -> Iterator[Offer]:
    yield Offer("newcomer", partial(_newcomer, table), place=2, is_urgent=True, sifts=False)
    yield Offer("late", partial(_late, table), place=3, is_urgent=True, sifts=False)
    for question in table.documents.all(Question):
        if question.channel_id == table.caller.channel_id:
            rest = without_menus(any_time(questions.roll_the_rest, question.id))
            yield Offer("roll-the-rest", rest, about=question.title, id=question.id)
    if wait := waits.here(table):
        passing = without_menus(any_time(waits.pass_turn, wait, None))
        yield Offer("pass", passing, place=95, id=wait.id)


def in_scene_of(
    character_id: int,
    use_case: Callable[Concatenate[Table, P], None],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> PanelAction:
    """Return an action that is posted where the character is, which may be a private scene."""

    def play(table: Table, _: bool) -> None:
        scene = scenes.of_character(table, character_id)
        there = table.in_channel(scene.channel_id if scene else scenes.home_channel(table))
        use_case(there, *args, **kwargs)

    return PanelAction(play)


def _decide(form: Form, actions: dict[str, PanelAction]) -> PanelAction:
    """Add a menu of the actions, each under its catalogue key, and return the one picked."""
    return form.one("decision", (Option(each, key, Term(key)) for key, each in actions.items()))


def _in_channel(channel_id: int, use_case: Callable[..., None], *numbers: int) -> PanelAction:
    return PanelAction(lambda table, _: use_case(table.in_channel(channel_id), *numbers))


def _newcomer(table: Table, form: Form) -> PanelAction:
    pending = joining.pending_applications(table)
    chosen = form.one("character", (Option(each.id, each.id, each.sheet.name) for each in pending))
    home = scenes.home_channel(table)
    return _decide(
        form,
        {
            "button-approve": _in_channel(home, joining.approve, chosen),
            "button-decline": _in_channel(home, joining.decline, chosen),
            "button-review": showing(View.APPLICANTS_SHEET, chosen),
        },
    )


def _late(table: Table, form: Form) -> PanelAction:
    overdue = (each for each in all_awaited(table) if timers.is_overdue(table, each))
    options = (
        Option(each, (each.subject, late), late, (each.title or "",))
        for each in overdue
        if (late := _late_names(table, each))
    )
    awaited = form.one("late", options)
    numbers = awaited.id, table.documents.need(Timer, awaited.subject).id
    return _decide(
        form,
        {
            "button-extend": _in_channel(awaited.channel_id, reminding.extend, *numbers),
            "button-skip": _in_channel(awaited.channel_id, reminding.skip, *numbers),
        },
    )


def _late_names(table: Table, awaited: Awaited) -> str:
    players = (each for each in awaited.debts if each.users != table.settings.gms)
    return ", ".join(each.name for each in players if each.name)
