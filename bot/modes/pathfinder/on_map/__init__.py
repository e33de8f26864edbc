"""Applies the rules that follow from where creatures stand on a battle map."""
