"""The mode for any other game, in which the GM says how a test is rolled."""

from importlib.resources import files

from bot.locales import catalogue

catalogue.include(files(__package__))  # its sheet reader is built from its words on import
