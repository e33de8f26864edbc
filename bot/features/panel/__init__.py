"""The panel: all that a character can do now, with no typing."""
