"""SQL on the bot's own connection, whichever the database."""


async def execute(database, sql):
    """Gives the rows, if it has any."""

    def run(unit):
        result = unit._connection.exec_driver_sql(sql)
        return [tuple(row) for row in result] if result.returns_rows else []

    return await database.write(run)
