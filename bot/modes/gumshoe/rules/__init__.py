"""GUMSHOE, as played in Trail of Cthulhu."""
