"""What this mode's buttons live on."""

from bot.modes.usage_die import actions
from bot.modes.usage_die.common import sheet_of
from bot.modes.usage_die.devices import Device
from bot.modes.usage_die.implants import EssenceOwed
from bot.modes.usage_die.recovery import Plea
from bot.table import roster
from bot.table.lifelines import Lifeline, Things, declare
from bot.table.state import Timeline
from bot.table.table import Table


def _moments_to_come(table: Table, timeline: Timeline) -> Things:
    """At which a device unlocks, or a hacker's rig works again."""
    locks = (each.locked_until for each in table.documents.at_hand(Device))
    rigs = (sheet_of(each).rig_out_until for each in roster.whole_party(table))
    return (each for each in (*locks, *rigs) if each > timeline.seconds)


LIFELINES = declare(
    Lifeline("plea", (actions.GRANT_RECOVERY, actions.DECLINE_RECOVERY), Plea),
    Lifeline("essence", (actions.ROLL_ESSENCE,), EssenceOwed),
    Lifeline("lock", (actions.WAIT_OUT_LOCK,), Timeline, _moments_to_come),
)
