"""Time and scenes in the story."""
