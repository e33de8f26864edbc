"""Runs use cases in transactions, commits their results, and tracks the posts to be sent."""
