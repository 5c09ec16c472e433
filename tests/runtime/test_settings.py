import pytest

from hedgerun.core import VARIANTS
from hedgerun.core.game import Timing
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.redis.clock import StoreClock
from hedgerun.settings import misspelled_settings, read_settings


def settings_from(monkeypatch, **variables):
    for name, value in variables.items():
        monkeypatch.setenv(f"HEDGERUN_{name}", value)
    return read_settings()


def test_times_replace_the_rules_own_only_where_a_game_has_them(monkeypatch):
    settings = settings_from(monkeypatch, TURN_SECONDS=" 0.25 ", BANK_SECONDS="2", GRACE_SECONDS="")
    assert settings.timing(VARIANTS["wallrush-2"], clocked=True) == Timing(250, None, 500, 500)
    assert settings.timing(VARIANTS["pointrush-2"], clocked=True) == Timing(250, 2_000, 500, 500)
    assert settings.timing(VARIANTS["pointrush-2"], clocked=False) == Timing(None, None, 500, 500)


@pytest.mark.parametrize(("typed", "meant"), [("off", False), ("OFF", False), ("on", True)])
def test_rate_limits_are_on_or_off(monkeypatch, typed, meant):
    assert settings_from(monkeypatch, RATE_LIMITS=typed).rate_limits is meant


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("TURN_SECONDS", value) for value in ("soon", "0", "-1", "nan", "inf")],
        ("THINK_SCALE", "nan"),
        ("PARTITIONS", "1.5"),
        ("RATE_LIMITS", "sometimes"),
        ("REDIS_URL", "postgres://user:secret@host"),
        ("PUBLIC_URL", "play.example.org"),
        ("CONTACT_URL", "javascript:alert(1)"),
        ("CONTACT_URL", "ada@example.org"),
        ("TRUSTED_PROXIES", "10.0.0.0/8, gateway"),
        ("ALLOWED_ORIGINS", "example.org"),
        ("HISTORY_DAYS", "-4"),
    ],
)
def test_a_nonsense_setting_is_one_line_that_names_it(monkeypatch, name, value):
    with pytest.raises(StartupError, match=f"HEDGERUN_{name}") as refused:
        settings_from(monkeypatch, **{"REDIS_URL": "redis://host", name: value})
    assert "\n" not in str(refused.value)
    assert "secret" not in str(refused.value)


def test_a_misspelled_setting_is_noticed(monkeypatch):
    settings_from(monkeypatch, TURN_SECOND="5", BANK_SECONDS="5")
    assert list(misspelled_settings()) == [("HEDGERUN_TURN_SECOND", "HEDGERUN_TURN_SECONDS")]


def test_the_clock_follows_the_stores_and_a_slow_answer_does_not_set_it_back(monkeypatch):
    local_ms = 1_000
    monkeypatch.setattr("hedgerun.runtime.redis.clock.local_ms", lambda: local_ms)
    clock = StoreClock()
    clock.set(50_000, asked_at_ms=1_000)
    local_ms = 3_000
    clock.set(50_100, asked_at_ms=1_100)
    assert clock.now_ms() == 52_001
