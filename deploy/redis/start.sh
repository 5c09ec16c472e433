#!/bin/sh
# Starts redis-server with these arguments, once a torn last write is cut off its file.
set -eu
export LC_ALL=C

cd /data
manifest=appendonlydir/appendonly.aof.manifest

# A write that is not whole was never acknowledged. Left to itself, Redis cuts off only the last
# command. The first half of its transaction stays, and is applied at the start after next.
#
# `redis-check-aof --fix` would also cut at damage in the middle, and drop every move after it.
# Such a file is left as it is, for Redis to refuse.
cut_torn_write() {
	last=$(awk '$6 == "i" { name = $2 } END { print name }' "$manifest")
	whole=$(redis-check-aof "$manifest" 2>&1 |
		sed -n "s/^AOF analyzed: filename=$last, .* ok_up_to=\([0-9]*\),.* diff=[1-9].*/\1/p")
	[ -n "$whole" ] || return 0
	file=appendonlydir/$last
	if tail -c "+$((whole + 1))" "$file" | grep -aqx "$(printf 'EXEC\r')"; then
		return 0
	fi
	echo "The last write to $PWD/$file was not whole, and is cut off at byte $whole." >&2
	dd if=/dev/null of="$file" bs=1 seek="$whole" conv=fsync 2>/dev/null
}

if [ -f "$manifest" ]; then
	cut_torn_write
fi
exec redis-server "$@"
