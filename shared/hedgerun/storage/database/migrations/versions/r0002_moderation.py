"""Bans, forced names, other sites' users, and searching by name."""

import sqlalchemy as sa
from alembic import op

from hedgerun.protocol.names import folded

revision = "0002"
down_revision = "0001"

_AT_ONCE = 5_000


def upgrade() -> None:
    for column in (
        sa.Column("folded_name", sa.Text, nullable=False, server_default=""),
        sa.Column("user_hash", sa.LargeBinary, index=True),
        sa.Column("banned", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("forced_name", sa.Text),
        sa.Column("forced_until_ms", sa.BigInteger, nullable=False, server_default="0"),
    ):
        op.add_column("players", column)
    connection, last = op.get_bind(), ""
    reading = sa.text(f"SELECT id, name FROM players WHERE id > :last ORDER BY id LIMIT {_AT_ONCE}")
    writing = sa.text("UPDATE players SET folded_name = :folded WHERE id = :id")
    while rows := connection.execute(reading, {"last": last}).all():
        connection.execute(writing, [{"id": row.id, "folded": folded(row.name)} for row in rows])
        last = rows[-1].id
