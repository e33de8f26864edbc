"""Reads sheets that hold any labelled figures and texts."""
