"""This package reads character sheets from typed text and uploaded files."""
