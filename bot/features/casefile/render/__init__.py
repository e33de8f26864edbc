"""The case file's events and pages."""
