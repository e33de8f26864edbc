"""Pathfinder first edition, with sanity."""

from importlib.resources import files

from bot.locales import catalogue

catalogue.include(files(__package__))  # its sheet readers are built from its words on import
