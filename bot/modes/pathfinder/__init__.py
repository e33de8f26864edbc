"""The mode for Pathfinder first edition, with sanity rules."""

from importlib.resources import files

from bot.locales import catalogue

catalogue.include(files(__package__))  # the sheet readers need these words at import time
