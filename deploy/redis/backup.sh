#!/bin/sh
# Writes a snapshot of the running store to standard output. Play goes on meanwhile.
set -eu

snapshot=$(mktemp /data/backup.XXXXXX)
trap 'rm -f "$snapshot"' EXIT
redis-cli -u redis://redis:6379 --rdb "$snapshot" >&2
redis-check-rdb "$snapshot" >&2
cat "$snapshot"
