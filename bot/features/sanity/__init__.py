"""This feature holds the `/sanity` commands that the modes with sanity share."""
