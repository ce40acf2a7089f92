from dataclasses import replace

from sqlalchemy import select

from domain.modes.ghost import GHOST
from domain.modes.mode import SoloRequest
from domain.refusals import Refusal
from domain.round.settlement import settle
from infra.commands import devices, nicknames
from infra.commands.admin import Admin
from infra.commands.erasure import erase
from infra.commands.players import sign_up
from infra.commands.settlement import revise_round, settle_round
from infra.commands.solo import start_solo
from infra.identity.changes import PlayerChanges
from infra.identity.credentials import TRANSFER_LIFETIME, device_id, digest
from infra.identity.players import authenticate, search_players
from infra.names import ROUND_PREFIX
from infra.ops.retention import prune
from infra.projections.verify import table_differences
from infra.queries.access import Visit
from infra.queries.ghosts import ghosts
from infra.queries.history import past_rounds
from infra.queries.player_export import export
from infra.queries.profiles import profile
from infra.queries.results import report
from infra.store.rounds import load_round
from infra.store.tables import credentials
from tests.support.race import race
from tests.support.store import play, start_round

LETTERS = "LUNE/FRAC/ETNO/ESCE"


def settled(store, words, onlookers=()):
    round_id = start_round(store, LETTERS, players=onlookers)
    play(store, round_id, words)
    settle_round(store, round_id)
    return round_id


def test_of_recovery_codes_made_at_the_same_moment_one_works(store):
    ana, _ = sign_up(store, "Ana")
    codes = race(lambda _: devices.new_recovery_code(store, ana.player_id))
    assert sum(devices.recover(store, code) is not None for code in codes) == 1


def test_a_nickname_that_was_reset_cannot_be_taken_back(store):
    ana, _ = sign_up(store, "Gros Malin")
    Admin(store, "host").reset_nickname(ana.player_id)
    for again in ("Gros Malin", "gros_mâl1n"):
        assert nicknames.rename(store, ana.player_id, again) is Refusal.NICKNAME_WAS_RESET
    assert nicknames.rename(store, ana.player_id, "Ana") is None


def test_each_change_to_a_player_is_noticed_once(store):
    (ana, _), (bob, _), changes = sign_up(store, "Ana"), sign_up(store, "Bob"), PlayerChanges(store)
    nicknames.rename(store, ana.player_id, "Anna")
    assert (changes.poll(), changes.poll()) == ({ana.player_id}, set())
    nicknames.rename(store, ana.player_id, "Annie")  # In the same millisecond.
    assert changes.poll() == {ana.player_id}
    store.clock.advance(3_600_000)
    Admin(store, "operator").ban(bob.player_id)
    store.clock.advance(3_600_000)
    assert changes.poll() == {bob.player_id}


def test_someone_who_sends_no_word_has_no_history_and_nobody_wins_against_them(store):
    (ana, _), (bob, _) = sign_up(store, "Ana"), sign_up(store, "Bob")
    round_id = settled(store, {ana.player_id: ["lune"]}, onlookers=[bob.player_id])
    assert past_rounds(store, bob.player_id, 9) == []
    assert [(each.rank, each.players) for each in past_rounds(store, ana.player_id, 9)] == [(1, 1)]
    assert profile(store, ana).modes["arena"].wins == 0
    view = report(store, Visit(round_id, bob.player_id), "", 0, link=None).view
    assert (view.players, view.contestants, view.me.played) == (2, 1, False)


def test_history_and_statistics_both_count_a_round_of_refused_words(store):
    ana, _ = sign_up(store, "Ana")
    settled(store, {ana.player_id: ["zzz"]})
    assert (
        len(past_rounds(store, ana.player_id, 9)) == profile(store, ana).modes["arena"].rounds == 1
    )


def test_the_export_has_every_round_in_which_the_player_has_an_event(store):
    ana, _ = sign_up(store, "Ana")
    words = {ana.player_id: ["lune"]}
    counted, disqualified = settled(store, words), settled(store, words)
    revise_round(store, disqualified, ana.player_id, disqualified=True)
    watched = settled(store, {}, onlookers=[ana.player_id])
    unsettled, someone_elses = start_round(store, LETTERS), start_round(store, LETTERS)
    play(store, unsettled, words)
    play(store, someone_elses, {"bob": ["lune"]})
    exported = [round_["round_id"] for round_ in export(store, ana).rounds]
    assert sorted(exported) == sorted([counted, disqualified, watched, unsettled])


def test_a_race_is_against_those_who_played_other_than_oneself(store):
    source = settled(store, {"ana": ["francs"], "bob": ["lune"]}, onlookers=["eve"])
    race_ = start_solo(store, GHOST, SoloRequest("ana", round_id=source), 90_000).round
    assert ghosts(store, Visit(race_.round_id, "ana")).scores == [(1, 1)]


def test_revising_a_count_of_the_first_release_keeps_the_tallies_right(store):
    round_id = start_round(store, LETTERS)
    play(store, round_id, {"ana": ["lune"], "bob": ["rat"], "eve": ["zzz"]})
    round_ = load_round(store, round_id)
    with store.transaction() as transaction:
        transaction.append_at(
            ROUND_PREFIX + round_id, round_.version, replace(settle(round_, 0), silent=None)
        )
    revise_round(store, round_id, "ana", disqualified=True)
    assert list(table_differences(store)) == []


def test_a_transfer_code_signs_in_one_device_however_many_try(store):
    ana, _ = sign_up(store, "Ana")
    code = devices.new_transfer_code(store, ana.player_id)
    [(player, token)] = filter(None, race(lambda _: devices.recover(store, code.lower())))
    assert player == authenticate(store.database, token) == ana


def test_a_transfer_code_is_stored_hashed_and_for_ten_minutes(store, clock):
    ana, bob = (sign_up(store, name)[0].player_id for name in ("Ana", "Bob"))
    prompt, late = (devices.new_transfer_code(store, each) for each in (ana, bob))
    stored = select(credentials).filter_by(kind="transfer")
    assert late.replace("-", "") not in str(store.rows(stored))
    clock.advance(TRANSFER_LIFETIME - 1)
    prune(store, retention_days=30)
    assert devices.recover(store, prompt)
    clock.advance(2)
    assert devices.recover(store, late) is None
    prune(store, retention_days=30)
    assert not store.rows(stored)


def test_a_transfer_code_ends_with_a_newer_one_a_sign_out_or_an_erasure(store):
    ana, token = sign_up(store, "Ana")
    for end_it in (
        lambda: devices.new_transfer_code(store, ana.player_id),
        lambda: devices.sign_out(store, ana.player_id, device_id(digest(token))),
        lambda: erase(store, ana.player_id),
    ):
        code = devices.new_transfer_code(store, ana.player_id)
        end_it()
        assert devices.recover(store, code) is None
    assert not store.rows(select(credentials))


def test_a_search_ignores_case_and_accents_and_takes_signs_as_they_are(store):
    for nickname in ("Élodie", "Chloë", "Cœur vaillant", "a*b", "a[b]", "a.b", "Женя"):
        sign_up(store, nickname)

    def found(text):
        return {each.nickname for each in search_players(store.database, text, False, 0, 9)}

    assert found("elodie") == found("ÉLO") == {"Élodie"}
    assert found("lo") == {"Élodie", "Chloë"}
    assert found("coeur v") == found("CŒUR") == {"Cœur vaillant"}
    signs = [found(text) for text in ("*", "[b]", ".", "?", "жен")]
    assert signs == [{"a*b"}, {"a[b]"}, {"a.b"}, set(), {"Женя"}]
