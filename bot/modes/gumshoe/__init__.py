"""The purist and pulp modes, which play Trail of Cthulhu."""

from importlib.resources import files

from bot.locales import catalogue

catalogue.include(files(__package__))  # its sheet readers are built from its words on import
