"""What this feature's buttons live on."""

from collections.abc import Callable

from bot.features.waiting.buttons import END_TURN
from bot.rules.turns.order import Early
from bot.table.button_lifetimes import ButtonLifetime, Things, declare
from bot.table.custom_ids import Action
from bot.table.state import Fight

ACT_NOW = Action("act-now")
SHOW_FIGHT = Action("show-fight")
END_FIGHT = Action("end-fight")
PLAY_ON = Action("play-on")
SHOW_MAP = Action("show-map")
UNQUEUE = Action("unqueue")


SHOW_UNSEEN = Action("show-unseen")


START_FRESH = Action("start-fresh")


def _lifeline(
    name: str, action: Action, held_open: Callable[[Fight], Things]
) -> ButtonLifetime[Fight]:
    """Tied to all that the fight in the button's channel holds open."""

    def of(fight: Fight | None) -> Things:
        return [f"{fight.id}:{each}" for each in held_open(fight)] if fight else ()

    return ButtonLifetime(
        name, (action,), Fight, lambda _, fight: of(fight), lambda table, *_: of(table.fight)
    )


def _open_turns(fight: Fight) -> Things:
    order = fight.order
    early = (f"early-{seat.id}" for seat in order.present if seat.early is Early.OPEN)
    return (*(turn.serial for turn in order.block if not turn.done), *early)


def _held_turns(fight: Fight) -> Things:
    return (seat.id for seat in fight.order.present if seat.delaying)


FIGHT = _lifeline("fight", END_FIGHT, lambda fight: ("on",))
TURN = _lifeline("turn", END_TURN, _open_turns)
LIFETIMES = declare(
    FIGHT,
    TURN,
    _lifeline("delay", ACT_NOW, _held_turns),
    _lifeline("ending", PLAY_ON, lambda fight: ("asked",) if fight.waits_for_gm else ()),
)
