"""Every setting, read from `HEDGERUN_…` environment variables."""

import difflib
import os
from collections.abc import Iterator
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any

import platformdirs
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationError,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from yarl import URL

from hedgerun.core.game import Timing
from hedgerun.core.variants import Variant
from hedgerun.protocol.clock_choice import ClockChoice, Clocks
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.urls import check_password_is_escaped

PREFIX = "HEDGERUN_"
SHORTEST_KEY = 32
DAY_MS = 24 * 3_600_000
_STORE_SCHEMES = (
    *(redis + kind for kind in ("", "+cluster", "+sentinel") for redis in ("redis", "rediss")),
    "unix",
    "memory",
)


def _items(text: Any) -> Any:
    return text.replace(",", " ").split() if isinstance(text, str) else text


def _web_address(text: str) -> str:
    url = URL(text)
    if url.scheme not in ("http", "https") or not url.host or url.query_string or url.fragment:
        raise ValueError("should be an address like https://play.example.org")
    return str(url).rstrip("/")


def _contact(text: str) -> str:
    url = URL(text)
    is_page = url.scheme in ("http", "https") and url.host
    if not (is_page or (url.scheme == "mailto" and "@" in url.path)):
        raise ValueError("should be like https://example.org/contact or mailto:ada@example.org")
    return str(url)


def _origin(text: str) -> str:
    if text == "*":
        return text
    url = URL(text)
    if not (url.scheme and url.host):
        raise ValueError("should list origins like https://example.org or capacitor://localhost")
    return str(url.origin())


def _network(text: str) -> str:
    return str(ip_network(text, strict=False))


def _server_key(text: str) -> str:
    if len(text) < SHORTEST_KEY or not (text.isascii() and text.isprintable()):
        raise ValueError(
            f"should be at least {SHORTEST_KEY} ASCII characters with no space or comma, "
            "or several such keys with commas between"
        )
    return text


Seconds = Annotated[float, Field(ge=0.001, le=7 * 86_400)]
SecondsOrZero = Annotated[float, Field(ge=0, le=86_400)]
Days = Annotated[float, Field(gt=0, le=36_500)]
Origins = Annotated[
    list[Annotated[str, AfterValidator(_origin)]], NoDecode, BeforeValidator(_items)
]
Networks = Annotated[
    list[Annotated[str, AfterValidator(_network)]], NoDecode, BeforeValidator(_items)
]
Keys = Annotated[
    list[Annotated[str, AfterValidator(_server_key)]], NoDecode, BeforeValidator(_items)
]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, frozen=True, str_strip_whitespace=True
    )

    redis_url: str | None = Field(
        None,
        repr=False,
        description="`redis://`, `rediss://`, `unix://`, `redis+cluster://`, `rediss+cluster://`, "
        "`redis+sentinel://`, `rediss+sentinel://` or `memory://`. "
        "Unset, `hedgerun serve` starts a server of its own.",
    )
    database_url: str | None = Field(
        None,
        repr=False,
        description="`sqlite:///FILE` or `postgresql://…`. By default a SQLite file in the data "
        "folder. It must be set if `HEDGERUN_REDIS_URL` names a server.",
    )
    data_dir: Path = Field(
        default_factory=lambda: platformdirs.user_data_path("hedgerun"),
        description="Where that server and that file are kept. By default the user's data folder.",
    )
    valkey_channel: str = Field(
        "conda-forge",
        repr=False,
        description="The conda channel that Valkey is fetched from, if the `PATH` has no server. "
        "A mirror is given by its URL.",
    )
    public_url: Annotated[str, AfterValidator(_web_address)] | None = Field(
        None,
        description="The address that players open, which may have a path. Base of links and QR "
        "codes. By default taken from the request.",
    )
    site_name: str = Field(
        "Hedgerun", min_length=1, max_length=60, description="The name at the top of the page."
    )
    contact_url: Annotated[str, AfterValidator(_contact)] | None = Field(
        None, description="Where the page's Contact link leads: `https://…` or `mailto:…`."
    )
    turn_seconds: Seconds | None = Field(None, description="Replaces the rules' time for a turn.")
    bank_seconds: Seconds | None = Field(None, description="Replaces Pointrush's bank.")
    room_seconds: Seconds | None = Field(None, description="Replaces the time that a room waits.")
    quick_match_seconds: SecondsOrZero = Field(5, description="The wait for people.")
    grace_seconds: SecondsOrZero = Field(0.5, description="The allowance for lag.")
    bot_pace_seconds: SecondsOrZero = Field(
        0.5, description="The least that a computer's turn takes."
    )
    think_scale: float = Field(
        1, ge=0, le=1000, description="A factor on the thinking of computers, hints and reviews."
    )
    bot_workers: int | None = Field(
        None,
        ge=1,
        le=1024,
        description="Thinking processes for Nightmare, and as many again for the other levels. "
        "By default one for each core.",
    )
    ladder_games: int = Field(
        4,
        ge=0,
        le=100,
        description="How many games each level plays against programs at once. "
        "0 takes the levels off the ladder.",
    )
    puzzle_mining_seconds: SecondsOrZero = Field(
        60, description="How often idle computers look for puzzles in new public games. 0 is never."
    )
    partitions: int = Field(
        1,
        ge=1,
        le=1024,
        description="How many groups new games are spread over, for Redis Cluster. "
        "It may only grow.",
    )
    wait_for_replicas: int = Field(
        0, ge=0, le=16, description="How many replicas must have a commit before it is answered."
    )
    hot_seconds: float = Field(
        86_400, ge=0, le=365 * 86_400, description="How long Redis caches a finished game."
    )
    history_days: Days | None = Field(
        None, description="How long a finished game is kept. By default for good."
    )
    guest_days: Days | None = Field(
        None, description="How long after their last visit a player is erased. By default never."
    )
    rate_limits: bool = Field(True, description="`off` for load tests.")
    trusted_proxies: Networks = Field(
        [],
        description="Addresses or networks whose `X-Forwarded-…` headers are believed. "
        "`X-Forwarded-Proto` is also believed from this machine.",
    )
    allowed_origins: Origins = Field(
        [],
        description="Origins of web clients on other hosts and of apps, such as "
        "`capacitor://localhost`, or `*` for any.",
    )
    frame_ancestors: Origins = Field(
        [],
        description="Origins of sites that may show the page in a frame, such as "
        "`https://club.example.org` or `https://*.example.org`.",
    )
    server_key: Keys = Field(
        [],
        repr=False,
        description=f"The key of `/v1/admin/`, of at least {SHORTEST_KEY} characters. List two "
        "while you change it. On its own store, `hedgerun serve` keeps one in the data folder.",
    )

    @field_validator("redis_url")
    @classmethod
    def _names_a_store(cls, url: str | None) -> str | None:
        scheme, separator, _ = (url or "").partition("://")
        if url and not (separator and scheme in _STORE_SCHEMES):
            raise ValueError(f"should start with one of {'://, '.join(_STORE_SCHEMES)}://")
        check_password_is_escaped(url or "")
        return url

    @field_validator("database_url")
    @classmethod
    def _names_a_database(cls, url: str | None) -> str | None:
        if not url:
            return None
        scheme, _, place = url.partition("://")
        kind = scheme.partition("+")[0].lower()  # SQLAlchemy's users add a driver's name
        if kind in ("postgresql", "postgres"):
            check_password_is_escaped(url)
            return f"postgresql://{place}"
        if kind == "sqlite" and place.startswith("/") and place not in ("/", "/:memory:"):
            return f"sqlite://{place}"
        raise ValueError("should be sqlite:///FILE or postgresql://USER:PASSWORD@HOST/DATABASE")

    @property
    def archive_url(self) -> str:
        """A Redis of one's own gets no default: the file could be lost with a container."""
        default = f"sqlite:///{self.data_dir / 'archive.sqlite3'}"
        if self.redis_url and not self.database_url:
            raise StartupError(
                "Players and finished games are kept in SQL, so HEDGERUN_REDIS_URL needs a "
                f"database too. Name PostgreSQL, or set {PREFIX}DATABASE_URL={default}"
            )
        return self.database_url or default

    @property
    def hot_ms(self) -> int:
        hot_ms = _milliseconds(self.hot_seconds)
        return min(hot_ms, self.history_ms or hot_ms)

    @property
    def history_ms(self) -> int | None:
        return round(self.history_days * DAY_MS) if self.history_days else None

    @property
    def guest_ms(self) -> int | None:
        return round(self.guest_days * DAY_MS) if self.guest_days else None

    def turn_ms(self, variant: Variant) -> int:
        return _milliseconds(self.turn_seconds or 0) or variant.policy.turn_ms

    def bank_ms(self, variant: Variant) -> int | None:
        bank_ms = variant.policy.bank_ms
        return bank_ms and (_milliseconds(self.bank_seconds or 0) or bank_ms)

    def room_ms(self, variant: Variant) -> int:
        return _milliseconds(self.room_seconds or 0) or variant.policy.room_ms

    def clocks(self, variant: Variant, choice: ClockChoice, *, by_default: bool) -> Clocks:
        return choice.clocks(self.turn_ms(variant), self.bank_ms(variant), by_default=by_default)

    def timing(self, variant: Variant, *, clocked: bool) -> Timing:
        return Timing(
            turn_ms=self.turn_ms(variant) if clocked else None,
            bank_ms=self.bank_ms(variant) if clocked else None,
            grace_ms=_milliseconds(self.grace_seconds),
            bot_pace_ms=_milliseconds(self.bot_pace_seconds),
        )


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as faults:
        fault = faults.errors()[0]
    # The value itself stays out of the message: a URL may hold a password.
    cause = fault["msg"].removeprefix("Value error, ").removeprefix("Input ")
    name = f"{PREFIX}{str(fault['loc'][0]).upper()} " if fault["loc"] else ""
    raise StartupError(f"{name}{cause}.")


def misspelled_settings() -> Iterator[tuple[str, str]]:
    """Each variable that is nearly a setting, with the one that was probably meant."""
    known = [name.upper() for name in Settings.model_fields]
    for variable in os.environ:
        name = variable.removeprefix(PREFIX)
        if name != variable and name.upper() not in known:
            for meant in difflib.get_close_matches(name.upper(), known, n=1):
                yield variable, PREFIX + meant


def _milliseconds(seconds: float) -> int:
    return round(seconds * 1000)
