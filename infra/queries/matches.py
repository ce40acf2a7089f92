"""A room's match, with names and words, for the room's members and for those who played it."""

from collections.abc import Mapping
from threading import Condition
from typing import NamedTuple

from cachetools import LRUCache, TTLCache, cached
from pydantic import BaseModel

from domain.match import AwardKind
from domain.places import Place
from domain.refusals import Refusal
from domain.room.state import Room
from domain.solution import Solution, Word
from domain.tally import PlayerResult
from domain.visibility import shown
from domain.word_list import WordList
from infra.identity.players import names_of
from infra.queries.match_counts import Edition, awards_of, count_of, edition_of, results_by_round
from infra.queries.paging import CROWD, SHARED_FOR
from infra.queries.rooms import MatchPlace, room_names_of
from infra.queries.teams import TeamView, team_views
from infra.queries.views import DOCUMENTED, OwnWord, PlayerView
from infra.store.rooms import load_room
from infra.store.rounds import per_database, round_solution, round_start
from infra.store.streams import EventStore
from lexicon.sources import slang

_MOST_ROUNDS = 100
"""A room with no set number of rounds may go on for ever. Its words stop at the latest ones."""
_BEST_MISSED = 10


class MatchRow(MatchPlace):
    model_config = DOCUMENTED

    scores: list[int | None]
    team: int | None = None
    """In the latest round that the player played."""


class AwardView(PlayerView):
    kind: AwardKind
    value: int
    word: str | None


class MatchStandings(BaseModel):
    model_config = DOCUMENTED

    name: str | None
    match: int
    matches: int
    rounds: int | None
    finished: bool
    round_ids: list[str]
    standings: list[MatchRow]
    teams: list[TeamView]
    silent: list[PlayerView]
    """Those who were in its rounds and sent no word."""
    awards: list[AwardView]
    """Empty until the match is finished."""
    club: bool
    """Whether its room is a club, which has a season."""
    late: bool
    cut_short: bool


class RoundWords(BaseModel):
    model_config = DOCUMENTED

    round_id: str
    grid: str
    starts_at: int
    found: dict[str, list[str]]
    """Each player's words, by their id."""
    cancelled: dict[str, list[str]]
    """Those of `found` that the classic rule struck."""
    asked: list[str]
    """The words around which the grid was built, spelled as in `found`."""
    missed: list[OwnWord]
    """The common words that nobody found, longest first."""
    best_missed: list[str]
    """A few of the longest, fit to project: no slang, and no two forms of one word."""


class MatchWords(BaseModel):
    model_config = DOCUMENTED

    rounds: list[RoundWords]
    """Those that are settled."""
    left_over: list[str]
    """The listed words that none of them hid. For the host alone, since a later round may."""


class _Chosen(NamedTuple):
    number: int
    matches: int
    edition: Edition
    room: Room


class _SharedWords(NamedTuple):
    """A round's words with every slur masked, and what it takes to show a player their own."""

    view: RoundWords
    results: Mapping[str, PlayerResult]
    solution: Solution

    def seen_by(self, viewer: str) -> RoundWords:
        if viewer not in self.results:
            return self.view
        found, cancelled = _spelled(self.results[viewer], self.solution, is_own=True)
        own = {
            "found": self.view.found | {viewer: found},
            "cancelled": self.view.cancelled | {viewer: cancelled},
        }
        return self.view.model_copy(update=own)


def match_standings(
    store: EventStore, code: str, number: int | None, viewer: str
) -> MatchStandings | Refusal:
    if isinstance(chosen := _choose(store, code, number, viewer), Refusal):
        return chosen
    is_crowded = len(count_of(store, chosen.edition).standings) > CROWD
    return (_shared_standings if is_crowded else _standings)(store, code, chosen)


def _as_it_stands(store: EventStore, code: str, chosen: _Chosen) -> tuple[object, ...]:
    return per_database(store, code, chosen.room.version, chosen.matches, chosen.edition)


@cached(TTLCache(8, ttl=SHARED_FOR / 1000), key=_as_it_stands, condition=Condition())
def _shared_standings(store: EventStore, code: str, chosen: _Chosen) -> MatchStandings:
    """A whole club asks for them at once, for the ceremony."""
    return _standings(store, code, chosen)


def _standings(store: EventStore, code: str, chosen: _Chosen) -> MatchStandings:
    edition = chosen.edition
    table, silent, teams = count_of(store, edition)
    everyone = [*(row.player_id for row in table), *silent]
    names = names_of(store.database, everyone, Place(code, chosen.number))
    meeting = chosen.room.calendar.meeting_of(chosen.number)
    return MatchStandings(
        name=room_names_of(store, [code]).get(code),
        match=chosen.number,
        matches=chosen.matches,
        rounds=edition.match.length,
        finished=edition.is_finished,
        round_ids=list(edition.match.round_ids),
        standings=[
            MatchRow(**row._asdict() | names[row.player_id], team=edition.match.team_of(row))
            for row in table
        ],
        teams=team_views(teams, whole=True),
        silent=[PlayerView(**names[who]) for who in silent],
        awards=award_views(store, edition, Place(code, chosen.number)),
        club=chosen.room.is_club,
        late=meeting.late,
        cut_short=meeting.cut_short,
    )


def award_views(store: EventStore, edition: Edition, place: Place | None) -> list[AwardView]:
    given = awards_of(store, edition)
    winners = [award.player_id for award, _ in given]
    names = names_of(store.database, winners, place) if given else {}
    return [
        AwardView(**names[award.player_id], kind=award.kind, value=award.value, word=word)
        for award, word in given
    ]


def match_words(
    store: EventStore, code: str, number: int | None, viewer: str
) -> MatchWords | Refusal:
    if isinstance(chosen := _choose(store, code, number, viewer), Refusal):
        return chosen
    return MatchWords(
        rounds=[each.seen_by(viewer) for each in _words(store, chosen.edition)],
        left_over=_never_hidden(store, chosen.edition) if viewer in chosen.room.hosts else [],
    )


def _choose(store: EventStore, code: str, number: int | None, viewer: str) -> _Chosen | Refusal:
    """Without a number, the latest match that the viewer may read."""
    room = load_room(store, code)
    # The same for a room that does not exist, so that this tells nobody which codes are taken.
    if room is None or not (matches := room.matches_open_to(viewer)):
        return Refusal.NOT_A_MEMBER
    if (number := max(matches) if number is None else number) not in matches:
        return Refusal.UNKNOWN_MATCH if room.lets_see(viewer) else Refusal.NOT_A_MEMBER
    return _Chosen(number, max(matches), edition_of(store, matches[number]), room)


def _never_hidden(store: EventStore, edition: Edition) -> list[str]:
    if not (put_off := WordList(edition.match.put_off)):
        return []
    starts = filter(None, (round_start(store, each) for each in edition.settled))
    return list(put_off.left_over({key for start in starts for key in start.occasion.words}))


@cached(LRUCache(4), key=per_database, condition=Condition())
def _words(store: EventStore, edition: Edition) -> list[_SharedWords]:
    results = dict(zip(edition.match.round_ids, results_by_round(store, edition), strict=True))
    return [_round_words(store, each, results[each]) for each in edition.settled[-_MOST_ROUNDS:]]


def _round_words(
    store: EventStore, round_id: str, results: Mapping[str, PlayerResult]
) -> _SharedWords:
    start = round_start(store, round_id)
    assert start is not None
    solution = round_solution(store, start)
    found = {key: solution[key] for result in results.values() for key in result.keys}
    spelled = {who: _spelled(each, found, is_own=False) for who, each in results.items()}
    missed = [word for key, word in solution.items() if word.common and key not in found]
    missed.sort(key=lambda word: (-len(word.key), word.key))
    view = RoundWords(
        round_id=round_id,
        grid=str(start.grid),
        starts_at=start.at,
        found={who: words for who, (words, _) in spelled.items()},
        cancelled={who: words for who, (_, words) in spelled.items()},
        asked=[solution[key].display for key in start.occasion.words],
        missed=[OwnWord.of(word, start.scale) for word in missed],
        best_missed=_fit_to_project(missed)[:_BEST_MISSED],
    )
    return _SharedWords(view, results, found)


def _spelled(result: PlayerResult, solution: Solution, is_own: bool) -> tuple[list[str], list[str]]:
    """A player's words, and those of them that were cancelled."""
    words = {key: shown(solution[key].as_typed(result.spellings), is_own)[1] for key in result.keys}
    return list(words.values()), [words[key] for key in result.cancelled]


def _fit_to_project(words: list[Word]) -> list[str]:
    lemmas = set(slang())
    kept = []
    for word in words:
        if lemmas.isdisjoint(word.lemmas):
            kept.append(word.display)
        lemmas.update(word.lemmas)
    return kept
