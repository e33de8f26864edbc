"""What every campaign can do, a package each. `bot.installed` lists them."""
