#!/bin/sh
# Starts redis-server with these arguments, and looks after its file and its disk.
# `hedgerun serve` does the same for its own store.
set -eu
export LC_ALL=C
trap '' XFSZ # at a limit on a file's size, fail as on a full disk

cd /data
manifest=appendonlydir/appendonly.aof.manifest
last=

say() {
	echo "$1" >&2 || true # the log may be on the full disk too
}

cli() {
	redis-cli -e -u redis://127.0.0.1:6379 "$@" >/dev/null 2>&1
}

# A write that is not whole was never acknowledged. Left to itself, Redis cuts off only the last
# command. The first half of its transaction stays, and is applied at the start after next.
#
# `redis-check-aof --fix` would also cut at damage in the middle, and drop every move after it.
# Such a file is left as it is, for Redis to refuse.
cut_torn_write() {
	file=appendonlydir/$last # not the manifest: Valkey 9.1 fails to check its own snapshot
	whole=$(redis-check-aof "$file" 2>&1 |
		sed -n 's/^AOF analyzed: .* ok_up_to=\([0-9]*\),.* diff=[1-9].*/\1/p')
	[ -n "$whole" ] || return 0
	# The x's keep an EXEC that lacks only its last byte from looking whole.
	if { tail -c "+$((whole + 1))" "$file" && echo x; } | tr '\0' x | grep -aqx "$(printf 'EXEC\r')"; then
		return 0
	fi
	say "The last write to $PWD/$file was not whole, and is cut off at byte $whole."
	dd if=/dev/null of="$file" bs=1 seek="$whole" conv=fsync 2>/dev/null
}

# Whether the file can grow by 256 KiB, which is hundreds of moves.
has_room() {
	size=$(wc -c 2>/dev/null <"appendonlydir/$last") || size=0
	status=0
	dd if=/dev/urandom of=room bs=1024 seek=$((size / 1024)) count=256 conv=fsync 2>/dev/null ||
		status=$?
	rm -f room
	return "$status"
}

# Redis says nothing of its disk. This tells the services, for their metrics and /readyz.
report_the_disk() {
	disk=$(df -Pk . | awk 'NR == 2 { printf "%.0f %.0f", $4 * 1024, $2 * 1024 }')
	cli spublish hr:disk "$disk $is_full"
}

# Until it is rewritten, the file holds all that has been deleted, such as an erased name. The first
# rewrite comes soon, so that frequent restarts cannot put it off.
look_after_redis() {
	set +e
	seconds_to_rewrite=30
	while kill -0 $$ 2>/dev/null; do
		if [ "$is_full" = 1 ] && has_room &&
			cli config set appendfsync always min-replicas-to-write 0; then
			say "The disk has room again, so Redis takes writes."
			is_full=0
		fi
		report_the_disk
		seconds_to_rewrite=$((seconds_to_rewrite - 1))
		if [ "$seconds_to_rewrite" -le 0 ] && [ "$is_full" = 0 ] && cli bgrewriteaof; then
			seconds_to_rewrite=900
		fi
		sleep 1
	done
}

rm -f temp-* backup.* # copies of the data that a killed rewrite or backup has left

if [ -f "$manifest" ]; then
	last=$(awk '$6 == "i" { name = $2 } END { print name }' "$manifest")
	cut_torn_write
fi

# On a full disk Redis exits, and Docker runs this again. With no replica, Redis now refuses every
# write. It still logs the keys that expire, and with `always` it would exit when it cannot.
is_full=0
if ! has_room; then
	say "The disk of $PWD is full, so Redis answers only reads until there is room."
	is_full=1
	set -- "$@" --min-replicas-to-write 1 --appendfsync everysec
fi

look_after_redis &
exec redis-server "$@"
