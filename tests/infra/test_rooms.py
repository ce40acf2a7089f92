from functools import partial

from domain.events import RoomLockSet
from domain.refusals import Refusal
from domain.room import decide
from domain.room.decide import RoomChanges
from domain.room.schedule import set_next
from domain.round.decide import Submit
from infra.commands import rooms
from infra.commands.admin import Admin
from infra.commands.erasure import erase
from infra.commands.players import sign_up
from infra.commands.settlement import settle_round
from infra.identity.players import search_players
from infra.names import ROOM_PREFIX
from infra.projections.verify import round_differences
from infra.queries.access import Visit, to_results
from infra.queries.replay_cache import replay_of
from infra.queries.rooms import lobby, stays_in
from infra.store import codec
from infra.store.rooms import load_room
from infra.store.rounds import load_round
from tests.support.app import EagerBatcher
from tests.support.clock import HOUR, START
from tests.support.store import command, counted, play, stock_grid


def room_of(store, *names):
    ids = [sign_up(store, name)[0].player_id for name in names]
    code = rooms.open_room(store, ids[0], RoomChanges({"classic": True}))
    for guest in ids[1:]:
        rooms.enter(store, code, guest)
    stock_grid(store, "LUNE/FRAC/ETNO/ESCE")
    return code, *ids


def test_a_command_reads_only_what_is_new_however_old_the_room(store, monkeypatch):
    code, ana = room_of(store, "Ana")
    with store.transaction() as transaction:
        transaction.append_at(ROOM_PREFIX + code, 1, *[RoomLockSet(0, False)] * 2_000)
    load_room(store, code)
    decoded, decode = [], codec.decode
    monkeypatch.setattr(codec, "decode", lambda *row: decoded.append(row) or decode(*row))
    for size in (5, 4, 5):
        rooms.change(
            store, code, ana, partial(decide.configure, changes=RoomChanges({"size": size}))
        )
    assert load_room(store, code).options.size == 5
    assert len(decoded) == 3


def test_an_operator_finds_a_player_by_the_name_that_they_took_in_a_room(store):
    code, _, bob = room_of(store, "Ana", "Bob")
    rooms.enter(store, code, bob, nickname="Le Vilain")
    found = search_players(store.database, "vilain", banned=False, after=0, limit=9)
    assert [each.player_id for each in found] == [bob]


def test_a_removed_guest_is_out_of_the_count_and_may_still_open_the_round(store):
    code, ana, bob, eve = room_of(store, "Ana", "Bob", "Eve")
    round_id = rooms.start(store, code, ana, 90_000)
    command(store, round_id, Submit(store.clock.now(), bob, "1", "lune"))
    rooms.change(store, code, ana, lambda request: decide.remove(request, bob))
    play(store, round_id, {ana: ["lune"], eve: ["zzz"]})
    settle_round(store, round_id)
    rooms.change(store, code, eve, decide.leave)

    assert [(each.player_id, each.score) for each in counted(store, round_id)] == [
        (ana, 1),
        (eve, 0),
    ]
    for former_member in (bob, eve):
        assert not to_results(store, Visit(round_id, former_member)).viewing.may_share
    assert to_results(store, Visit(round_id, "stranger")) is Refusal.PRIVATE_ROUND
    assert list(round_differences(store, round_id)) == []


def test_a_banned_or_erased_member_is_out_from_that_moment(store):
    code, ana, bob, eve = room_of(store, "Ana", "Bob", "Eve")
    erase(store, eve)
    round_id = rooms.start(store, code, ana, 90_000)
    assert list(load_round(store, round_id).sheets) == [ana, bob]
    Admin(store, "operator").ban(bob)
    word = Submit(store.clock.now(), bob, "1", "lune")
    assert EagerBatcher(store).call(round_id, word, lambda _: "stored") is Refusal.BANNED


def test_an_erased_member_frees_their_seat_in_each_club_and_their_words_still_count(store):
    code, ana, bob = room_of(store, "Ana", "Bob")
    other, eve = rooms.open_room(store, ana, RoomChanges()), sign_up(store, "Eve")[0].player_id
    rooms.enter(store, other, bob)
    for club in (code, other):
        rooms.configure(store, club, ana, RoomChanges({"seats": 2}))
        rooms.change(store, club, ana, partial(set_next, starts_at=START + HOUR, weekly=True))
        assert rooms.enter(store, club, eve) is Refusal.ROOM_FULL
    round_id = rooms.start(store, code, ana, 90_000)
    command(store, round_id, Submit(store.clock.now(), bob, "1", "lune"))

    erase(store, bob)
    for club in (code, other):
        rooms.enter(store, club, eve)
        assert list(load_room(store, club).members) == [ana, eve]
    play(store, round_id, {})
    settle_round(store, round_id)
    assert (bob, 1) in [(each.player_id, each.score) for each in counted(store, round_id)]


def test_the_lobby_has_the_totals_from_before_the_latest_round(store):
    code, ana = room_of(store, "Ana")
    for word in ("lune", "francs"):
        stock_grid(store, "LUNE/FRAC/ETNO/ESCE")
        round_id = rooms.start(store, code, ana, 90_000)
        play(store, round_id, {ana: [word]})
        settle_round(store, round_id)
        store.clock.advance(90_000)
    room = load_room(store, code)
    [member] = lobby(store, code, room, room.attendance({}, store.clock.now())).members
    assert (member.previous_total, member.total) == (1, 4)


def test_a_guest_who_leaves_sends_no_more_words_and_can_still_be_removed_from_the_count(store):
    code, ana, bob, eve = room_of(store, "Ana", "Bob", "Eve")
    round_id = rooms.start(store, code, ana, 90_000)
    word = partial(Submit, store.clock.now(), bob)
    command(store, round_id, word("1", "lune"))
    rooms.change(store, code, bob, decide.leave)
    assert (
        EagerBatcher(store).call(round_id, word("2", "rat"), lambda _: "stored")
        is Refusal.NOT_A_PLAYER
    )
    rooms.change(store, code, ana, lambda request: decide.remove(request, bob))
    play(store, round_id, {ana: ["lune"]})
    settle_round(store, round_id)

    replay = replay_of(store, round_id)
    assert [each.player_id for each in replay.final] == [ana]  # Eve sent no word.
    assert (replay.replay.steps[-1].player_id, replay.replay.steps[-1].verdict) == (bob, "removed")
    assert [each.player_id for each in counted(store, round_id)] == [ana, eve]
    assert list(round_differences(store, round_id)) == []


def test_a_host_cannot_give_a_name_back_to_an_erased_player(store):
    code, ana, bob = room_of(store, "Ana", "Bob")
    erase(store, bob)
    assert rooms.rename(store, code, ana, bob, "Robert") is Refusal.UNKNOWN_MEMBER


def test_a_big_screen_counts_from_its_return_so_that_a_reload_does_not_end_the_suspense(store):
    code, ana = room_of(store, "Ana")
    rooms.start(store, code, ana, 90_000)
    store.clock.time += 90_000

    def is_revealing():
        stays = stays_in(store, [code])[code]
        return load_room(store, code).attendance(stays, store.clock.now()).revealing

    rooms.enter(store, code, ana)
    assert not is_revealing()
    rooms.enter(store, code, ana, as_big_screen=True)
    assert is_revealing()
