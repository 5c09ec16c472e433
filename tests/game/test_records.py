"""Records, as the API reads them."""

from hedgerun.protocol import limits
from tests.support import records
from tests.support.players import code_of, refusal


async def test_an_export_says_how_many_records_it_holds_and_each_can_be_chosen(world):
    ada, bo = await world.player("Ada"), await world.player('"Bo"')
    await bo.leave((await world.room_game("wallrush-2", [ada, bo])).id)
    await ada.me()
    game = await ada.play_on_one_device("pointrush-2")
    await ada.move(game.id, 0, "f2"), await ada.leave(game.id)
    export = await ada.export()

    newest, oldest = await ada.position(export), await ada.position(export, number=2)

    assert (newest.records, newest.ply, newest.record.result.reason) == (2, 1, "abandoned")
    assert (oldest.record.number, oldest.record.names) == (2, ["Ada", '"Bo"'])
    assert (oldest.record.result.winner, oldest.winner) == (0, None)
    assert "The last is number 2" in (await refusal(ada.position(export, number=3))).detail
    assert (await refusal(ada.position(export + "e5", number=2))).detail.startswith("Record 2 of 2")


async def test_the_apis_own_game_is_a_record(world):
    ada = await world.player()
    game = await ada.play_on_one_device("wallrush-2", names=["A", "B"])
    await ada.move(game.id, 0, "e3h")

    read = (await ada.position((await ada.leave(game.id)).model_dump_json())).record

    assert (read.starter, read.names, read.result.reason) == (game.starter, ["A", "B"], "abandoned")


async def test_the_limit_on_length_is_for_one_record(world):
    client = await world.client()
    long = '[Variant "wallrush-2"]\ne2 {' + "x" * (limits.RECORD_CHARACTERS * 2 // 3) + "}\n"
    assert (await client.position(long * 2)).records == 2
    assert await code_of(client.position(long + long[-40_000:])) == "too_large"


async def test_a_game_that_teal_began_is_read_and_one_inside_a_comment_is_not(world):
    client = await world.client()
    read = await client.position(records.text_of("teal-first.txt"), "wallrush-2")
    assert (read.ply, read.record.starter) == (6, 1)

    fault = await refusal(client.position(records.text_of("refused-only-a-comment.txt")))
    assert (fault.code, fault.ply, "inside a comment" in fault.detail) == (
        "bad_notation",
        None,
        True,
    )


async def test_a_records_name_cannot_hold_control_characters_or_be_endless(world):
    record = f'[Amber "\x1b[2JAda"]\n[Teal "{"b" * 99}"]\ne2'
    read = await (await world.client()).position(record, "wallrush-2")
    assert read.record.names == ["[2JAda", "b" * limits.NAME_CHARACTERS]


async def test_the_answer_says_what_was_skipped_in_a_bounded_and_harmless_form(world):
    client = await world.client()
    read = await client.position(f"Anna \x1b[2Jvs Ben\n1. e2 e8\nAnna wins{'!' * 200}")
    assert (read.variant, read.ply) == ("wallrush-2", 2)
    assert read.record.skipped == ["Anna [2Jvs Ben", "Anna wins".ljust(100, "!") + "…"]
    long = await client.position("A title\n" * 500 + "e2 e8\nresigns")
    assert long.record.skipped == [*["A title"] * 10, "…", *["A title"] * 9, "resigns"]
