"""The rules of GUMSHOE as played in Trail of Cthulhu, as plain functions over a sheet."""
