"""This package parses a GM's Markdown prep file and imports what it holds."""
