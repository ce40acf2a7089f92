"""Who is in which of a room's teams. During a round, nothing changes but for latecomers."""

from collections.abc import Callable, Collection
from random import Random

from domain import teams
from domain.events import RoomEvent, TeamAssigned, TeamsDrawn
from domain.refusals import Refusal
from domain.room.decide import Decision, Request, unless_host
from domain.teams import Ratings

RatingsOf = Callable[[Collection[str]], Ratings]
"""Those of these players, less the declared bots: they count for no team, and so are in none."""


def fill(
    request: Request, ratings_of: RatingsOf, chance: Random, afresh: bool = False
) -> list[RoomEvent]:
    """Give a team to each player who is there and has none. New teams are drawn by rating."""
    room, there = request.room, _there(request)
    if afresh or not room.teams:
        return [_drawn(request, ratings_of(there), chance)]
    if not (latecomers := sorted(there.difference(*room.teams))):
        return []
    ratings = ratings_of(there)
    strengths = [[ratings[who] for who in team & ratings.keys()] for team in room.teams]
    events: list[RoomEvent] = []
    for player_id in filter(ratings.__contains__, latecomers):
        team = teams.team_for(ratings[player_id], strengths)
        strengths[team - 1].append(ratings[player_id])
        events.append(TeamAssigned(request.at, player_id, team))
    return events


def are_lopsided(request: Request) -> bool:
    """Whether absences have left the teams uneven, and no host has seen to them."""
    there = _there(request)
    sizes = [len(team & there) for team in request.room.teams] or [0]
    return max(sizes) - min(sizes) > 1 and not request.room.teams_are_arranged


def draw(request: Request, at_random: bool, ratings_of: RatingsOf, chance: Random) -> Decision:
    """Among those who are there. The others will be latecomers."""
    if refusal := _refusal(request):
        return refusal
    ratings = ratings_of(_there(request))
    return [_drawn(request, dict.fromkeys(ratings, 0) if at_random else ratings, chance)]


def assign(request: Request, player_id: str, team: int, ratings_of: RatingsOf) -> Decision:
    room = request.room
    if refusal := _refusal(request):
        return refusal
    if not 1 <= team <= room.options.teams:
        return Refusal.UNKNOWN_TEAM
    if player_id not in room.members:
        return Refusal.UNKNOWN_MEMBER
    if player_id not in room.players or not ratings_of([player_id]):
        return Refusal.IN_NO_TEAM
    is_news = team != room.team_of(player_id)
    return [TeamAssigned(request.at, player_id, team)] if is_news else []


def _refusal(request: Request) -> Refusal | None:
    if refusal := unless_host(request):
        return refusal
    if not request.room.options.teams:
        return Refusal.NO_TEAMS
    return Refusal.TEAMS_IN_PLAY if request.room.running_round(request.at) else None


def _there(request: Request) -> set[str]:
    """Most of a club's members are absent on any evening, and must not weigh on its teams."""
    room, by, now, stays = request
    return {by, *room.players_there(stays, now)}.intersection(room.players)


def _drawn(request: Request, ratings: Ratings, chance: Random) -> TeamsDrawn:
    drawn = teams.draw(ratings, request.room.options.teams, chance)
    return TeamsDrawn(request.at, tuple(map(tuple, drawn)))
