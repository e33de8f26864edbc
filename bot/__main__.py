"""Runs the `cronista` program, for `python -m bot`."""

from bot.cli import main

main()
