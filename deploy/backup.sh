#!/bin/sh
# Writes both of compose's stores to one file, while people play: deploy/backup.sh FILE
set -eu
umask 077

file=${1:?Give the name of the backup, such as hedgerun.tar.gz}
if [ -e "$file" ] && ! { [ -f "$file" ] && gzip -t <"$file" 2>/dev/null; }; then
	echo "Nothing was backed up: $file exists, and is not a backup." >&2
	exit 1
fi
parts=$(mktemp -d -- "$file.XXXXXX")
trap 'rm -rf -- "$parts"' EXIT
trap 'exit 1' HUP INT TERM

compose() {
	(cd "$(dirname "$0")/.." && docker compose "$@")
}

# Redis comes first. A game that ends between the two is then finished in SQL, which decides.
# In the other order it would be in neither.
compose exec -T redis sh /etc/redis/backup.sh </dev/null >"$parts/redis.rdb"
compose exec -T postgres sh /etc/postgres/backup.sh </dev/null >"$parts/postgres.dump"
tar -czf - -C "$parts" redis.rdb postgres.dump >"$parts/new"
sync
mv -- "$parts/new" "$file"
echo "Backed up to $file"
