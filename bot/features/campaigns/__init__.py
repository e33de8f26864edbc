"""This feature creates a campaign, guides its setup, and changes its settings and house rules."""
