"""This feature holds what the GM prepares and players learn: handouts, notes and notebooks."""
