"""This package parses and rolls dice notation. It is pure: the random source is passed in."""
