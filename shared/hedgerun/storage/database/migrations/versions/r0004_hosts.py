"""A game names its room's host, a device says when it was added, and each notice has an id."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("games", sa.Column("host", sa.Text))
    hosted = sa.text("host IS NOT NULL")
    op.create_index(
        "ix_games_hosted",
        "games",
        ["host", "ended_ms"],
        postgresql_where=hosted,
        sqlite_where=hosted,
    )
    op.add_column(
        "devices", sa.Column("added_ms", sa.BigInteger, nullable=False, server_default="0")
    )
    op.add_column("notice", sa.Column("posting", sa.Text))
