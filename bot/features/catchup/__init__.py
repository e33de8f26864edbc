"""This feature helps people catch up on the story, with recaps and search."""
