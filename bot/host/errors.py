"""Defines `ConfigError` apart from the settings, which the practice table has no need to load."""


class ConfigError(Exception):
    """A fault in the setup, as one line that names the cause and the fix.

    The message never holds a setting's value.
    """
