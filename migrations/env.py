"""Runs the migrations on the connection that the bot passes, or on `-x database=FILE`.

A migration must not use the store or its models, which fit only the newest schema. Work that needs
them is added to the config's attribute `afterwards`, and runs once the last migration has.
"""

from collections.abc import Callable

from alembic import context
from sqlalchemy import URL, Connection, create_engine

from bot.store.models import METADATA, is_modelled


def run(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=METADATA,
        render_as_batch=True,
        include_name=is_modelled,
    )
    afterwards: list[Callable[[Connection], None]] = []
    context.config.attributes["afterwards"] = afterwards
    with context.begin_transaction():
        context.run_migrations()
        for work in afterwards:
            work(connection)


if given := context.config.attributes.get("connection"):
    run(given)
else:
    file = context.get_x_argument(as_dictionary=True)["database"]
    with create_engine(URL.create("sqlite", database=file)).begin() as opened:
        run(opened)
