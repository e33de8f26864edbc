"""Drafts of posts, and the wording that features share."""
