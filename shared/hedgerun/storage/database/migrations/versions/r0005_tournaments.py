"""Tournaments, with their entries and their tables."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    going, uncounted = sa.text("status != 'over'"), sa.text("places IS NULL")
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("url", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("format", sa.Text, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("organiser", sa.Text, index=True),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("turn_ms", sa.BigInteger, nullable=False),
        sa.Column("bank_ms", sa.BigInteger),
        sa.Column("increment_ms", sa.BigInteger, nullable=False),
        sa.Column("rounds", sa.Integer),
        sa.Column("length_ms", sa.BigInteger),
        sa.Column("break_ms", sa.BigInteger),
        sa.Column("no_show_ms", sa.BigInteger, nullable=False),
        sa.Column("created_ms", sa.BigInteger, nullable=False, index=True),
        sa.Column("starts_ms", sa.BigInteger),
        sa.Column("ended_ms", sa.BigInteger),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("is_ending", sa.Boolean, nullable=False),
        sa.Column("players", sa.Integer, nullable=False),
        sa.Column("idle_since_ms", sa.BigInteger),
        sa.Column("due_ms", sa.BigInteger, index=True),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("key_hash", sa.LargeBinary),
        sa.Column("request_hash", sa.LargeBinary),
        sa.Index("ix_tournaments_unfinished", "status", postgresql_where=going, sqlite_where=going),
    )
    op.create_table(
        "tournament_entries",
        sa.Column("tournament", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("player", sa.Text, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("program", sa.Boolean, nullable=False),
        sa.Column("rating", sa.Double),
        sa.Column("absence", sa.Text),
        sa.Column("joined_ms", sa.BigInteger, nullable=False),
        sa.Column("free_ms", sa.BigInteger, nullable=False),
        sa.Column("had_socket", sa.Boolean, nullable=False),
        sa.Column("was_paired", sa.Boolean, nullable=False),
        sa.Column("rank", sa.Integer),
        sa.Column("points", sa.Double),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Index("ix_tournament_entries_changes", "tournament", "revision"),
    )
    op.create_table(
        "tournament_tables",
        sa.Column("tournament", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("game", sa.Text),
        sa.Column("entries", sa.Text, nullable=False),
        sa.Column("paired_ms", sa.BigInteger, nullable=False),
        sa.Column("places", sa.Text),
        sa.Column("no_shows", sa.Text, nullable=False),
        sa.Column("corrected", sa.Boolean, nullable=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Index("ix_tournament_tables_changes", "tournament", "revision"),
        sa.Index(
            "ix_tournament_tables_uncounted",
            "game",
            postgresql_where=uncounted,
            sqlite_where=uncounted,
        ),
    )
