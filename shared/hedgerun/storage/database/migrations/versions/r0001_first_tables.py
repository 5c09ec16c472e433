"""Players, devices, ratings and finished games."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    archive = op.create_table("archive", _key("id", sa.Text), _needed("last_game", sa.BigInteger))
    op.bulk_insert(archive, [{"id": secrets.token_hex(8), "last_game": 0}])
    op.create_table(
        "players",
        _key("id", sa.Text),
        _needed("revision", sa.BigInteger),
        _needed("revoked_at", sa.BigInteger),
        _needed("name", sa.Text),
        _needed("program", sa.Boolean),
        sa.Column("recovery_hash", sa.LargeBinary, index=True),
        _needed("seen_ms", sa.BigInteger, index=True),
    )
    op.create_table(
        "devices",
        _key("player", sa.Text),
        _key("place", sa.Integer),
        _needed("id", sa.Text),
        _needed("token_hash", sa.LargeBinary),
        sa.Column("earlier_token_hash", sa.LargeBinary),
        sa.Column("cookie_hash", sa.LargeBinary),
        _needed("agent", sa.Text),
        _needed("seen_ms", sa.BigInteger),
    )
    op.create_table("erased", _key("id_hash", sa.LargeBinary))
    op.create_table(
        "ratings",
        _key("player", sa.Text),
        _key("variant", sa.Text),
        *(_needed(name, sa.Double) for name in ("rating", "deviation", "volatility")),
        _needed("games", sa.Integer),
    )
    op.create_table(
        "tallies",
        _key("player", sa.Text),
        _key("variant", sa.Text),
        *(_needed(name, sa.Integer) for name in ("won", "lost", "no_winner")),
    )
    op.create_table(
        "games",
        _key("number", sa.BigInteger().with_variant(sa.Integer, "sqlite")),
        _needed("id", sa.Text, unique=True),
        _needed("variant", sa.Text),
        _needed("mode", sa.Text),
        _needed("ended_ms", sa.BigInteger, index=True),
        *(_needed(name, sa.LargeBinary) for name in ("setup", "state", "log")),
    )
    op.create_table(
        "seats",
        _key("game", sa.BigInteger),
        _key("seat", sa.Integer),
        _needed("name", sa.Text),
        sa.Column("player", sa.Text),
        _needed("ended_ms", sa.BigInteger),
        sa.Column("rating_before", sa.Double),
        sa.Column("rating_after", sa.Double),
        sqlite_with_rowid=False,
    )
    for name, column in (("ix_seats_history", "player"), ("ix_seats_rated", "rating_after")):
        only = sa.text(f"{column} IS NOT NULL")
        op.create_index(
            name, "seats", ["player", "ended_ms"], postgresql_where=only, sqlite_where=only
        )


def _key(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def _needed(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)
