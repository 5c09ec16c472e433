"""Glicko-2, time away, and when a rating is established."""

from dataclasses import replace

import pytest

from hedgerun.core.ratings import Rating, after_a_duel, updated

DAY = 86_400_000


def after_draws(opponents):
    own = Rating()
    for opponent in opponents:
        own, _ = after_a_duel([own, own], ["ada", opponent], None, 0)
    return own


def test_the_arithmetic_matches_the_worked_example_in_glickmans_paper():
    opponents = [(1400, 30, 1), (1550, 100, 0), (1700, 300, 0)]
    games = [(Rating(rating=r, deviation=d), score) for r, d, score in opponents]

    after = updated(Rating(rating=1500, deviation=200, volatility=0.06), games)

    assert after.rating == pytest.approx(1464.06, abs=0.02)
    assert after.deviation == pytest.approx(151.52, abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_a_great_upset_raises_the_volatility():
    after = updated(Rating(deviation=50), [(Rating(rating=2600, deviation=50), 1)])
    assert after.rating > 1510
    assert after.volatility > 0.06


def test_even_play_is_established_in_about_14_games():
    games = next(n for n in range(50) if after_draws(map(str, range(n))).established_until_ms)
    assert 11 <= games <= 16


def test_beating_newcomers_never_establishes_a_rating():
    bully = Rating()
    for number in range(2_000):
        bully, _ = after_a_duel([bully, Rating()], ["bully", str(number)], 0, 0)
        assert not bully.established_until_ms


def test_a_rating_is_established_only_after_four_different_opponents():
    assert not after_draws("abc" * 30).established_until_ms
    assert after_draws("abc" * 30 + "d").established_until_ms


def test_a_year_away_takes_a_deviation_of_60_to_110_and_makes_the_rating_provisional():
    rating = Rating(deviation=60, rated_ms=10 * DAY, opponents=tuple("abcd"))
    until_ms = rating.established_until_ms

    assert rating.deviation_at(10 * DAY + 1) == 60
    assert rating.deviation_at(375 * DAY) == pytest.approx(110, abs=0.5)
    assert rating.deviation_at(until_ms - 1) <= 110 < rating.deviation_at(until_ms)
    assert rating.deviation_at(100_000 * DAY) == 350


def test_a_game_after_time_away_moves_a_rating_further():
    steady = Rating(deviation=60, rated_ms=365 * DAY)
    back = replace(steady, rated_ms=0)
    stayed, returned = (
        after_a_duel([own, steady], ["ada", "bo"], 0, 365 * DAY)[0] for own in (steady, back)
    )
    assert returned.rating - 1500 > 2.5 * (stayed.rating - 1500) > 0
    assert returned.rated_ms == 365 * DAY
