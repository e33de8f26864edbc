"""This feature lets the GM pass game time and begin the story's next scene."""
