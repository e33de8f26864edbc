"""These constants are spans of game time, in seconds."""

TURN = 10
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
