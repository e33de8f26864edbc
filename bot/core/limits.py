"""These limits bound how much one command or campaign may hold."""

from bot.core.refusal import Refusal
from bot.core.wording import Term

DICE_PER_COMMAND = 1_000
SIDES = 1_000_000
NUMBER = 1_000_000_000
EXPRESSION_LENGTH = 500
BRACKET_DEPTH = 20
NAME_LENGTH = 64
TEXT_LENGTH = 500
POWER_LENGTH = 1_000  # of a power's line
POST_LENGTH = 4_000
SHEET_FILE_BYTES = 2 << 20
SHEET_TEXT_LENGTH = 20_000
MACROS = 50
SHEET_FIGURES = 200
COMBATANTS = 100
EFFECTS = 100
CHARACTERS = 500
DEVICES = 200  # devices that a GM may prepare
UNDONE_AT_ONCE = 20
WEEKS = 104  # the longest span of game time that may be typed
MAPS = 100  # in a campaign, open or put away
MAP_SIDE = 200  # in squares
MAP_WALLS = 20_000  # straight pieces of thin wall
MAP_DOORS = 1_000
WALLS_IN_ALL_MAPS = 100_000  # with their doors, so that a campaign's export can be imported
MAP_FILE_BYTES = 50 << 20
MAP_PIXELS = 120_000_000  # of an uploaded picture
MAP_PIXELS_KEPT = 6_000_000
SQUARE_PIXELS_KEPT = 64  # along the side of a square


def within(option: str, value: int, lowest: int = -NUMBER, highest: int = NUMBER) -> int:
    """Return the value of a command's option, or refuse it if it is out of range."""
    if not lowest <= value <= highest:
        raise Refusal(
            "too-low" if value < lowest and highest == NUMBER else "out-of-range",
            option=Term(f"option-{option}"),
            value=value,
            lowest=lowest,
            highest=highest,
        )
    return value
