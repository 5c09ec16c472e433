"""Alembic runs this file, inside a transaction that `upgrade`'s caller has begun."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
