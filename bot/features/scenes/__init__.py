"""This feature lets a GM split the party into scenes, each with a cast and its own thread."""
