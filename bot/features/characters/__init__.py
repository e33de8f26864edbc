"""This feature creates, edits, shows and exports the sheets of characters and NPCs."""
