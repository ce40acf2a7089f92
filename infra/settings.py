"""Settings, read from `CHASSE_*` environment variables."""

import re
from datetime import time
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import parse_qs, urlsplit

from platformdirs import user_data_path
from pydantic import AnyHttpUrl, Field, IPvAnyNetwork, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from domain.appointments import time_of_day
from infra.errors import SetupError

PREFIX = "CHASSE_"
_MOST_TOURNAMENTS_A_DAY = 48
_POSTGRES = ("postgresql", "postgres", "postgresql+psycopg")
_REPOSITORIES = ("/", "sftp:", "rest:", "s3:", "b2:", "azure:", "gs:", "swift:", "rclone:")
_REDIS_TLS_OPTIONS = {"ssl_ca_certs", "ssl_cert_reqs", "ssl_certfile", "ssl_keyfile"}


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, str_strip_whitespace=True, frozen=True
    )

    data_dir: Path = user_data_path("chasse-aux-mots")
    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65_535)] = 8000
    public_url: str | None = None
    database_url: str | None = None
    redis_url: str | None = None
    secret_key: str | None = None
    ops_token: str | None = None
    log_format: Literal["json", "text"] | None = None
    retention_days: Annotated[int, Field(ge=1, le=36_500)] = 90
    backup_dir: Path | None = None
    backups_kept: Annotated[int, Field(ge=1, le=10_000)] = 14
    backup_to: str | None = None
    backup_key: str | None = None
    disk_floor_mb: Annotated[int, Field(ge=0)] = 256
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode] = ()
    origins: Annotated[tuple[str, ...], NoDecode] = ()
    daily_events_per_player: Annotated[int, Field(ge=1)] = 100_000
    daily_events_per_address: Annotated[int, Field(ge=1)] = 2_000_000
    grid_stock: Annotated[int, Field(ge=2, le=2_000)] = 80
    round_seconds: Annotated[float, Field(ge=0.1, le=86_400)] = 90
    break_seconds: Annotated[float, Field(ge=0, le=86_400)] = 25
    tournament_times: Annotated[tuple[time, ...], NoDecode] = (time(21),)
    signups_per_minute: Annotated[int, Field(ge=1)] = 120
    fair_play: Literal["hold", "review"] = "hold"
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

    @field_validator("tournament_times", mode="before")
    @classmethod
    def _times_of_day(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        if value.strip().lower() == "none":
            return ()
        times = {time_of_day(each) for each in value.split(",")}
        if None in times or len(times) > _MOST_TOURNAMENTS_A_DAY:
            raise ValueError(
                f"must be none, or up to {_MOST_TOURNAMENTS_A_DAY} times such as 12:30,21:00"
            )
        return sorted(filter(None, times))

    @field_validator("public_url")
    @classmethod
    def _an_origin(cls, text: str | None) -> str | None:
        return None if text is None else _origin(text)

    @field_validator("origins")
    @classmethod
    def _all_origins(cls, texts: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(map(_origin, texts))

    @field_validator("ops_token")
    @classmethod
    def _fit_for_a_header(cls, text: str | None) -> str | None:
        if text is not None and not (text.isascii() and text.isprintable()):
            raise ValueError("must be plain ASCII, since it is sent in a header")
        return text

    @field_validator("contact")
    @classmethod
    def _an_email(cls, text: str | None) -> str | None:
        if text is not None and not re.fullmatch(r"[\w.+'-]+@[\w-]+(\.[\w-]+)+", text):
            raise ValueError("not an e-mail address such as jeu@example.org")
        return text

    @field_validator("data_dir", "backup_dir")
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        if path is None:
            return None
        try:
            return path.expanduser().absolute()
        except RuntimeError:
            raise ValueError(f"there is no home folder {path.parts[0]}") from None

    @field_validator("backup_to")
    @classmethod
    def _known_repository(cls, text: str | None) -> str | None:
        # restic would take `host:folder` for a folder on this machine.
        if text is not None and not text.startswith(_REPOSITORIES):
            raise ValueError("not a restic address such as sftp:user@host:folder or s3:host/bucket")
        return text

    @field_validator("database_url")
    @classmethod
    def _known_database(cls, text: str | None) -> str | None:
        if text is None:
            return None
        try:
            url = make_url(text)
        except (ArgumentError, ValueError):
            raise ValueError("not a URL such as postgresql://user@host/name") from None
        named = url.database not in (None, "", ":memory:")
        in_a_file = named and url == URL.create("sqlite", database=url.database)
        if not in_a_file and url.drivername not in _POSTGRES:
            raise ValueError("must be postgresql://… or sqlite:///FILE")
        return text

    @field_validator("redis_url")
    @classmethod
    def _known_redis(cls, text: str | None) -> str | None:
        if text is None:
            return None
        try:
            url = urlsplit(text)
            sound = url.hostname and url.port != 0 and re.fullmatch(r"/?[0-9]*", url.path)
        except ValueError:
            sound = None
        if not sound or url.scheme not in ("redis", "rediss"):
            raise ValueError("not a URL such as redis://host:6379/0")
        options, secure = parse_qs(url.query).keys(), url.scheme == "rediss"
        if unknown := options - (_REDIS_TLS_OPTIONS if secure else set()):
            raise ValueError(f"{url.scheme}:// has no option {min(unknown)}")
        if secure and "ssl_cert_reqs" not in options:
            # Left to itself, Celery would take any certificate.
            return url._replace(query=f"{url.query}&ssl_cert_reqs=required".lstrip("&")).geturl()
        return text

    @property
    def database(self) -> URL:
        if self.database_url is None:
            return URL.create("sqlite", database=str(self.data_dir / "chasse.sqlite3"))
        url = make_url(self.database_url)
        if url.drivername not in _POSTGRES:
            return url
        # The default is the server's encoding, in which we may be unable even to ask what it is.
        return url.set(drivername="postgresql+psycopg").update_query_dict(
            {"client_encoding": "utf8"}
        )

    @property
    def backups(self) -> Path:
        return self.backup_dir or self.data_dir / "backups"

    @property
    def disk_floor(self) -> int:
        return self.disk_floor_mb * 2**20

    @property
    def uses_data_dir(self) -> bool:
        return self.database_url is None or self.redis_url is None

    @property
    def holds_runs(self) -> bool:
        return self.fair_play == "hold"

    @property
    def round_duration(self) -> int:
        return round(self.round_seconds * 1000)

    @property
    def break_duration(self) -> int:
        return round(self.break_seconds * 1000)


def http_address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _origin(text: str) -> str:
    """Write an address as browsers do: in lower case and ASCII, without the default port."""
    parts = re.fullmatch(r"(https?://[^/*@?#\\\s]+)(/.*)?", text, re.IGNORECASE)
    try:
        site = AnyHttpUrl(parts[1] if parts else "")
    except ValidationError:
        raise ValueError("not an address such as https://jeu.example.org") from None
    if parts and parts[2] not in (None, "/"):
        raise ValueError("must have no path: the game needs a host name or a port of its own")
    return str(site).removesuffix("/")
