"""A power cut in the middle of a write, on the own store and on compose's Redis."""

import pytest

from hedgerun.cli.store.files import cut_torn_write
from hedgerun.runtime.errors import StartupError
from tests.chaos.cuts import ZEROS, TornMove, compose, own_store
from tests.support.stores import MULTI, installed


@pytest.fixture
async def move(request, tmp_path):
    return await TornMove(tmp_path, installed(getattr(request, "param", "redis-server"))).record()


@pytest.mark.parametrize("move", ["redis-server", "valkey-server"], indirect=True)
async def test_a_move_that_is_torn_at_any_byte_is_cut_off_whole(move, tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)  # a thousand of them are slow
    for cut in range(move.start, move.end + 1):
        for filling in (b"", ZEROS):
            move.file.write_bytes(move.data[:cut] + filling)
            cut_torn_write(tmp_path / "store")
            assert move.file.read_bytes() == move.data[: move.start if cut < move.end else cut]

    assert await move.is_undone_by(own_store, move.end - 3)


@pytest.mark.parametrize("server", [own_store, compose])
async def test_no_half_of_a_torn_move_comes_back_at_the_start_after_next(move, server):
    for short_by, filling in [(3, b""), (40, b""), (1, b""), (1, ZEROS)]:
        assert await move.is_undone_by(server, move.end - short_by, filling)


@pytest.mark.parametrize("server", [own_store, compose])
@pytest.mark.parametrize("damage", [b"?1\r\n$5\r\nMULTI\r\n", b"*1\r\n$99999\r\nMULTI\r\n"])
async def test_damage_in_the_middle_stops_the_start_and_nothing_is_cut(move, server, damage):
    move.data = move.data.replace(MULTI, damage, 1)

    with pytest.raises((StartupError, AssertionError), match="reading the append only file"):
        await move.is_undone_by(server, move.end)

    assert move.file.read_bytes() == move.data[: move.end]


@pytest.mark.parametrize("server", [own_store, compose])
async def test_a_file_that_an_earlier_release_left_with_an_open_transaction_is_kept(move, server):
    move.data = move.data.replace(MULTI, MULTI + MULTI, 1)

    assert await move.is_undone_by(server, move.start + len(MULTI))
