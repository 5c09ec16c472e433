"""Pairing, over many seeded tournaments."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from hedgerun.matchmaker.tournaments import progress
from hedgerun.matchmaker.tournaments.pairing.formats import next_pairing
from tests.support.tournaments import Hall


def meetings(tables):
    return Counter(frozenset(two) for table in tables for two in combinations(table.people, 2))


def repeats(groups, met):
    return sum(met[frozenset(two)] for group in groups for two in combinations(group, 2))


def seatings(people, sizes):
    """Every way to seat them at tables of these sizes."""
    if not people:
        yield []
    for size in set(sizes):
        rest = list(sizes)
        rest.remove(size)
        for company in combinations(people[1:], size - 1):
            others = [one for one in people[1:] if one not in company]
            for seating in seatings(others, rest):
                yield [(people[0], *company), *seating]


def can_avoid_repeats(people, met):
    """By a search that takes the player with the fewest new opponents first."""
    new = {one: [two for two in people if not met[frozenset((one, two))]] for one in people}
    if not people:
        return True
    one = min(people, key=lambda one: len(new[one]))
    others = (other for other in new[one] if other != one)
    return any(can_avoid_repeats(people - {one, other}, met) for other in others)


def swiss_rounds(seed, players, seats, rounds):
    """Each round's tables, with what came before it. People join, withdraw and come back."""
    chance, hall = random.Random(seed), Hall("swiss", players, seats, rounds=rounds)
    for _ in range(rounds):
        before, rows = hall.now, hall.standings
        yield before, rows, hall.pair()
        hall.finish_all(chance)
        if hall.now.details.status == "over":
            break
        for _ in range(chance.randrange(3)):
            someone = chance.randrange(len(hall.now.entries) + 1)
            if chance.random() < 0.5:
                hall.join(someone)
            elif len(hall.now.active) > 1:
                hall.withdraw(someone)
    assert (hall.now.details.status, hall.now.details.round) == ("over", rounds)
    if seats == 2:
        assert sum(row.points for row in hall.standings) == len(hall.now.tables)


def test_in_a_swiss_of_2_to_60_all_play_or_have_the_right_bye_and_no_repeat_is_avoidable():
    for players in range(2, 61):
        rounds = min(players + 1, 9) if players < 20 else 3
        for before, rows, tables in swiss_rounds(players, players, 2, rounds):
            active = [row.score.entry.number for row in rows if row.score.entry.is_active]
            assert sorted(one for table in tables for one in table.entries) == sorted(active)
            byes = Counter(table.entries[0] for table in before.tables if table.game is None)
            fewest = [one for one in active if byes[one] == min(byes[other] for other in active)]
            sitting_out = [table.entries[0] for table in tables if table.game is None]
            assert sitting_out == (fewest[-1:] if len(active) % 2 else [])
            met = meetings(before.tables)
            if repeats([table.people for table in tables], met):
                assert not can_avoid_repeats(set(active) - set(sitting_out), met)


def test_a_field_that_is_matched_in_parts_has_no_repeat_even_after_many_rounds():
    for before, _, tables in swiss_rounds(1, 44, 2, 18):
        assert not repeats([table.people for table in tables], meetings(before.tables))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_up_to_10_players_get_the_fewest_repeats_and_then_the_closest_points_of_all_pairings(seats):
    compared = 0
    for players in range(2, 11):
        for before, rows, tables in swiss_rounds(players, players, seats, 10 if seats == 2 else 4):
            met, points = meetings(before.tables), {r.score.entry.number: r.points for r in rows}
            groups = [table.people for table in tables if table.game]
            people = sorted(one for group in groups for one in group)

            def cost(groups, met=met, points=points):
                twos = (two for group in groups for two in combinations(group, 2))
                gaps = sum((points[one] - points[other]) ** 2 for one, other in twos)
                return repeats(groups, met), round(gaps, 6)

            if len(people) <= 10:
                assert cost(groups) == min(map(cost, seatings(people, list(map(len, groups)))))
                compared += 1
    assert compared > 30


@pytest.mark.parametrize("seats", [3, 4])
def test_larger_tables_seat_everyone_with_computers_spread_evenly_and_few_repeats(seats):
    for players in range(2, 61, 3):
        for before, _, tables in swiss_rounds(players, players, seats, 3):
            seated = sorted(one for table in tables for one in table.people)
            assert seated == [entry.number for entry in before.active]
            computers = [table.entries.count(None) for table in tables]
            assert sum(computers) < seats
            assert max(computers) - min(computers) <= 1
            assert {len(table.entries) for table in tables} == {seats}
            if len(seated) >= 24:
                assert not repeats([table.people for table in tables], meetings(before.tables))


@pytest.mark.parametrize("players", [8, 100])
def test_the_top_half_of_a_score_group_meets_its_bottom_half(players):
    tables = Hall("swiss", players).pair()
    half = players // 2
    assert [sorted(table.entries) for table in tables] == [[one, one + half] for one in range(half)]


@pytest.mark.parametrize("seed", range(5))
def test_eight_players_play_all_of_seven_swiss_rounds_and_share_the_first_moves(seed):
    chance, hall = random.Random(seed), Hall("swiss", 8, rounds=7)
    for _ in range(7):
        assert hall.now.details.status != "over"
        assert len(hall.pair()) == 4
        hall.finish_all(chance)
    assert hall.now.details.status == "over"
    assert {row.score.games for row in hall.standings} == {7}
    assert {row.score.first_moves for row in hall.standings} <= {3, 4}


def test_in_an_odd_field_nobody_has_a_second_bye_while_another_has_none():
    chance, hall = random.Random(0), Hall("swiss", 5, rounds=12)
    for _ in range(12):
        hall.pair()
        hall.finish_all(chance)
        byes = [row.score.byes for row in hall.standings]
        assert max(byes) - min(byes) <= 1


@pytest.mark.parametrize("players", range(2, 21))
def test_in_a_round_robin_all_meet_once_and_first_moves_differ_by_one_at_most(players):
    chance, hall = random.Random(players), Hall("round_robin", players)
    while hall.now.details.status != "over":
        assert sorted(one for table in hall.pair() for one in table.entries) == [*range(players)]
        hall.finish_all(chance)
    assert meetings(hall.now.tables) == Counter(map(frozenset, combinations(range(players), 2)))
    assert {row.score.byes for row in hall.standings} == {players % 2}
    assert all(abs(2 * row.score.first_moves - (players - 1)) <= 1 for row in hall.standings)


def test_in_a_round_robin_the_opponent_of_one_who_is_away_gets_a_bye_and_nobody_meets_twice():
    chance, hall = random.Random(0), Hall("round_robin", 4)
    hall.pair(), hall.finish_all(chance), hall.withdraw(0)
    assert [len(table.entries) for table in hall.pair()] == [2, 1]
    hall.finish_all(chance), hall.join(0), hall.pair(), hall.finish_all(chance)
    assert hall.now.details.status == "over"
    assert list(meetings(hall.now.tables).values()) == [1] * 5


def test_in_an_arena_two_who_finish_together_wait_a_moment_for_new_opponents():
    hall = Hall("arena", 6, minutes=30)
    first, second, _ = hall.pair()
    hall.finish(first, [1, 2])
    assert hall.pair() == ()
    hall.wait(5), hall.finish(second, [1, 2])
    winners, losers = hall.pair()
    assert {*winners.entries} == {first.entries[0], second.entries[0]}
    hall.finish(losers, [1, 2]), hall.wait(20)
    assert [{*table.entries} for table in hall.pair()] == [{*losers.entries}]


def test_three_in_an_arena_take_turns_to_sit_out():
    chance, hall = random.Random(0), Hall("arena", 3)
    for _ in range(9):
        hall.pair(), hall.wait(60), hall.finish_all(chance)
    assert sorted(meetings(hall.now.tables).values()) == [3, 3, 3]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_in_an_arena_nobody_has_two_games_at_once_and_nobody_who_is_there_waits_long(seats):
    for players in (2, 3, 5, 9, 20, 60):
        chance, hall = random.Random(players), Hall("arena", players, seats, minutes=3)
        while not hall.now.details.is_ending and hall.now.details.status != "over":
            hall.away = {chance.randrange(players)}
            assert all(hall.away.isdisjoint(table.people) for table in hall.pair())
            busy = [one for table in hall.now.playing for one in table.people]
            assert len(busy) == len(set(busy))
            assert players - len(hall.away | set(busy)) <= 1
            for table in hall.now.playing:
                if chance.random() < 0.4:
                    hall.finish(table, chance.sample(range(1, seats + 1), seats))
            hall.wait(20)
        assert (hall.now.details.status == "over") == (not hall.now.playing)


@pytest.mark.parametrize("meanwhile", ["pair", "withdraw", "end"])
def test_a_pairing_that_something_has_overtaken_is_dropped(meanwhile):
    hall = Hall("swiss", 4)
    before, pairing = hall.now, next_pairing(hall.now, set(), hall.now_ms)
    if meanwhile == "end":
        hall.change(progress.ending(hall.now))
    else:
        hall.pair() if meanwhile == "pair" else hall.withdraw(0)
    assert progress.paired(before, hall.now, pairing, set(), str, hall.now_ms) is hall.now


def test_a_daily_arena_pairs_players_who_are_not_online():
    hall = Hall("arena", 2, turn_seconds=86_400)
    hall.away = {0, 1}
    assert len(hall.pair()) == 1


def test_an_erasure_which_takes_a_rating_away_leaves_a_round_robins_plan_as_it_was():
    chance, hall = random.Random(0), Hall("round_robin", 6)

    hall.change(hall.now.with_entries([replace(hall.now.entries[-1], rating=2_000)]))
    hall.pair(), hall.finish_all(chance)
    erased = replace(hall.now.entries[-1], rating=None, absence="withdrew")
    hall.change(hall.now.with_entries([erased]))
    while hall.now.details.status != "over":
        hall.pair(), hall.finish_all(chance)
    assert list(meetings(hall.now.tables).values()) == [1] * 11
