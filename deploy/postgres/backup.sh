#!/bin/sh
# Writes a dump of the archive, as it is at one moment, to standard output.
set -eu

database=postgresql://hedgerun@postgres:5432/hedgerun

if [ "$HEDGERUN_DATABASE_URL" != "$database" ]; then
	echo "Nothing was backed up: the services use another database. Back it up with its own tools." >&2
	exit 1
fi
pg_dump --format=custom --dbname="$database"
