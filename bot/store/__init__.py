"""Holds the database code: the models, queries, transactions, migrations and backups."""
