"""Places with a cast, each in its own thread."""
