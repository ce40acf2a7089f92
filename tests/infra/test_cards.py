"""A player's records, their public rounds and a head-to-head, under each ruling of fair play."""

import pytest

from domain.conduct import Action
from domain.events import Ground
from domain.round.decide import Join
from infra.commands.decisions import Note, decide
from infra.commands.players import sign_up
from infra.commands.settlement import revise_round, settle_round
from infra.queries.access import Visit
from infra.queries.public_rounds import public_rounds, versus
from infra.queries.records import arena_records
from infra.queries.results import brief_reports, report
from tests.support.runs import arena_round, modest, pasted
from tests.support.store import (
    catch_up_workers,
    command,
    play,
    start_daily,
    start_round,
    start_training,
    stock_grid,
)

GRID = "LUNE/FRAC/ETNO/ESCE"


@pytest.fixture
def ana(store):
    return sign_up(store, "Ana")[0].player_id


@pytest.fixture
def bob(store):
    return sign_up(store, "Bob")[0].player_id


def settled(store, words, round_id=None):
    """A player with no word joins, and stays silent."""
    store.clock.advance(1)
    round_id = round_id or start_round(store, GRID)
    command(store, round_id, *(Join(store.clock.now(), who) for who in words))
    play(store, round_id, {who: text.split() for who, text in words.items()})
    settle_round(store, round_id)
    return round_id


def records(store, round_id, player_id):
    """As a player asks for them, and as a crowd is sent them."""
    asked = report(store, Visit(round_id, player_id), "", 0, link=None).view
    if asked.mode == "arena":
        [sent] = brief_reports(store, round_id, [player_id], lambda **_: "", False)
        assert sent.records == asked.records
    return " ".join(asked.records)


def rounds_of(store, player_id, viewer=None):
    rounds = public_rounds(store, player_id, viewer, None, link=None).rounds
    return [(each.rank, each.players, each.score, each.words, each.caller_score) for each in rounds]


def bests(store, player_id):
    return [tuple(dict(each).values()) for each in arena_records(store, player_id).records]


def test_a_record_beats_every_earlier_round_and_later_ones_do_not_undo_it(store, ana, bob):
    expected = {
        "": "",
        "zzz": "",
        "rat": "",
        "lune": "longest",
        "rat art": "score words",
        "franc": "longest",
        "art rat": "",
        "francs lune rat": "score words longest",
    }
    played = [settled(store, {ana: words, bob: "francs franc"}) for words in expected]
    assert [records(store, each, ana) for each in played] == list(expected.values())
    assert records(store, played[-1], bob) == ""
    assert report(store, Visit(played[-1]), "", 0, link=None).view.records == ()


def test_rounds_of_another_mode_are_not_compared_and_training_has_no_records(store, ana):
    settled(store, {ana: "rat"})
    for start, words in [
        (start_training, "rat"),
        (start_training, "franc"),
        (start_daily, "francs"),
    ]:
        stock_grid(store, GRID)
        solo = settled(store, {ana: words}, start(store, ana).round_id)
        assert records(store, solo, ana) == ""
    assert records(store, settled(store, {ana: "lune"}), ana) == "longest"
    assert len(rounds_of(store, ana)) == 2


def test_a_disqualified_round_sets_no_record_and_is_none_to_beat(store, ana, bob):
    _, out, last = (settled(store, {ana: each, bob: "art"}) for each in ("rat", "francs", "franc"))
    revise_round(store, out, ana, True, Ground.RULING)
    assert [records(store, each, ana) for each in (out, last)] == ["", "score longest"]
    assert bests(store, ana)[0] == ("score", 2, last, None)
    assert dict(versus(store, bob, ana)) == {"wins": 1, "losses": 0, "ties": 1}


def test_nor_does_a_held_one(store, ana):
    played = [arena_round(store, {ana: run}) for run in (modest(1), pasted(), modest(2))]
    assert ["score" in records(store, each, ana) for each in played] == [False, False, True]
    assert len(rounds_of(store, ana)) == 2


def test_a_card_has_the_first_round_to_reach_each_record(store, ana):
    assert bests(store, ana) == []
    many, long, _ = (settled(store, {ana: each}) for each in ("rat art", "francs", "francs"))
    assert bests(store, ana) == [
        ("score", 3, long, None),
        ("words", 2, many, None),
        ("longest", 6, long, "francs"),
    ]


def test_only_rounds_that_both_played_are_head_to_head(store, ana, bob):
    for hers, his in [("franc", "rat"), ("rat", "art"), ("rat", ""), ("", "rat"), ("rat", "zzz")]:
        settled(store, {ana: hers, bob: his})
    assert dict(versus(store, bob, ana)) == {"wins": 2, "losses": 0, "ties": 1}
    assert dict(versus(store, ana, bob)) == {"wins": 0, "losses": 2, "ties": 1}
    assert rounds_of(store, ana, viewer=bob) == [
        (1, 2, 1, 1, 0),
        (1, 1, 1, 1, None),
        (1, 2, 1, 1, 1),
        (1, 2, 2, 1, 1),
    ]
    assert not any(dict(versus(store, ana, ana)).values())
    assert {row[-1] for row in rounds_of(store, ana, viewer=ana)} == {None}


def test_a_bot_s_rounds_are_listed_and_count_in_no_record_or_win(store, ana):
    bot = sign_up(store, "Robby", bot=True)[0].player_id
    _, better = (settled(store, {bot: words, ana: "lune"}) for words in ("rat", "francs"))
    assert len(rounds_of(store, bot)) == 2
    assert (records(store, better, bot), bests(store, bot)) == ("", [])
    for pair in ((ana, bot), (bot, ana)):
        assert not any(dict(versus(store, *pair)).values())


def test_someone_set_aside_leaves_their_card_at_once_and_still_sees_their_records(store, ana, bob):
    _, better = (settled(store, {ana: words, bob: "lune"}) for words in ("rat", "franc"))

    def in_public():
        return rounds_of(store, ana), bests(store, ana), sum(dict(versus(store, ana, bob)).values())

    before = in_public()
    decide(store, ana, Action.SET_ASIDE, Note())
    assert in_public() == ([], [], 0)
    catch_up_workers(store)
    assert records(store, better, ana) == "score longest"
    decide(store, ana, Action.RESTORE, Note())
    catch_up_workers(store)
    assert in_public() == before
