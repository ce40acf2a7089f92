from domain.modes.challenge import CHALLENGE
from domain.modes.mode import SoloRequest
from domain.orders import Order
from domain.refusals import Refusal
from infra.commands.challenges import open_challenge, open_rematch
from infra.commands.nicknames import rename_challenger
from infra.commands.players import sign_up
from infra.commands.solo import start_solo
from infra.projections.verify import table_differences
from infra.queries.own_challenges import challenge_codes
from tests.support.race import race
from tests.support.store import stock_grid


def test_friends_who_ask_for_a_rematch_at_the_same_moment_open_only_one(store):
    friends = [f"friend{number}" for number in range(6)]
    for _ in range(1 + len(friends)):
        stock_grid(store)
    code, _ = open_challenge(store, friends[0], days=1, duration=90_000, order=Order(4))
    for friend in friends:
        start_solo(store, CHALLENGE, SoloRequest(friend, code=code), 90_000)

    answers = race(lambda number: open_rematch(store, code, friends[number], 90_000))
    [rematch] = {each.link.code for each in answers}
    assert sum(each.is_new for each in answers) == 1
    assert all(set(challenge_codes(store, friend)) == {code, rematch} for friend in friends)
    assert list(table_differences(store)) == []


def test_whoever_opens_a_grid_for_friends_cannot_rename_them(store):
    ana, bob = (sign_up(store, name)[0].player_id for name in ("Ana", "Bob"))
    stock_grid(store)
    code, _ = open_challenge(store, ana, days=1, duration=90_000, order=Order(4))
    start_solo(store, CHALLENGE, SoloRequest(bob, code=code), 90_000)
    assert rename_challenger(store, code, ana, bob, "Perdant") is Refusal.NOT_THE_TEACHER
