"""Delivers the outbox's posts to Discord, retries those that fail, and sends reminders."""
