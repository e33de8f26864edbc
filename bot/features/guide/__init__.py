"""This feature provides `/help`, which shows each person the commands that they need."""
