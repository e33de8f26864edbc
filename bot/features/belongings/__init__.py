"""This feature keeps counters, items, the party's pack, experience and gold."""
