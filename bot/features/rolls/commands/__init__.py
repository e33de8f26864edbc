"""The commands that roll dice."""
