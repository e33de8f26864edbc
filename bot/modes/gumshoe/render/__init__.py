"""Renders the events of the purist and pulp modes."""
