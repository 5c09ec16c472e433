import random

import pytest

from hedgerun.matchmaker.queue.pairing import tables_for
from hedgerun.storage.formats.tickets_and_rooms import Ticket
from hedgerun.storage.ids import mark

WAIT_MS = 5_000


def tickets(*waits_and_ratings):
    """Oldest first, named by their place. The time is zero."""
    return [
        Ticket(player=str(place), name="", variant="", since_ms=-waited_ms, rating=rating)
        for place, (waited_ms, rating) in enumerate(waits_and_ratings)
    ]


def seated(waiting, seats):
    tables = tables_for(waiting, seats, 0, WAIT_MS)
    return ["".join(ticket.player for ticket in table) for table in tables]


def test_nine_fill_two_tables_at_once_and_the_last_waits_for_computers():
    assert seated(tickets(*[(4_999, None)] * 9), 4) == ["0123", "4567"]
    assert seated(tickets(*[(5_000, None)] * 9), 4) == ["0123", "4567", "8"]


def test_the_longest_waiter_takes_along_whoever_else_waits():
    assert seated(tickets((5_000, None), (10, None)), 3) == ["01"]


def test_near_ratings_are_paired_first():
    assert seated(tickets((0, 1500), (0, 1650), (0, 1900), (0, 1510), (0, 1905)), 2) == ["24", "03"]


def test_among_equal_ratings_the_oldest_go_first():
    assert seated(tickets((30, 1500), (20, 1500), (10, 1500)), 2) == ["01"]


@pytest.mark.parametrize(
    ("gap", "waited_ms", "tables"),
    [
        (600, 0, []),
        (600, 2_400, []),
        (600, 2_500, ["01"]),
        (2_000, 4_999, []),
        (2_000, 5_000, ["01"]),
    ],
)
def test_the_reach_widens_until_any_person_is_better_than_a_computer(gap, waited_ms, tables):
    assert seated(tickets((waited_ms, 1_000), (0, 1_000 + gap)), 2) == tables


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_in_random_queues_nobody_is_seated_twice_and_nobody_overdue_is_left(seats):
    chance = random.Random(seats)
    for _ in range(300):
        waits = sorted((chance.randrange(6_000) for _ in range(chance.randrange(14))), reverse=True)
        waiting = tickets(*[(wait, chance.gauss(1_500, 900)) for wait in waits])

        tables = tables_for(waiting, seats, 0, WAIT_MS)

        players = [ticket.player for table in tables for ticket in table]
        assert len(players) == len(set(players))
        assert {one.player for one in waiting if one.since_ms <= -WAIT_MS} <= set(players)
        short = [table for table in tables if len(table) != seats]
        assert not short or (len(short) == 1 and len(players) == len(waiting))


def changed(waiting, place, **fields):
    waiting[place] = waiting[place].model_copy(update=fields)
    return waiting


def test_two_of_whom_one_has_blocked_the_other_never_share_a_table():
    waiting = changed(tickets(*[(5_000, 1500)] * 3), 1, blocks=(mark("0"),))
    assert seated(waiting, 2) == ["02", "1"]
    assert seated(waiting[:2], 2) == ["0", "1"]
    assert seated(waiting, 4) == ["02", "1"]


def test_no_computer_sits_with_someone_who_waits_for_people():
    waiting = changed(tickets(*[(5_000, 1500)] * 3), 0, people_only=True)
    assert (seated(waiting[:1], 2), seated(waiting[:2], 2)) == ([], ["01"])
    assert (seated(waiting, 3), seated(waiting, 4)) == (["012"], ["12"])
