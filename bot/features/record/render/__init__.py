"""The record as pages, files and a chart."""

from bot.table.custom_ids import Action

LOG_PAGE = Action("log-page")
