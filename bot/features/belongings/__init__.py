"""Counters, items, the party's pack, experience and gold."""
