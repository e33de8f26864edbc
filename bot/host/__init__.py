"""This package is the program that hosts the bot: its settings, serving, logs and upkeep."""
