"""This feature builds a character by taps, for a player who has no sheet."""
