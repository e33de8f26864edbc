"""A recap, and what a search finds, each in one message."""
