"""The actions of the usage-die buttons, and how long each stays on its post."""

from bot.modes.usage_die.common import sheet_of
from bot.modes.usage_die.devices import Device
from bot.modes.usage_die.recovery import RecoveryRequest
from bot.modes.usage_die.resources import EssenceOwed
from bot.table import roster
from bot.table.button_lifetimes import ButtonLifetime, LifetimeKeys, declare
from bot.table.custom_ids import Action
from bot.table.state import Timeline
from bot.table.table import Table

WAIT_OUT_LOCK = Action("wait-out-lock")
GRANT_RECOVERY = Action("grant-recovery")
DECLINE_RECOVERY = Action("decline-recovery")
ROLL_ESSENCE = Action("roll-essence")
SHOW_DEVICE = Action("show-device")


def _unlock_times(table: Table, timeline: Timeline) -> LifetimeKeys:
    """Return the future game times at which a device unlocks, or a hacker's rig works again."""
    locks = (each.locked_until for each in table.documents.at_hand(Device))
    rigs = (sheet_of(each).rig_out_until for each in roster.whole_party(table))
    return (each for each in (*locks, *rigs) if each > timeline.seconds)


LIFETIMES = declare(
    ButtonLifetime("plea", (GRANT_RECOVERY, DECLINE_RECOVERY), RecoveryRequest),
    ButtonLifetime("essence", (ROLL_ESSENCE,), EssenceOwed),
    ButtonLifetime("lock", (WAIT_OUT_LOCK,), Timeline, _unlock_times),
)
