"""Following players, and knowing that they are in the arena."""

import pytest
from sqlalchemy import func, select

from domain.conduct import Action
from domain.days import DAY
from domain.follows import MAX_FOLLOWS
from domain.refusals import Refusal
from domain.room.decide import RoomChanges
from infra.commands import rooms
from infra.commands.arena_presence import ArenaPresence, hide_presence
from infra.commands.decisions import Note, decide
from infra.commands.erasure import erase
from infra.commands.follows import follow
from infra.commands.players import sign_up
from infra.ops.heartbeats import Heartbeat
from infra.ops.retention import prune
from infra.queries.follows import follows_of
from infra.queries.ratings import public_card
from infra.store.tables import arena_presence, follows
from tests.support.race import race


def people(store, *names):
    return [sign_up(store, name)[0].player_id for name in names]


def web_process(store, name):
    Heartbeat(store, "clock", name).beat()
    return ArenaPresence(store, name)


def online(store, follower):
    return [each.nickname for each in follows_of(store, follower).players if each.online]


def test_racing_requests_do_not_pass_the_limit(store):
    ana, *others = people(store, *["Ana"] * (MAX_FOLLOWS + 5))
    for each in others[6:]:
        assert follow(store, ana, each) is None
    outcomes = race(lambda number: follow(store, ana, others[number]), 6)
    assert (outcomes.count(None), outcomes.count(Refusal.TOO_MANY_FOLLOWS)) == (2, 4)
    assert follow(store, ana, others[-1]) is None
    assert len(follows_of(store, ana).players) == MAX_FOLLOWS


def test_two_who_follow_each_other_can_leave_together(store):
    pair = people(store, "Ana", "Bob")
    follow(store, *pair), follow(store, *reversed(pair))
    race(lambda number: erase(store, pair[number]), 2)
    assert not store.rows(select(follows))


def test_following_a_pupil_does_not_tell_the_name_that_their_room_hides(store):
    teacher, pupil, nosy = people(store, "Mme Martin", "Léa Dupont", "Bob")
    rooms.enter(store, rooms.open_room(store, teacher, RoomChanges({"names": "proposed"})), pupil)
    follow(store, nosy, pupil)
    [shown] = follows_of(store, nosy).players
    assert shown.nickname == public_card(store, pupil).nickname != "Léa Dupont"


def test_a_player_is_online_while_any_live_process_has_them(store):
    ana, bob, eve = people(store, "Ana", "Bob", "Eve")
    follow(store, ana, bob), follow(store, ana, eve)
    first, second = web_process(store, "first"), web_process(store, "second")
    first.note({bob, eve}), second.note({bob})
    assert online(store, ana) == ["Bob", "Eve"]
    first.note({ana})
    assert online(store, ana) == ["Bob"]

    # The second is killed, and later started again under the same name.
    store.clock.advance(10_000)
    assert online(store, ana) == []
    web_process(store, "second").note({eve})
    assert online(store, ana) == ["Eve"]


def test_what_a_dead_process_left_is_pruned(store):
    [ana] = people(store, "Ana")
    web_process(store, "dead").note({ana})
    store.clock.advance(DAY + 1)
    web_process(store, "alive").note({ana})
    prune(store, retention_days=30)
    assert store.database.scalars(select(arena_presence.c.process)) == ["alive"]


def test_staying_in_the_arena_writes_nothing(store, monkeypatch):
    crowd, presence = set(people(store, "Ana", "Bob")), web_process(store, "web")
    presence.note(crowd)
    monkeypatch.setattr(store.database, "write", lambda: pytest.fail("It wrote."))
    presence.note(set(crowd))
    assert store.database.scalars(select(func.count()).select_from(arena_presence)) == [2]


@pytest.mark.parametrize("action", [None, Action.SET_ASIDE, Action.BAN])
def test_someone_who_hides_or_is_left_out_is_not_online(store, action):
    ana, bob = people(store, "Ana", "Bob")
    follow(store, ana, bob), web_process(store, "web").note({bob})
    assert online(store, ana) == ["Bob"]
    decide(store, bob, action, Note()) if action else hide_presence(store, bob, True)
    assert online(store, ana) == []
