#!/bin/sh
# Writes a snapshot of the running store to standard output. Play goes on meanwhile.
set -eu

snapshot=$(mktemp /data/backup.XXXXXX)
trap 'rm -f "$snapshot"' EXIT
if ! said=$(redis-cli -u redis://redis:6379 --rdb "$snapshot" 2>&1 && redis-check-rdb "$snapshot"); then
	echo "Nothing was backed up: $said" >&2
	exit 1
fi
cat "$snapshot"
