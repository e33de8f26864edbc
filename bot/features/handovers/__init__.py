"""Handing a character to another player."""
