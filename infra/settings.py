"""Settings, read from `CHASSE_*` environment variables."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, IPvAnyNetwork, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from infra.errors import SetupError

PREFIX = "CHASSE_"
_POSTGRES = ("postgresql", "postgres", "postgresql+psycopg")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    data_dir: Path = user_data_path("chasse-aux-mots")
    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65_535)] = 8000
    database_url: str | None = None
    redis_url: str | None = None
    secret_key: str | None = None
    ops_token: str | None = None
    log_format: Literal["json", "text"] | None = None
    retention_days: Annotated[int, Field(ge=1, le=36_500)] = 90
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode] = ()
    origins: Annotated[
        tuple[Annotated[str, Field(pattern=r"^https?://[^/]+$")], ...], NoDecode
    ] = ()
    daily_events_per_player: Annotated[int, Field(ge=1)] = 100_000
    daily_events_per_address: Annotated[int, Field(ge=1)] = 2_000_000
    grid_stock: Annotated[int, Field(ge=2, le=2_000)] = 80
    round_seconds: Annotated[float, Field(ge=0.1, le=86_400)] = 90
    break_seconds: Annotated[float, Field(ge=0, le=86_400)] = 25
    signups_per_minute: Annotated[int, Field(ge=1)] = 120
    publisher: str | None = None
    publication_director: str | None = None
    contact: str | None = None
    hosting_provider: str | None = None

    @classmethod
    def load(cls) -> Self:
        try:
            return cls()
        except ValidationError as error:
            # The value is left out: a URL may hold a password.
            first = error.errors()[0]
            reason = first["msg"].removeprefix("Value error, ")
            raise SetupError(f"{PREFIX}{str(first['loc'][0]).upper()}: {reason}") from None

    @field_validator("trusted_proxies", "origins", mode="before")
    @classmethod
    def _listed(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("contact")
    @classmethod
    def _an_email(cls, text: str | None) -> str | None:
        if text is not None and not re.fullmatch(r"[\w.+'-]+@[\w-]+(\.[\w-]+)+", text):
            raise ValueError("not an e-mail address such as jeu@example.org")
        return text

    @field_validator("data_dir")
    @classmethod
    def _absolute(cls, path: Path) -> Path:
        return path.expanduser().absolute()

    @field_validator("database_url")
    @classmethod
    def _known_database(cls, text: str | None) -> str | None:
        if text is None:
            return None
        try:
            url = make_url(text)
        except (ArgumentError, ValueError):
            raise ValueError("not a URL such as postgresql://user@host/name") from None
        in_a_file = url.drivername == "sqlite" and url.database not in (None, "", ":memory:")
        if not in_a_file and url.drivername not in _POSTGRES:
            raise ValueError("must be postgresql://… or sqlite:///FILE")
        return text

    @field_validator("redis_url")
    @classmethod
    def _known_redis(cls, text: str | None) -> str | None:
        if text is not None:
            url = urlsplit(text)
            if url.scheme not in ("redis", "rediss") or not url.hostname or url.port == 0:
                raise ValueError("not a URL such as redis://host:6379/0")
        return text

    @property
    def database(self) -> URL:
        if self.database_url is None:
            return URL.create("sqlite", database=str(self.data_dir / "chasse.sqlite3"))
        url = make_url(self.database_url)
        return url.set(drivername="postgresql+psycopg") if url.drivername in _POSTGRES else url

    @property
    def uses_data_dir(self) -> bool:
        return self.database_url is None or self.redis_url is None

    @property
    def round_duration(self) -> int:
        return round(self.round_seconds * 1000)

    @property
    def break_duration(self) -> int:
        return round(self.break_seconds * 1000)
