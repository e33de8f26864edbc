"""What this feature's buttons live on."""

from collections.abc import Callable

from bot.features.fights import actions
from bot.features.waiting.actions import END_TURN
from bot.rules.turns.order import Early
from bot.table.addresses import Action
from bot.table.lifelines import Lifeline, Things, declare
from bot.table.state import Fight


def _lifeline(name: str, action: Action, held_open: Callable[[Fight], Things]) -> Lifeline[Fight]:
    """Tied to all that the fight in the button's channel holds open."""

    def of(fight: Fight | None) -> Things:
        return [f"{fight.id}:{each}" for each in held_open(fight)] if fight else ()

    return Lifeline(
        name, (action,), Fight, lambda _, fight: of(fight), lambda table, *_: of(table.fight)
    )


def _open_turns(fight: Fight) -> Things:
    order = fight.order
    early = (f"early-{seat.id}" for seat in order.present if seat.early is Early.OPEN)
    return (*(turn.serial for turn in order.block if not turn.done), *early)


def _held_turns(fight: Fight) -> Things:
    return (seat.id for seat in fight.order.present if seat.delaying)


FIGHT = _lifeline("fight", actions.END_FIGHT, lambda fight: ("on",))
TURN = _lifeline("turn", END_TURN, _open_turns)
LIFELINES = declare(
    FIGHT,
    TURN,
    _lifeline("delay", actions.ACT_NOW, _held_turns),
    _lifeline("ending", actions.PLAY_ON, lambda fight: ("asked",) if fight.waits_for_gm else ()),
)
