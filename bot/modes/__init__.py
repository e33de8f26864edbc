"""The rule modes, a package for each family. `bot.installed` lists them."""
