"""Alembic's entry point. `rummy_bot.storage.migrate` hands it a connection in a transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
