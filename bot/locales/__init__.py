"""The words that packages share, and those that the pure rules and sheets need."""
