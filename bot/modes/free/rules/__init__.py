"""The pure rules: the sheet, and the rolling of a test."""
