#!/bin/sh
# Replaces the stopped store's data with the snapshot on standard input, and keeps the old data.
#
# With an append-only file Redis ignores dump.rdb, and would start empty. So the snapshot
# becomes the base of a new append-only file.
set -eu

refuse() {
	echo "Nothing was restored: $1" >&2
	exit 1
}

if redis-cli -u redis://redis:6379 ping >/dev/null 2>&1; then
	refuse "Redis is running. Run 'docker compose stop' first."
fi

cd /data
new=$(mktemp -d restoring.XXXXXX)
trap 'rm -rf "$new"' EXIT
cat >"$new/appendonly.aof.1.base.rdb"
redis-check-rdb "$new/appendonly.aof.1.base.rdb" >/dev/null || refuse "that is not a whole backup."
echo "file appendonly.aof.1.base.rdb seq 1 type b" >"$new/appendonly.aof.manifest"

if [ -d appendonlydir ]; then
	old=$(mktemp -d "replaced-$(date -u +%Y-%m-%d).XXXXXX")
	mv appendonlydir "$old"
	echo "The data from before is in $PWD/$old." >&2
fi
mv "$new" appendonlydir
echo "Restored." >&2
