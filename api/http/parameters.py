"""Query parameters that several routes take."""

from datetime import date
from typing import Annotated
from urllib.parse import urlencode

from flask import request
from pydantic import BaseModel, Field

from infra.queries.paging import Cursor


class Shared(BaseModel):
    key: Annotated[str | None, Field(description="The `share_key` of a shared link.")] = None


class Paging(BaseModel):
    after: Annotated[int, Field(ge=0, le=2**30, description="How many rows to skip.")] = 0


class WhichMatch(BaseModel):
    match: Annotated[int | None, Field(description="From 1. The current one by default.")] = None


class WhichSeason(BaseModel):
    month: Annotated[
        str | None,
        Field(pattern=r"^2[0-9]{3}-(0[1-9]|1[0-2])$", description="This month by default."),
    ] = None

    @property
    def first_day(self) -> date | None:
        return date.fromisoformat(f"{self.month}-01") if self.month else None


class BackInTime(BaseModel):
    before: Annotated[str | None, Field(pattern=r"^[0-9]{1,15}-[0-9a-z]{1,20}$")] = None

    @property
    def cursor(self) -> Cursor | None:
        at, _, round_id = (self.before or "").partition("-")
        return (int(at), round_id) if at else None


def same_url_with(**changes: object) -> str:
    return f"{request.path}?{urlencode(request.args.to_dict() | changes)}"
