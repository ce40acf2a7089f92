"""Where a round stands, and which rounds a player has open."""

from collections.abc import Collection

from pydantic import BaseModel
from sqlalchemy import bindparam, select

from domain.events import SoloRoundStarted
from domain.modes import mode_of, solo_modes
from domain.modes.mode import Mode, RoundStatus
from domain.round.state import State
from infra.names import SOLO_PREFIX
from infra.queries.views import RoundView
from infra.store.conduct import rounds_with
from infra.store.rounds import round_start
from infra.store.streams import EventStore
from infra.store.tables import exclusions, ratings_due, rounds, withheld

_PROGRESS = (
    select(*rounds.c["state", "players", "contestants"], ratings_due.c.ticket.is_not(None))
    .add_columns(rounds.c.interrupted)
    .outerjoin(ratings_due, ratings_due.c.sort_key == rounds.c.sort_key)
    .where(rounds.c.round_id == bindparam("round"))
)


class OpenRounds(BaseModel):
    rounds: list[RoundView]


def round_status(store: EventStore, round_id: str) -> RoundStatus | None:
    start = round_start(store, round_id)
    rows = store.rows(_PROGRESS, round=round_id) if start else ()
    if not (start and rows):
        return None
    return RoundStatus(round_id, mode_of(start), start, State(rows[0].state), *rows[0][1:])


def solo_stream(player_id: str, mode: Mode) -> str:
    """The stream that says which round is a player's latest in a solo mode."""
    return f"{SOLO_PREFIX}{mode.name}-{player_id}"


def latest_solo_round(store: EventStore, player_id: str, mode: Mode) -> RoundStatus | None:
    latest = store.latest(solo_stream(player_id, mode))
    return round_status(store, latest.round_id) if isinstance(latest, SoloRoundStarted) else None


def open_rounds(store: EventStore, player_id: str) -> OpenRounds:
    latest = (latest_solo_round(store, player_id, mode) for mode in solo_modes())
    running = [each for each in latest if each and each.state is State.RUNNING]
    return OpenRounds(rounds=[RoundView.of(each, store.clock.now()) for each in running])


def disqualified_players(store: EventStore, round_id: str) -> list[str]:
    query = select(exclusions.c.player_id).filter_by(round_id=round_id, disqualified=True)
    return store.database.scalars(query)


def withheld_in(store: EventStore, round_id: str, among: Collection[str] | None = None) -> set[str]:
    """Those of a round's players, or of these, who are held or set aside in it."""
    query = select(withheld.c.player_id).filter_by(round_id=round_id)
    if among is not None:
        query = query.where(withheld.c.player_id.in_(among))
    return set(store.database.scalars(query))


def took_part(store: EventStore, round_id: str, player_id: str) -> bool:
    """Known once the round is settled, or the player is taken out of it."""
    return bool(store.rows(rounds_with(round_id=round_id, player_id=player_id)))
