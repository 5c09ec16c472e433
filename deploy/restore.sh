#!/bin/sh
# Replaces the data of both of compose's stores, and starts the server: deploy/restore.sh FILE
set -eu
umask 077

file=${1:?Give the name of a file from deploy/backup.sh}
parts=$(mktemp -d)
trap 'rm -rf -- "$parts"' EXIT
trap 'exit 1' HUP INT TERM

compose() {
	(cd "$(dirname "$0")/.." && docker compose "$@")
}

if ! { gzip -t <"$file" && tar -xzf - -C "$parts" redis.rdb postgres.dump <"$file"; }; then
	echo "Nothing was restored: $file is damaged, or is not from deploy/backup.sh." >&2
	exit 1
fi

compose stop
compose up -d --wait postgres
compose exec -T postgres sh /etc/postgres/restore.sh <"$parts/postgres.dump"
compose run --rm -T redis sh /etc/redis/restore.sh <"$parts/redis.rdb"
compose up -d --wait
