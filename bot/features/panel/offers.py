"""Defines offers, each a thing that a character or the GM could do and the use case that does it.

An offer need not know when the rules allow it. The panel tries it without saving, and shows only
what would not be refused.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Concatenate, ParamSpec

from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.core.wording import Wording
from bot.features.fights import queueing, turn_actions
from bot.features.fights.queueing import Plan
from bot.features.panel.actors import Actor, Timing
from bot.features.panel.form import Form, Words, code_of
from bot.features.scenes.opening import SceneRequest
from bot.table import deputies
from bot.table.dry_run import trial_table
from bot.table.hooks import Hook
from bot.table.scenes import Scene
from bot.table.state import Character
from bot.table.table import Table

P = ParamSpec("P")


class Preview(Value):
    """Describes what an action will do, for when no menu shows it."""

    who: str | None
    what: tuple[Words, ...]
    targets: tuple[str, ...]


class View(Enum):
    """Names the pages of other features that the panel has a button for."""

    PREPARATION = auto()
    APPLICANTS_SHEET = auto()


class PanelAction(Value):
    """Holds an action whose choices are all made, ready to be played or queued."""

    play: Callable[[Table, bool], None]  # the flag asks it to end the turn
    takes_turn: bool = False  # in a fight it waits for the turn, and can end it
    queue: Callable[[Table], None] | None = None
    previews: tuple[Preview, ...] = ()
    or_any_foe: bool = False  # if queued, it attacks the next foe once its target has fallen
    # Each of these needs Discord, which a use case cannot reach.
    opens: SceneRequest | None = None  # in a new thread; with no name, a form asks for one
    closes: Scene | None = None  # its thread is archived afterwards
    shows: tuple[View, tuple[int, ...]] | None = None  # with the numbers of the view's button


class Offer(Value):
    """Describes one button of the panel, and how to build its action from a form."""

    key: str  # its label is the line `panel-offer-<key>`
    compose: Callable[[Form], PanelAction]  # if it asks the form nothing, one tap does it
    place: int = 50  # the lower come first
    about: Wording | None = None  # follows its label
    id: int = 0  # distinguishes offers that share a key
    for_deputies: bool = False  # set only if it reveals nothing on the sheet
    is_urgent: bool = False  # it is what the table is waiting for
    sifts: bool = True  # its first menu leaves out the options that would be refused
    title: Words = ()  # in place of its label
    is_rare: bool = False  # it is listed in the dropdown of more offers, and has no button

    @property
    def code(self) -> int:
        return code_of(self.key, self.id)


OFFERS = Hook[[Actor], Iterable[Offer]]()
UNKNOWN_POWERS = Hook[[Actor], Iterable[Wording]]()  # what the GM must play by hand for them


def any_time(
    use_case: Callable[Concatenate[Table, P], None], /, *args: P.args, **kwargs: P.kwargs
) -> PanelAction:
    """Return an action that may be taken at any time, or whose use case handles the turn itself."""
    return PanelAction(lambda table, _: use_case(table, *args, **kwargs))


def showing(view: View, *numbers: int) -> PanelAction:
    """Return an action that changes nothing, and shows another feature's page."""
    return PanelAction(lambda *_: None, shows=(view, numbers))


def in_turn(
    actor: Actor,
    use_case: Callable[Concatenate[Table, P], None],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> PanelAction:
    """Return an action that runs the use case in the actor's turn, and cannot be queued."""

    def play(table: Table, done: bool) -> None:
        turn_actions.in_a_turn(use_case, done, actor.name)(table, *args, **kwargs)

    return PanelAction(play, takes_turn=True)


def planned(
    actor: Actor, plan: Plan, targets: Sequence[Character], or_any_foe: bool = False
) -> PanelAction:
    """Return an action that plays the plan in the actor's turn, or queues it before then."""

    def play(table: Table, done: bool) -> None:
        plan.play(table, actor.character, targets)
        turn_actions.end_or_continue_turn(table, [actor.character], done)
        deputies.announce_acting(table, [actor.character])

    def queue(table: Table) -> None:
        queueing.queue(table, plan, [(actor.character, targets)], or_any_foe)

    return PanelAction(play, True, None if actor.by_deputy else queue, or_any_foe=or_any_foe)


def without_menus(action: PanelAction) -> Callable[[Form], PanelAction]:
    """Return a `compose` function that asks nothing, so that one tap takes the action."""
    return lambda _: action


def runner_for(action: PanelAction, timing: Timing, done: bool) -> Callable[[Table], None] | None:
    """Return the function that plays or queues the action, whichever the timing calls for.

    Return None if the action has to wait for the turn and cannot be queued.
    """
    if action.takes_turn and timing is Timing.WAITING:
        return action.queue
    return lambda table: action.play(table, done)


def refusal_of(
    table: Table, actors: Sequence[Actor], action: Callable[[Table], None]
) -> Refusal | None:
    """Try the action without saving it, and return its refusal, if any.

    It is tried with the sheets as the caller sees them, so that a missing button gives nothing
    away.
    """
    try:
        with trial_table(table) as trial:
            for each in actors:
                if each.sheet != each.character.sheet:
                    trial.documents.put(replace(each.character, sheet=each.sheet))
            action(trial)
    except Refusal as refusal:
        return refusal
    return None


def would_work(table: Table, actor: Actor, action: PanelAction) -> bool:
    """Return whether the action could be played or queued now without a refusal."""
    run = runner_for(action, actor.timing, done=False)
    return run is not None and refusal_of(table, [actor], run) is None
