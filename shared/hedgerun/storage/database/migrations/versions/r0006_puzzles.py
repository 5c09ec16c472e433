"""Puzzles, each player's first attempts at them, and how far each source has been mined."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_THEMES = "block guard last_moment two_walls sacrifice waiting jump deny_jump step_back long"


def upgrade() -> None:
    op.create_table(
        "puzzles",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("themes", sa.Text, nullable=False),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Column("volatility", sa.Double, nullable=False),
        sa.Column("shipped", sa.Boolean, nullable=False),
        sa.Column("line", sa.LargeBinary, nullable=False),
    )
    op.create_index("ix_puzzles_order", "puzzles", ["variant", "rating"])
    for theme in _THEMES.split():
        has_it = sa.text(f"replace(themes, ' {theme} ', '') <> themes")
        op.create_index(
            f"ix_puzzles_{theme}",
            "puzzles",
            ["variant", "rating"],
            postgresql_where=has_it,
            sqlite_where=has_it,
        )
    op.create_table(
        "puzzle_attempts",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("puzzle", sa.Text, nullable=False),
        sa.Column("solved", sa.Boolean, nullable=False),
        sa.Column("ended_ms", sa.BigInteger, nullable=False),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Column("volatility", sa.Double, nullable=False),
        sa.Column("streak", sa.Integer, nullable=False),
        sa.Column("best_streak", sa.Integer, nullable=False),
    )
    op.create_index(
        "ix_puzzle_attempts_first", "puzzle_attempts", ["player", "puzzle"], unique=True
    )
    op.create_table(
        "puzzle_sources",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("done", sa.BigInteger, nullable=False),
    )
