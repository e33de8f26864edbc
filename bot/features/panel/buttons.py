"""Defines the actions of the panel's controls, and how long an Act button stays on its post.

In a fight the button stays until the fight ends, since it can queue a turn. In a wait for posts it
stays while the same side is awaited.
"""

from bot.features.casefile.buttons import DOSSIER_PAGE
from bot.features.characters.buttons import REVIEW
from bot.features.fights.buttons import FIGHT
from bot.features.panel.offers import View
from bot.features.waiting import waits
from bot.features.waiting.buttons import ACT
from bot.features.waiting.state import Wait
from bot.table.button_lifetimes import ButtonLifetime, LifetimeKeys, declare
from bot.table.custom_ids import Action
from bot.table.table import Table

HOME = Action("panel-home")
SWITCH = Action("panel-switch")
OPEN = Action("panel-open")
PICK = Action("panel-pick")
CHOOSE = Action("panel-choose")
GO = Action("panel-go")
MORE = Action("panel-more")
GO_WITH_THREAD = Action("panel-go-with-thread")
WRITE = Action("panel-write")
OF_VIEW = {View.PREPARATION: DOSSIER_PAGE, View.APPLICANTS_SHEET: REVIEW}


def _side_awaited(table: Table, wait: Wait | None) -> LifetimeKeys:
    return (f"{wait.id}:{'players' if wait.owing else 'gm'}",) if wait else ()


LIFETIMES = declare(
    FIGHT.for_actions(ACT),
    ButtonLifetime(
        "wait-side",
        (ACT,),
        Wait,
        _side_awaited,
        tied_to=lambda table: _side_awaited(table, waits.here(table)),
    ),
)
