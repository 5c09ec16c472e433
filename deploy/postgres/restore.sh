#!/bin/sh
# Replaces the archive with the dump on standard input, and keeps the old database.
#
# The dump goes into a new database, which takes the archive's name only once it is whole.
set -eu

server=postgresql://hedgerun@postgres:5432
export PGOPTIONS=--client-min-messages=warning

refuse() {
	echo "Nothing was restored: $1" >&2
	exit 1
}

# Each call is one transaction.
sql() {
	psql --no-psqlrc --quiet --no-align --tuples-only --dbname="$server/${2:-postgres}" --command="$1"
}

[ "$HEDGERUN_DATABASE_URL" = "$server/hedgerun" ] ||
	refuse "the services use another database. Restore it with its own tools."
users=$(sql "SELECT count(*) FROM pg_stat_activity WHERE datname = 'hedgerun' AND usename IS NOT NULL")
[ "$users" = 0 ] || refuse "the archive is in use. Run 'docker compose stop' first."

sql "DROP DATABASE IF EXISTS restoring"
trap 'sql "DROP DATABASE IF EXISTS restoring"' EXIT
sql "CREATE DATABASE restoring"
pg_restore --single-transaction --no-owner --no-privileges --dbname="$server/restoring" ||
	refuse "that is not a whole backup."
sql "SELECT id FROM archive" restoring >/dev/null || refuse "that backup holds no archive."
sql ANALYZE restoring # a dump has no statistics, without which queries are planned badly

old=replaced_$(date -u +%Y_%m_%d_%H%M%S)
sql "ALTER DATABASE hedgerun RENAME TO $old; ALTER DATABASE restoring RENAME TO hedgerun"
echo "Restored. The data from before is in the database $old." >&2
