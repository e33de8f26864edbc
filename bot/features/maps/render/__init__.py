"""Renders what happens on a map, and its picture."""
