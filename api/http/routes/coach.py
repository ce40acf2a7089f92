"""Learning from a finished round: the coach, and the ghosts of a race on its grid."""

from collections import Counter
from datetime import date

from apiflask import APIBlueprint
from pydantic import BaseModel

from api.errors import ApiError
from api.http.callers import BEARER, caller
from domain.boards import board
from domain.coach import Coach, Nearness
from domain.refusals import Refusal
from domain.round.replay import Replay
from domain.rules import Mode
from domain.scoring import points
from infra.bootstrap import Game
from infra.names import is_id
from infra.queries.access import Shared, see_round, see_solution
from infra.queries.replays import Recording, Replays
from infra.queries.views import SolutionWord

_DAILY_SAMPLE = 500
_GHOSTS = 9
_LEADING_GHOSTS = 3

_Field = tuple[list[tuple[str, Replay]], dict[int, int]]
"""The players chosen as ghosts, and how many of all the players made each score."""


class NearMissView(BaseModel):
    word: SolutionWord
    kind: Nearness
    source: str


class Popular(BaseModel):
    word: SolutionWord
    finders: int


class Cell(BaseModel):
    used: int
    missed: int


class Lesson(BaseModel):
    near_misses: list[NearMissView]
    points_left: int
    popular: list[Popular]
    rivals: int
    cells: list[Cell]
    neglected: list[int]


class Ghost(BaseModel):
    player_id: str
    nickname: str
    score: int
    curve: list[tuple[int, int]]


class Ghosts(BaseModel):
    ghosts: list[Ghost]
    scores: list[tuple[int, int]]


def blueprint(game: Game, replays: Replays) -> APIBlueprint:
    routes = APIBlueprint("lessons", __name__, url_prefix="/api/v1/rounds/<round_id>")

    @routes.get("/coach")
    @routes.output(Lesson)
    @routes.doc(security=BEARER)
    def coach(round_id: str) -> Lesson:
        """What the caller nearly had in a round whose solution is open"""
        player_id, start = caller(game.players).player_id, see_solution(game, round_id, None).start
        recording = replays.of(round_id, start)
        if player_id not in recording.replay.found:
            raise ApiError(Refusal.NOT_A_PLAYER)
        found = {
            step.key: step.path
            for step in recording.replay.found[player_id]
            if step.key and step.path
        }
        finders, rivals = finds_of_rivals(
            start.occasion.ghosts_of or start.occasion.day or round_id, player_id
        )
        advice = Coach(start.grid, recording.solution, found)
        misses = advice.near_misses()
        return Lesson(
            near_misses=[
                NearMissView(
                    word=SolutionWord.of(word, start.scale), kind=kind, source=source.display
                )
                for word, kind, source in misses
            ],
            points_left=sum(points(miss.word.key, start.scale) for miss in misses),
            popular=[
                Popular(word=SolutionWord.of(word, start.scale), finders=count)
                for word, count in advice.popular(finders)
            ],
            rivals=rivals,
            cells=[Cell(**cell._asdict()) for cell in advice.cells()],
            neglected=advice.neglected(),
        )

    def finds_of_rivals(source: str, player_id: str) -> tuple[Counter[str], int]:
        """In a round or a day: how many others found each key, and how many found any."""
        if not is_id(source):
            sample = game.results.sample_of_day(source, _DAILY_SAMPLE)
            others = [keys for other, keys in sample if other != player_id and keys]
            return Counter(key for keys in others for key in keys), len(others)
        recording = recording_of(source)
        found = recording.replay.found
        scored = {each.player_id for each in recording.final if found[each.player_id]}
        # Someone who races a round of their own is not their own rival.
        own = Counter(step.key for each in scored & {player_id} for step in found[each] if step.key)
        return recording.finders - own, len(scored - {player_id})

    @routes.get("/ghosts")
    @routes.input(Shared, location="query", arg_name="query")
    @routes.output(Ghosts)
    def ghosts(round_id: str, query: Shared) -> Ghosts:
        """The recorded players of a ghost race, with their scores over time"""
        source = see_round(game, round_id, query.key).start.occasion.ghosts_of
        if source is None:
            raise ApiError(Refusal.NO_GHOSTS, "Cette manche n’est pas une course de fantômes.")
        chosen, scores = of_round(source) if is_id(source) else of_day(date.fromisoformat(source))
        nicknames = game.players.nicknames([player_id for player_id, _ in chosen])
        return Ghosts(
            ghosts=[
                _ghost(each, nicknames[each], replay)
                for each, replay in chosen
                if replay.found[each]
            ],
            scores=sorted(scores.items(), reverse=True),
        )

    def recording_of(round_id: str) -> Recording:
        start = game.rounds.started(round_id)
        assert start is not None
        return replays.of(round_id, start)

    def of_round(round_id: str) -> _Field:
        recording = recording_of(round_id)
        scored = [each.player_id for each in recording.final if each.score]
        chosen = [(scored[place], recording.replay) for place in _spread(len(scored))]
        return chosen, Counter(each.score for each in recording.final)

    def of_day(day: date) -> _Field:
        name, chosen = board(Mode.DAILY, day), []
        for place in _spread(game.rankings.rank(name, score=0) - 1):
            for _, tally in game.rankings.page(name, after=place, limit=1):
                attempt = game.profiles.daily_attempt(tally.player_id, day)
                if attempt and (start := game.rounds.started(attempt.round_id)):
                    chosen.append((tally.player_id, replays.of(attempt.round_id, start).replay))
        return chosen, game.rankings.players_by_score(name)

    return routes


def _spread(players: int) -> list[int]:
    """The podium, then places evenly down to the last: anyone has a ghost at their level."""
    if players <= _GHOSTS:
        return list(range(players))
    others, span = _GHOSTS - _LEADING_GHOSTS, players - _LEADING_GHOSTS
    return [
        *range(_LEADING_GHOSTS),
        *(_LEADING_GHOSTS - 1 + span * n // others for n in range(1, others + 1)),
    ]


def _ghost(player_id: str, nickname: str, replay: Replay) -> Ghost:
    curve = [(step.at - replay.start.at, step.score) for step in replay.found[player_id]]
    return Ghost(player_id=player_id, nickname=nickname, score=curve[-1][1], curve=curve)
