"""Long lists come a page at a time, each with the URL of the next."""

from typing import Annotated
from urllib.parse import urlencode

from flask import request
from pydantic import BaseModel, Field

PAGE = 50


class Paging(BaseModel):
    after: Annotated[int, Field(ge=0, le=2**30, description="How many rows to skip.")] = 0

    def next(self, total: int, size: int = PAGE) -> str | None:
        return same_url_with(after=self.after + size) if self.after + size < total else None


class Cursor(BaseModel):
    """A place in a list of rounds that runs back in time."""

    before: Annotated[str | None, Field(pattern=r"^[0-9]{1,15}-[0-9a-z]{1,20}$")] = None

    @property
    def place(self) -> tuple[int, str] | None:
        at, _, round_id = (self.before or "").partition("-")
        return (int(at), round_id) if at else None


def same_url_with(**changes: object) -> str:
    return f"{request.path}?{urlencode(request.args.to_dict() | changes)}"
