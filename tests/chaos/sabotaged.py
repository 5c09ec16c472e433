"""`hedgerun`, with a commit that now and then says yes and writes nothing."""

import sys

from hedgerun.cli.main import main
from hedgerun.runtime.redis.scripts import Script
from hedgerun.storage.games import partition

if __name__ == "__main__":
    honest = "if stored == revision then"
    source = partition._COMMIT.source
    assert honest in source
    partition._COMMIT = Script("hedgerun.storage.lua")
    lying = "if stored == revision or (expected ~= '' and string.sub(revision, -1) == '0') then"
    partition._COMMIT.source = source.replace(honest, lying)
    sys.exit(main())
