"""Runs SQL on the bot's own connection, whether that is to SQLite or PostgreSQL."""


async def execute(database, sql):
    """Run a statement in a write transaction, and return its rows, if it has any."""

    def run(unit):
        result = unit._connection.exec_driver_sql(sql)
        return [tuple(row) for row in result] if result.returns_rows else []

    return await database.write(run)
