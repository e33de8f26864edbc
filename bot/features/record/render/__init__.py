"""Renders the record as log pages, transcript files and a chart."""

from bot.table.custom_ids import Action

LOG_PAGE = Action("log-page")
