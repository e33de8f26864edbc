"""Lists every feature and mode that the bot has."""

from bot.features.archive.feature import FEATURE as ARCHIVE
from bot.features.belongings.feature import FEATURE as BELONGINGS
from bot.features.builder.feature import FEATURE as BUILDER
from bot.features.campaigns.feature import FEATURE as CAMPAIGNS
from bot.features.casefile.feature import FEATURE as CASEFILE
from bot.features.catchup.feature import FEATURE as CATCHUP
from bot.features.characters.feature import FEATURE as CHARACTERS
from bot.features.fights.feature import FEATURE as FIGHTS
from bot.features.guide.feature import FEATURE as GUIDE
from bot.features.handovers.feature import FEATURE as HANDOVERS
from bot.features.maps.feature import FEATURE as MAPS
from bot.features.orders.feature import FEATURE as ORDERS
from bot.features.panel.feature import FEATURE as PANEL
from bot.features.privacy.feature import FEATURE as PRIVACY
from bot.features.record.feature import FEATURE as RECORD
from bot.features.reminders.feature import FEATURE as REMINDERS
from bot.features.rolls.feature import FEATURE as ROLLS
from bot.features.sanity.feature import FEATURE as SANITY
from bot.features.scenes.feature import FEATURE as SCENES
from bot.features.story.feature import FEATURE as STORY
from bot.features.timeline.feature import FEATURE as TIMELINE
from bot.features.waiting.feature import FEATURE as WAITING
from bot.modes.free.mode import FREE
from bot.modes.gumshoe.mode import PULP, PURIST
from bot.modes.pathfinder.mode import PATHFINDER
from bot.modes.usage_die.mode import USAGE_DIE
from bot.table.packages import Installed

# A feature may import those before it, and its hooks run after theirs.
FEATURES = (
    CHARACTERS,
    WAITING,
    HANDOVERS,
    FIGHTS,
    ORDERS,
    REMINDERS,
    ROLLS,
    BELONGINGS,
    SANITY,
    TIMELINE,
    SCENES,
    MAPS,
    STORY,
    CASEFILE,
    BUILDER,
    CAMPAIGNS,
    RECORD,
    CATCHUP,
    PANEL,
    ARCHIVE,
    PRIVACY,
    GUIDE,
)
MODES = (PURIST, PULP, PATHFINDER, USAGE_DIE, FREE)


def installed() -> Installed:
    return Installed(FEATURES, MODES)
