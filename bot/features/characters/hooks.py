"""Moments in a character's life that later features and the modes may take part in."""

from bot.table.hooks import Hook
from bot.table.state import Character

SHEET_WRITTEN = Hook[[Character], None]()  # it has just been read, or changed by hand
JOINED = Hook[[Character], None]()  # a new character of a player
# As it was and as it is, with another owner or player. Taking that back with an undo counts too.
CHANGED_HANDS = Hook[[Character, Character], None]()
