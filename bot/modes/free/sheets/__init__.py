"""The sheet of any labelled figures and texts, and its reader."""
