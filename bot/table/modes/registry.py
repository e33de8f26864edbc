"""Every mode that a campaign can choose."""

from bot.table.modes.base import Mode
from bot.table.modes.gumshoe.mode import PULP, PURIST
from bot.table.modes.pathfinder.mode import PathfinderMode
from bot.table.modes.usage_die.mode import UsageDieMode

MODES: dict[str, Mode] = {
    "purist": PURIST,
    "pulp": PULP,
    "pathfinder": PathfinderMode(),
    "du": UsageDieMode(),
}
