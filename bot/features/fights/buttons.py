"""Defines the fight buttons' actions, and how long each kind of button stays on its post."""

from collections.abc import Callable

from bot.features.waiting.buttons import END_TURN
from bot.rules.turns.order import Early
from bot.table.button_lifetimes import ButtonLifetime, LifetimeKeys, declare
from bot.table.custom_ids import Action
from bot.table.state import Fight

ACT_NOW = Action("act-now")
SHOW_FIGHT = Action("show-fight")
END_FIGHT = Action("end-fight")
PLAY_ON = Action("play-on")
SHOW_MAP = Action("show-map")
WHOLE_MAP = Action("whole-map")  # the battle map, whose feature answers it
UNQUEUE = Action("unqueue")
SHOW_UNSEEN = Action("show-unseen")
START_FRESH = Action("start-fresh")


def _lifetime(
    name: str, action: Action, held_open: Callable[[Fight], LifetimeKeys]
) -> ButtonLifetime[Fight]:
    """Return a lifetime that ties a button to what `held_open` finds in its channel's fight."""

    def of(fight: Fight | None) -> LifetimeKeys:
        return [f"{fight.id}:{each}" for each in held_open(fight)] if fight else ()

    return ButtonLifetime(
        name, (action,), Fight, lambda _, fight: of(fight), lambda table, *_: of(table.fight)
    )


def _open_turns(fight: Fight) -> LifetimeKeys:
    order = fight.order
    early = (f"early-{seat.id}" for seat in order.present if seat.early is Early.OPEN)
    return (*(turn.serial for turn in order.block if not turn.done), *early)


def _delayed_turns(fight: Fight) -> LifetimeKeys:
    return (seat.id for seat in fight.order.present if seat.delaying)


FIGHT = _lifetime("fight", END_FIGHT, lambda fight: ("on",))
TURN = _lifetime("turn", END_TURN, _open_turns)
LIFETIMES = declare(
    FIGHT,
    TURN,
    _lifetime("delay", ACT_NOW, _delayed_turns),
    _lifetime("ending", PLAY_ON, lambda fight: ("asked",) if fight.waits_for_gm else ()),
)
