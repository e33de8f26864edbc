"""Making a campaign, and its settings and house rules."""
