"""Reads the files from which maps are made. This is slow, so it is done outside a transaction."""
