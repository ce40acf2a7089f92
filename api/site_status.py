"""What an open page must know about the site: which build it serves, and the operator's notice."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from pydantic import BaseModel, Field

from infra.queries.notice import Notice, current_notice
from infra.store.streams import EventStore


class SiteStatus(BaseModel):
    build: str = Field(description="Changes whenever the pages or their code do.")
    notice: Notice | None


def site_status(store: EventStore) -> SiteStatus:
    return SiteStatus(build=build_id(), notice=current_notice(store))


@cache
def build_id(package: Path = Path(__file__).parent) -> str:
    """The same in every process of a release, whatever the dates of its files."""
    digest = hashlib.sha256(version("chasse-aux-mots").encode())
    for folder in ("static", "templates"):
        for path in sorted(filter(Path.is_file, (package / folder).rglob("*"))):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
