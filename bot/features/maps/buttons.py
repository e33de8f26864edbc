"""Defines the action of the buttons that show a map in private."""

from bot.table.custom_ids import Action

VIEW_MAP = Action("view-map")  # its numbers say whether whole, and whether as the players see it
