"""SQL becomes the only home of players and ratings. Games and tallies say what is public."""

import time
from collections import Counter, defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

from hedgerun.core.game import Game
from hedgerun.runtime.errors import UnreadableError
from hedgerun.storage.database.ratings import carried_over
from hedgerun.storage.formats.games import unpack_setup, unpack_state
from hedgerun.storage.upgrades import earlier_outcome

revision = "0003"
down_revision = "0002"

_AT_ONCE = 5_000
_COUNTS = ("won", "lost", "no_winner")


def upgrade() -> None:
    _change_players()
    _add_tables()
    _change_ratings()
    _add_speeds()
    _split_tallies(_mark_public_games())


def _change_players() -> None:
    op.add_column("archive", _needed("imported_until_ms", sa.BigInteger, server_default="0"))
    op.create_table(
        "revisions_to_import",
        _key("player", sa.Text),
        _needed("revoked_at", sa.BigInteger),
        _needed("revision", sa.BigInteger),
    )
    op.execute("INSERT INTO revisions_to_import SELECT id, revoked_at, revision FROM players")
    # A user could have two rows, while the erasure of the earlier one was under way.
    op.execute(
        "UPDATE players SET user_hash = NULL WHERE user_hash IS NOT NULL AND EXISTS ("
        "SELECT 1 FROM players later WHERE later.user_hash = players.user_hash"
        " AND (later.revision, later.id) > (players.revision, players.id))"
    )
    op.drop_index("ix_players_user_hash", "players")
    with op.batch_alter_table("players") as players:
        players.drop_column("revision")
        players.drop_column("revoked_at")
        players.add_column(_needed("name_locked", sa.Boolean, server_default=sa.false()))
        players.add_column(_needed("revoked_ms", sa.BigInteger, server_default="0"))
    _index_where("program", "ix_players_programs", "players", ["id"])
    op.create_index("ix_players_user_hash", "players", ["user_hash"], unique=True)


def _add_tables() -> None:
    op.create_table(
        "links",
        _key("code_hash", sa.LargeBinary),
        _needed("player", sa.Text, index=True),
        _needed("expires_ms", sa.BigInteger, index=True),
        sa.Column("request_hash", sa.LargeBinary),
    )
    op.create_table(
        "outbox",
        _key("id", sa.Text),
        _needed("service", sa.Text),
        _needed("player", sa.Text),
        _needed("added_ms", sa.BigInteger),
    )
    op.create_index("ix_outbox_order", "outbox", ["service", "added_ms"])
    op.create_table(
        "push_subscriptions",
        _key("device", sa.Text),
        *(_needed(name, sa.Text, index=True) for name in ("player", "endpoint")),
        *(_needed(name, sa.LargeBinary) for name in ("p256dh", "auth")),
    )
    op.create_table("own_keys", _key("name", sa.Text), _needed("key", sa.LargeBinary))
    op.create_table(
        "relations",
        _key("player", sa.Text),
        _key("other", sa.Text),
        _needed("kind", sa.Text),
        _needed("added_ms", sa.BigInteger),
    )
    op.create_index("ix_relations_other", "relations", ["other"])
    op.create_table(
        "notice", _key("id", sa.Integer), sa.Column("text", sa.Text), _needed("drain", sa.Boolean)
    )


def _change_ratings() -> None:
    for column in (
        _needed("rated_ms", sa.BigInteger, server_default="0"),
        _needed("opponents", sa.Text, server_default=""),
        _needed("established_until_ms", sa.BigInteger, server_default="0"),
    ):
        op.add_column("ratings", column)
    now_ms, rows = round(time.time() * 1000), []
    found = "SELECT player, variant, rating, deviation, volatility, games FROM ratings"
    for player, variant, *fields in op.get_bind().execute(sa.text(found)).all():
        rating = carried_over(*fields, now_ms=now_ms)
        later = {"opponents": " ".join(rating.opponents), "until": rating.established_until_ms}
        rows.append({"player": player, "variant": variant, "now": now_ms, **later})
    _for_each(
        "UPDATE ratings SET rated_ms = :now, opponents = :opponents, established_until_ms = :until"
        " WHERE player = :player AND variant = :variant",
        rows,
    )


def _add_speeds() -> None:
    """All ratings so far are at the standard speed."""
    op.create_table(
        "ratings_by_speed",
        *(_key(name, sa.Text) for name in ("player", "variant", "speed")),
        *(_needed(name, sa.Double) for name in ("rating", "deviation", "volatility")),
        _needed("games", sa.Integer),
        _needed("rated_ms", sa.BigInteger, server_default="0"),
        _needed("opponents", sa.Text, server_default=""),
        _needed("established_until_ms", sa.BigInteger, server_default="0"),
    )
    op.execute(
        "INSERT INTO ratings_by_speed SELECT player, variant, 'standard', rating, deviation,"
        " volatility, games, rated_ms, opponents, established_until_ms FROM ratings"
    )
    op.drop_table("ratings")
    op.rename_table("ratings_by_speed", "ratings")
    op.create_index("ix_ratings_order", "ratings", order := ["variant", "speed", "rating"])
    _index_where("established_until_ms > 0", "ix_ratings_established", "ratings", order)
    op.add_column("games", sa.Column("rated_speed", sa.Text))
    op.execute(
        "UPDATE games SET rated_speed = 'standard'"
        " WHERE number IN (SELECT game FROM seats WHERE rating_after IS NOT NULL)"
    )


def _mark_public_games() -> dict[tuple[str, str], Counter[str | None]]:
    """Returns what those games have added to the tally of each player and variant."""
    op.add_column("games", _needed("public", sa.Boolean, server_default=sa.false()))
    connection, last = op.get_bind(), 0
    counts: dict[tuple[str, str], Counter[str | None]] = defaultdict(Counter)
    next_games = sa.text(
        "SELECT number, setup, state FROM games WHERE number > :last AND mode IN ('quick', 'room')"
        f" ORDER BY number LIMIT {_AT_ONCE}"
    )
    their_seats = sa.text(
        "SELECT game, seat, player FROM seats"
        " WHERE game > :after AND game <= :last AND player IS NOT NULL"
    )
    while rows := connection.execute(next_games, {"last": last}).all():
        public = {number: game for number, *packed in rows if (game := _if_public(*packed))}
        _for_each("UPDATE games SET public = TRUE WHERE number = :n", [{"n": n} for n in public])
        span = {"after": last, "last": (last := rows[-1].number)}
        for number, seat, player in connection.execute(their_seats, span).all():
            if game := public.get(number):
                counts[player, game.setup.variant.id][earlier_outcome(game, seat)] += 1
    return counts


def _if_public(packed_setup: bytes, packed_state: bytes) -> Game | None:
    try:
        setup = unpack_setup(packed_setup)
        return unpack_state(setup, packed_state) if setup.terms.public else None
    except UnreadableError:  # one damaged game must not stop the upgrade
        return None


def _split_tallies(public: dict[tuple[str, str], Counter[str | None]]) -> None:
    """The sums stay. What is left of games that have been removed counts as private."""
    op.create_table(
        "split_tallies",
        _key("player", sa.Text),
        _key("variant", sa.Text),
        _key("public", sa.Boolean),
        *(_needed(name, sa.Integer) for name in _COUNTS),
    )
    rows = [
        {"player": player, "variant": variant} | {name: counts[name] for name in _COUNTS}
        for (player, variant), counts in public.items()
    ]
    _for_each(
        "UPDATE tallies SET won = won - :won, lost = lost - :lost,"
        " no_winner = no_winner - :no_winner WHERE player = :player AND variant = :variant",
        rows,
    )
    _for_each(
        "INSERT INTO split_tallies VALUES (:player, :variant, TRUE, :won, :lost, :no_winner)", rows
    )
    op.execute(
        "INSERT INTO split_tallies SELECT player, variant, FALSE, won, lost, no_winner"
        " FROM tallies WHERE won + lost + no_winner > 0"
    )
    op.drop_table("tallies")
    op.rename_table("split_tallies", "tallies")


def _for_each(statement: str, rows: list[dict[str, Any]]) -> None:
    if rows:
        op.get_bind().execute(sa.text(statement), rows)


def _key(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def _needed(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def _index_where(condition: str, name: str, table: str, columns: list[str]) -> None:
    where = sa.text(condition)
    op.create_index(name, table, columns, postgresql_where=where, sqlite_where=where)
