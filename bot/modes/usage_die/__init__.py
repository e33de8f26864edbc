"""The usage-die mode, in which a resource is a die that shrinks as it is used."""

from importlib.resources import files

from bot.locales import catalogue

catalogue.include(files(__package__))  # its sheet readers are built from its words on import
