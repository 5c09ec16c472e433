"""No part of a password is shown, whatever is in it."""

from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.urls import check_password_is_escaped, without_secrets
from hedgerun.settings import read_settings

passwords = st.text("12ab/?#@:=&[]%,. ", min_size=1)


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("redis://host:6379/2", "redis://host:6379/2"),
        ("redis://:12/bc@host", "redis://host"),
        ("rediss://ada:secret@[::1]:6380?password=secret", "rediss://[::1]:6380"),
        ("redis+sentinel://:secret@a:1,b:2/main", "redis+sentinel://a:1,b:2/main"),
        ("unix://:secret@/run/redis.sock?db=1", "unix:///run/redis.sock"),
        ("unix:///home/ada@work/redis.sock", "unix:///home/ada@work/redis.sock"),
        ("postgresql://ada:secret@db/games?sslmode=require", "postgresql://db/games"),
        ("redis://ada:secret", "redis://…"),
        ("redis://host:6380,password=secret", "redis://…"),
        ("redis://host/0&password=secret", "redis://…"),
        ("host=db password=secret", "…"),
        ("host=db password=se://cret", "…"),
    ],
)
def test_a_url_is_shown_as_its_place_alone(url, shown):
    assert without_secrets(url) == shown


@given(passwords)
def test_nothing_of_any_password_is_shown(password):
    for url in (f"x://:{password}@host", f"x://u:{password}@host", f"x://host?password={password}"):
        assert without_secrets(url) in ("x://host", "x://…")


@pytest.mark.parametrize("password", ["12/bc", "12?bc", "12#bc", "b@12/c", "b@/c", "b[12]c"])
def test_a_password_that_would_be_cut_is_refused_without_showing_it(monkeypatch, password):
    monkeypatch.setenv("HEDGERUN_REDIS_URL", f"redis://:{password}@host")
    with pytest.raises(StartupError, match=r"HEDGERUN_REDIS_URL .* %2F") as refused:
        read_settings()
    assert "12" not in str(refused.value)


@given(passwords)
def test_any_password_is_accepted_once_it_is_escaped(password):
    check_password_is_escaped(f"redis://:{quote(password, safe='')}@[::1]:1,b:2/0")


@pytest.mark.parametrize(
    "url", ["redis://:a@b@host", "redis://host?password=a@b", "unix:///home/ada@work/redis.sock"]
)
def test_an_at_sign_that_cuts_nothing_is_accepted(monkeypatch, url):
    monkeypatch.setenv("HEDGERUN_REDIS_URL", url)
    assert read_settings().redis_url == url
