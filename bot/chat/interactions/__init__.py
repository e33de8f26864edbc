"""Admits, reads and answers interactions: commands, buttons, menus, forms and autocomplete."""
