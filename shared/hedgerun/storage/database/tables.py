"""The tables as they are today. A change here needs a file in migrations/versions.

Times are milliseconds since 1970, in UTC. A name or a player's id stands only in a column of its
own, never inside packed bytes, so that one UPDATE can remove it.
"""

from typing import Any, get_args

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
)

from hedgerun.core.puzzles import Theme

REVISION = "0006"  # of the last migration, so that a usual start need not load Alembic

metadata = MetaData()


def _only_where(condition: str) -> dict[str, Any]:
    return {"postgresql_where": text(condition), "sqlite_where": text(condition)}


# It has one row, which whoever numbers games locks first.
archive = Table(
    "archive",
    metadata,
    Column("id", Text, primary_key=True),
    Column("last_game", BigInteger, nullable=False),
    # The importer has had every player whom an earlier release's Redis held at this time.
    Column("imported_until_ms", BigInteger, nullable=False, server_default="0"),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("program", Boolean, nullable=False),
    Column("recovery_hash", LargeBinary, index=True),
    Column("seen_ms", BigInteger, nullable=False, index=True),
    Column("folded_name", Text, nullable=False, server_default=""),  # SQLite folds only ASCII
    Column("user_hash", LargeBinary, index=True, unique=True),  # of their id on another site
    Column("banned", Boolean, nullable=False, server_default=false()),
    Column("forced_name", Text),
    Column("forced_until_ms", BigInteger, nullable=False, server_default="0"),
    Column("name_locked", Boolean, nullable=False, server_default=false()),
    Column("revoked_ms", BigInteger, nullable=False, server_default="0"),  # the latest revocation
    Index("ix_players_programs", "id", **_only_where("program")),
)

devices = Table(
    "devices",
    metadata,
    Column("player", Text, primary_key=True),
    Column("place", Integer, primary_key=True),  # oldest first
    Column("id", Text, nullable=False),
    Column("token_hash", LargeBinary, nullable=False),
    Column("earlier_token_hash", LargeBinary),
    Column("cookie_hash", LargeBinary),
    Column("agent", Text, nullable=False),
    Column("seen_ms", BigInteger, nullable=False),
    Column("added_ms", BigInteger, nullable=False, server_default="0"),
)

# Where a device gets its pushes. The address is the browser's, so it can be only one device's.
push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("device", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("endpoint", Text, nullable=False, index=True),
    Column("p256dh", LargeBinary, nullable=False),
    Column("auth", LargeBinary, nullable=False),
)

# Private keys that the server has made for itself.
own_keys = Table(
    "own_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("key", LargeBinary, nullable=False),
)

# Codes that add a device once, and the idempotency keys of sign-ups, which add one at each repeat.
links = Table(
    "links",
    metadata,
    Column("code_hash", LargeBinary, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("expires_ms", BigInteger, nullable=False, index=True),
    Column("request_hash", LargeBinary),  # of a sign-up
)

# What a service has yet to do in Redis about a change to a player. See outbox.py.
outbox = Table(
    "outbox",
    metadata,
    Column("id", Text, primary_key=True),
    Column("service", Text, nullable=False),
    Column("player", Text, nullable=False),
    Column("added_ms", BigInteger, nullable=False),
    Index("ix_outbox_order", "service", "added_ms"),
)

# Whom each player follows or has blocked.
relations = Table(
    "relations",
    metadata,
    Column("player", Text, primary_key=True),
    Column("other", Text, primary_key=True, index=True),
    Column("kind", Text, nullable=False),
    Column("added_ms", BigInteger, nullable=False),
)

# So that an older copy of Redis cannot bring an erased player's name back.
erased = Table("erased", metadata, Column("id_hash", LargeBinary, primary_key=True))

ratings = Table(
    "ratings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("speed", Text, primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("rated_ms", BigInteger, nullable=False, server_default="0"),
    Column("opponents", Text, nullable=False, server_default=""),  # marks, with spaces between
    Column("established_until_ms", BigInteger, nullable=False, server_default="0"),
    Index("ix_ratings_order", "variant", "speed", "rating"),
    # Most ratings are provisional, and a leaderboard must not read past them all.
    Index(
        "ix_ratings_established",
        *("variant", "speed", "rating"),
        **_only_where("established_until_ms > 0"),
    ),
)

tallies = Table(
    "tallies",
    metadata,
    Column("player", Text, primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("public", Boolean, primary_key=True),
    Column("won", Integer, nullable=False),
    Column("lost", Integer, nullable=False),
    Column("no_winner", Integer, nullable=False),
)

games = Table(
    "games",
    metadata,
    # In the order of their commits. SQLite stores a table by its key only if that is an INTEGER.
    Column(
        "number",
        BigInteger().with_variant(Integer, "sqlite"),
        primary_key=True,
        autoincrement=False,
    ),
    Column("id", Text, nullable=False, unique=True),
    Column("variant", Text, nullable=False),
    Column("mode", Text, nullable=False),
    Column("ended_ms", BigInteger, nullable=False, index=True),
    # As formats/games.py packs them, with the names and players left out of the setup.
    Column("setup", LargeBinary, nullable=False),
    Column("state", LargeBinary, nullable=False),
    Column("log", LargeBinary, nullable=False),
    Column("public", Boolean, nullable=False, server_default=false()),
    Column("rated_speed", Text),  # which ratings it has changed, if any
    Column("host", Text),  # of its room
    Index("ix_games_hosted", "host", "ended_ms", **_only_where("host IS NOT NULL")),
)

seats = Table(
    "seats",
    metadata,
    Column("game", BigInteger, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("player", Text),
    Column("ended_ms", BigInteger, nullable=False),  # the game's, for the indexes below
    Column("rating_before", Double),
    Column("rating_after", Double),
    Index("ix_seats_history", "player", "ended_ms", **_only_where("player IS NOT NULL")),
    Index("ix_seats_rated", "player", "ended_ms", **_only_where("rating_after IS NOT NULL")),
    sqlite_with_rowid=False,
)

# formats/tournaments.py explains the columns of these three.
tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("url", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("format", Text, nullable=False),
    Column("variant", Text, nullable=False),
    Column("organiser", Text, index=True),
    Column("rated", Boolean, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("turn_ms", BigInteger, nullable=False),
    Column("bank_ms", BigInteger),
    Column("increment_ms", BigInteger, nullable=False),
    Column("rounds", Integer),
    Column("length_ms", BigInteger),
    Column("break_ms", BigInteger),
    Column("no_show_ms", BigInteger, nullable=False),
    Column("created_ms", BigInteger, nullable=False, index=True),
    Column("starts_ms", BigInteger),
    Column("ended_ms", BigInteger),
    Column("status", Text, nullable=False),
    Column("round", Integer, nullable=False),
    Column("is_ending", Boolean, nullable=False),
    Column("players", Integer, nullable=False),
    Column("idle_since_ms", BigInteger),
    Column("due_ms", BigInteger, index=True),
    Column("revision", BigInteger, nullable=False),
    Column("key_hash", LargeBinary),
    Column("request_hash", LargeBinary),
    Index("ix_tournaments_unfinished", "status", **_only_where("status != 'over'")),
)

tournament_entries = Table(
    "tournament_entries",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("player", Text, index=True),
    Column("name", Text, nullable=False),
    Column("program", Boolean, nullable=False),
    Column("rating", Double),
    Column("absence", Text),
    Column("joined_ms", BigInteger, nullable=False),
    Column("free_ms", BigInteger, nullable=False),
    Column("had_socket", Boolean, nullable=False),
    Column("was_paired", Boolean, nullable=False),
    Column("rank", Integer),
    Column("points", Double),
    Column("revision", BigInteger, nullable=False),
    Index("ix_tournament_entries_changes", "tournament", "revision"),
)

tournament_tables = Table(
    "tournament_tables",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("round", Integer, nullable=False),
    Column("game", Text),
    Column("entries", Text, nullable=False),
    Column("paired_ms", BigInteger, nullable=False),
    Column("places", Text),
    Column("no_shows", Text, nullable=False),
    Column("corrected", Boolean, nullable=False),
    Column("revision", BigInteger, nullable=False),
    Index("ix_tournament_tables_changes", "tournament", "revision"),
    Index("ix_tournament_tables_uncounted", "game", **_only_where("places IS NULL")),
)


def has_theme(theme: Theme) -> str:
    """A query uses the theme's index only if it has this very condition, with no parameter."""
    return f"replace(themes, ' {theme} ', '') <> themes"


puzzles = Table(
    "puzzles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("variant", Text, nullable=False),
    Column("themes", Text, nullable=False),  # with a space before and after each
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    Column("shipped", Boolean, nullable=False),
    Column("line", LargeBinary, nullable=False),  # as puzzles/lines.py writes it
    Index("ix_puzzles_order", "variant", "rating"),
    *(
        Index(f"ix_puzzles_{theme}", "variant", "rating", **_only_where(has_theme(theme)))
        for theme in get_args(Theme)
    ),
)

# Only first attempts. The rating and the streaks are the player's after it.
puzzle_attempts = Table(
    "puzzle_attempts",
    metadata,
    Column("player", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),  # of theirs, from 1
    Column("puzzle", Text, nullable=False),
    Column("solved", Boolean, nullable=False),
    Column("ended_ms", BigInteger, nullable=False),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("best_streak", Integer, nullable=False),
    Index("ix_puzzle_attempts_first", "player", "puzzle", unique=True),
)

# How far each source of puzzles has been mined.
puzzle_sources = Table(
    "puzzle_sources",
    metadata,
    Column("name", Text, primary_key=True),
    Column("done", BigInteger, nullable=False),
)

# It has one row, once there has been a notice.
notice = Table(
    "notice",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("text", Text),
    Column("drain", Boolean, nullable=False),
    Column("posting", Text),
)

# How new each player's row was when Redis had a copy too. The importer uses it, and empties it.
revisions_to_import = Table(
    "revisions_to_import",
    metadata,
    Column("player", Text, primary_key=True),
    Column("revoked_at", BigInteger, nullable=False),
    Column("revision", BigInteger, nullable=False),
)
