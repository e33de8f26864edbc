"""Simulates Discord with simcord. No other part of the bot imports simcord or its internals."""

from bot.practice.simulator.gestures import Simulator, as_step_errors
from bot.practice.simulator.reading import BOT_NAME, SeenMessage
from bot.practice.simulator.server import MAIN

__all__ = ["BOT_NAME", "MAIN", "SeenMessage", "Simulator", "as_step_errors"]
