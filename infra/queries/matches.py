"""A match's standings and words, for the members of its room."""

from typing import NamedTuple

from pydantic import BaseModel
from sqlalchemy import select

from domain.modes.mode import RoundStatus
from domain.places import Place
from domain.refusals import Refusal
from domain.room.standings import AwardKind, Rounds, awards, standings
from domain.room.state import Match
from domain.round.state import State
from domain.tally import PlayerResult
from domain.visibility import shown
from infra.identity.players import names_of
from infra.projections.results import RESULT_COLUMNS, read_result
from infra.queries.rooms import room_names_of
from infra.queries.rounds import round_status
from infra.queries.views import OwnWord, PlayerView
from infra.store.rooms import load_room
from infra.store.rounds import round_solution
from infra.store.streams import EventStore
from infra.store.tables import results

_MOST_ROUNDS = 100
"""A room with no set number of rounds may go on for ever. Its words stop at the latest ones."""


class MatchRow(PlayerView):
    rank: int
    total: int
    scores: list[int | None]
    previous_rank: int | None


class AwardView(PlayerView):
    kind: AwardKind
    value: int
    word: str | None


class MatchStandings(BaseModel):
    name: str | None
    match: int
    matches: int
    rounds: int | None
    finished: bool
    round_ids: list[str]
    standings: list[MatchRow]
    awards: list[AwardView]
    """Empty until the match is finished."""


class RoundWords(BaseModel):
    round_id: str
    grid: str
    starts_at: int
    found: dict[str, list[str]]
    """Each player's words, by their id."""
    asked: list[str]
    """The words around which the grid was built, spelled as in `found`."""
    missed: list[OwnWord]
    """The common words that nobody found, longest first."""


class MatchWords(BaseModel):
    rounds: list[RoundWords]
    """Those that are settled."""


class _Played(NamedTuple):
    match: Match
    matches: int
    results: Rounds


def match_standings(
    store: EventStore, code: str, number: int | None, viewer: str
) -> MatchStandings | Refusal:
    if isinstance(played := _played(store, code, number, viewer), Refusal):
        return played
    match, table = played.match, standings(played.results)
    names = names_of(store.database, [row.player_id for row in table], Place(code, match.number))
    finished = match.has_all_its_rounds and len(_settled(store, match)) == len(
        match.round_ids[-_MOST_ROUNDS:]
    )
    # Awards are for a match of a set length, and so of twenty rounds at most.
    awarded = match.round_ids if finished and match.length else []
    solutions = [round_solution(store, _status(store, round_id).start) for round_id in awarded]
    given = awards(
        played.results[: len(awarded)], lambda index, key: not solutions[index][key].crude
    )
    return MatchStandings(
        name=room_names_of(store, [code]).get(code),
        match=match.number,
        matches=played.matches,
        rounds=match.length,
        finished=finished,
        round_ids=match.round_ids,
        standings=[MatchRow(**row._asdict() | names[row.player_id]) for row in table],
        awards=[
            AwardView(
                **names[who],
                kind=kind,
                value=value,
                word=solutions[found[0]][found[1]].display if found else None,
            )
            for kind, who, value, found in given
        ],
    )


def match_words(
    store: EventStore, code: str, number: int | None, viewer: str
) -> MatchWords | Refusal:
    if isinstance(played := _played(store, code, number, viewer), Refusal):
        return played
    by_round = dict(zip(played.match.round_ids, played.results, strict=True))

    def words_of(status: RoundStatus) -> RoundWords:
        start, counted = status.start, by_round[status.round_id]
        solution = round_solution(store, start)
        found = {key for result in counted.values() for key in result.keys}
        missed = [word for key, word in solution.items() if word.common and key not in found]
        return RoundWords(
            round_id=status.round_id,
            grid=str(start.grid),
            starts_at=start.at,
            found={
                who: [
                    shown(solution[key].as_typed(result.spellings), who == viewer)[1]
                    for key in result.keys
                ]
                for who, result in counted.items()
            },
            asked=[solution[key].display for key in start.occasion.words],
            missed=[
                OwnWord.of(word, start.scale)
                for word in sorted(missed, key=lambda word: (-len(word.key), word.key))
            ],
        )

    return MatchWords(rounds=[words_of(status) for status in _settled(store, played.match)])


def _played(store: EventStore, code: str, number: int | None, viewer: str) -> _Played | Refusal:
    room = load_room(store, code)
    # The same for a room that does not exist, so that this tells nobody which codes are taken.
    if room is None or not room.lets_see(viewer):
        return Refusal.NOT_A_MEMBER
    matches = [*room.past_matches, room.match]
    if not 1 <= (number := len(matches) if number is None else number) <= len(matches):
        return Refusal.UNKNOWN_MATCH
    match = matches[number - 1]
    counted: dict[str, dict[str, PlayerResult]] = {round_id: {} for round_id in match.round_ids}
    query = select(*RESULT_COLUMNS).where(results.c.round_id.in_(match.round_ids), results.c.played)
    for result in map(read_result, store.rows(query.order_by(results.c.place))):
        if not result.bot and result.player_id not in match.unranked:
            counted[result.round_id][result.player_id] = result
    return _Played(match, len(matches), list(counted.values()))


def _settled(store: EventStore, match: Match) -> list[RoundStatus]:
    latest = (_status(store, round_id) for round_id in match.round_ids[-_MOST_ROUNDS:])
    return [status for status in latest if status.state is State.SETTLED]


def _status(store: EventStore, round_id: str) -> RoundStatus:
    status = round_status(store, round_id)
    assert status is not None
    return status
