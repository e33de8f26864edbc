"""Keeps battle maps: their terrain, tokens, fog of war, movement and picture."""
