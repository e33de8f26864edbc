"""The database: models, migrations and the unit of work."""
