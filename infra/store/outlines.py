"""A running round in outline: whose each event is, and what it scores.

Every web process follows the arena's round, and needs the words of its own players alone. Decoding
everyone's would make a word dearer with each process added. So a batch of words is stored with an
outline, in the same transaction, and the settlement drops them all. An outline is only ever a
shortcut: where there is none, the events are read.
"""

from collections.abc import Iterator, Sequence

from pydantic_core import from_json, to_json
from sqlalchemy import bindparam, delete, insert, select

from domain.events import Event, PlayerJoined, WordAccepted, WordRejected
from infra.names import ROUND_PREFIX
from infra.store.streams import PAGE, EventReader, Transaction
from infra.store.tables import outlines

Outline = list[tuple[str, str | None, int]]
"""For each event of a batch: its player, its submission's id if it is a word, and its points."""

_AT_A_TIME = 50
_ADD = insert(outlines)
_FROM = (
    select(outlines.c.after, outlines.c.lines)
    .where(outlines.c.round_id == bindparam("round"), outlines.c.after >= bindparam("after"))
    .order_by(outlines.c.after)
    .limit(_AT_A_TIME)
)


def add_outline(transaction: Transaction, round_id: str, after: int, new: Sequence[Event]) -> None:
    """Only for a batch of words and joins: any other event matters to every reader."""
    outline: Outline = []
    for event in new:
        match event:
            case WordAccepted():
                outline.append((event.player_id, event.submission_id, event.points))
            case WordRejected():
                outline.append((event.player_id, event.submission_id, 0))
            case PlayerJoined():
                outline.append((event.player_id, None, 0))
            case _:
                return
    if outline:
        row = {"round_id": round_id, "after": after, "lines": to_json(outline).decode()}
        transaction.connection.execute(_ADD, row)


def drop_outlines(transaction: Transaction, round_id: str) -> None:
    transaction.connection.execute(delete(outlines).filter_by(round_id=round_id))


def skim(reader: EventReader, round_id: str, after: int, head: int) -> Iterator[Event | Outline]:
    """A round from one version up to `head` at least, in outline where it can be."""
    ahead: list[tuple[int, str]] = []
    while after < head:
        ahead = ahead or [
            (at, lines) for at, lines in reader.rows(_FROM, round=round_id, after=after)
        ]
        next_outline_at = ahead[0][0] if ahead else head
        if after == next_outline_at:
            outline: Outline = from_json(ahead.pop(0)[1])
            yield outline
            after += len(outline)
        elif page := reader.read(
            ROUND_PREFIX + round_id, after, min(PAGE, next_outline_at - after)
        ):
            yield from page
            after += len(page)
        else:
            return
