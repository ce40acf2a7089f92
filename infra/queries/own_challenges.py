"""The challenges that a player opened, attempted or is invited to, and the news of each."""

from pydantic import BaseModel
from sqlalchemy import select

from domain.places import shared_grid
from infra.identity.players import names_of
from infra.queries.challenges import ChallengeLink, attempt_results, load_challenge, standings
from infra.queries.paging import Link
from infra.queries.rooms import room_names_of
from infra.queries.views import DOCUMENTED, PlayerView
from infra.store.streams import EventStore
from infra.store.tables import challengers, challenges

_A_PAGE = 20


class Answer(PlayerView):
    score: int
    ended_at: int


class RematchOffer(BaseModel):
    of: str
    """The code of the challenge that the player had played."""
    by: PlayerView


class OwnChallenge(ChallengeLink):
    model_config = DOCUMENTED

    name: str | None
    is_creator: bool
    asked_count: int
    players: int
    score: int | None
    rank: int | None
    latest_answer: Answer | None
    """The latest attempt by someone else. In homework, only the teacher is told."""
    offer: RematchOffer | None
    """Set for a rematch that someone else asked for, while the player can still attempt it."""


class OwnChallenges(BaseModel):
    challenges: list[OwnChallenge]
    next: str | None


def own_challenges(
    store: EventStore, player_id: str, homework: bool, after: int, link: Link
) -> OwnChallenges:
    """Latest first. With `homework`, only those that the player set as a teacher."""
    query = select(challengers.c.code).filter_by(player_id=player_id)
    if homework:
        query = query.join(challenges, challenges.c.code == challengers.c.code)
        query = query.where(challenges.c.teacher == player_id)
    query = query.order_by(challengers.c.opened_at.desc(), challengers.c.code)
    codes = store.database.scalars(query.offset(after).limit(_A_PAGE + 1))
    names = room_names_of(store, codes)
    return OwnChallenges(
        challenges=[_own(store, player_id, code, names.get(code)) for code in codes[:_A_PAGE]],
        next=link(after=after + _A_PAGE) if codes[_A_PAGE:] else None,
    )


def challenge_codes(store: EventStore, player_id: str) -> list[str]:
    query = select(challengers.c.code).filter_by(player_id=player_id)
    return store.database.scalars(query.order_by(challengers.c.opened_at.desc()))


def _own(store: EventStore, player_id: str, code: str, name: str | None) -> OwnChallenge:
    challenge = load_challenge(store, code)
    assert challenge is not None
    played = attempt_results(store, challenge)
    creator, ranked = challenge.opened.creator, standings(challenge, played)
    others = {each.player_id: each for each in ranked}
    own, answer, offer = others.pop(player_id, None), None, None
    place = shared_grid(code, challenge.opened.words)
    if others and (creator == player_id or not challenge.is_homework):
        last = max(others.values(), key=lambda each: each.ended_at)
        named = names_of(store.database, [last.player_id], place)[last.player_id]
        answer = Answer(**named, score=last.score, ended_at=last.ended_at)
    is_awaited = player_id != creator and player_id not in challenge.attempts
    if challenge.invitation and is_awaited and not challenge.is_over(store.clock.now()):
        by = PlayerView(**names_of(store.database, [creator], place)[creator])
        offer = RematchOffer(of=challenge.invitation.rematch_of, by=by)
    return OwnChallenge(
        code=code,
        ends_at=challenge.ends_at,
        name=name,
        is_creator=creator == player_id,
        asked_count=len(challenge.opened.words),
        players=len(ranked),
        score=next((each.score for each in played if each.player_id == player_id), None),
        rank=own.rank if own else None,
        latest_answer=answer,
        offer=offer,
    )
