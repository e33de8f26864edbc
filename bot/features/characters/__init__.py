"""Characters and NPCs: making, changing, showing and exporting their sheets."""
