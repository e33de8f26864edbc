"""Runs the migrations on the connection that the bot passes, or on `-x database=FILE`."""

from alembic import context
from sqlalchemy import URL, Connection, create_engine

from bot.store.models import Base, is_modelled


def run(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=Base.metadata,
        render_as_batch=True,
        include_name=is_modelled,
    )
    with context.begin_transaction():
        context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    file = context.get_x_argument(as_dictionary=True)["database"]
    with create_engine(URL.create("sqlite", database=file)).begin() as opened:
        run(opened)
