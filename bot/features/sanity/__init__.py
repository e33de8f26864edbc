"""The commands that the modes with sanity share."""
