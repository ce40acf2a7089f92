import json
from pathlib import Path
from typing import get_args

import pytest

from domain.events import Event, RoomNamed, UnreadableEventError
from domain.occasions import AtLevel, Attempt, InArena, InRoom, OfTheDay, Practice, Race
from infra.store import codec

# One line for every version of every event that was ever stored. Lines are added, never changed.
SAMPLES = [
    json.loads(line) for line in (Path(__file__).parent / "events.jsonl").read_text().splitlines()
]


def test_every_version_of_every_event_has_a_sample():
    assert {(name, version) for name, version, _ in SAMPLES} == {
        (kind.__name__, version + 1)
        for kind in get_args(Event)
        for version in range(1 + len(codec.UPGRADES.get(kind.__name__, ())))
    }


@pytest.mark.parametrize(("name", "version", "data"), SAMPLES, ids=[each[0] for each in SAMPLES])
def test_a_stored_event_is_read_and_a_current_one_is_written_the_same(name, version, data):
    written_name, current, written = codec.encode(codec.decode(name, version, json.dumps(data)))
    assert written_name == name
    assert version < current or json.loads(written) == data


@pytest.mark.parametrize(
    ("mode", "stored", "occasion"),
    [
        ("arena", {"scheduled_at": 2}, InArena(scheduled_at=2)),
        ("room", {"room": "R"}, InRoom("R", match=1)),
        ("room", {"room": "R", "match": 3, "words": ["RAT"]}, InRoom("R", 3, ("RAT",))),
        ("daily", {"owner": "p", "day": "2027-01-15"}, OfTheDay("p", "2027-01-15")),
        ("journey", {"owner": "p", "level": 7}, AtLevel("p", 7)),
        ("training", {"owner": "p", "revision": True}, Practice("p", revision=True)),
        ("ghost", {"owner": "p", "ghosts_of": "r"}, Race("p", "r")),
        ("challenge", {"owner": "p", "challenge": "C"}, Attempt("p", "C")),
    ],
)
def test_an_occasion_of_an_earlier_release_is_read_as_its_modes_own(mode, stored, occasion):
    data = next(data for name, version, data in SAMPLES if (name, version) == ("RoundStarted", 4))
    blank = dict.fromkeys(data["occasion"]) | {"words": [], "revision": False}
    data = data | {"rules": data["rules"] | {"mode": mode}, "occasion": blank | stored}
    assert codec.decode("RoundStarted", 4, json.dumps(data)).occasion == occasion


def test_an_old_version_is_upgraded_step_by_step_as_it_is_read(monkeypatch):
    steps = [
        lambda data: {"seconds": data["minutes"] * 60},
        lambda data: {"at": data["seconds"] * 1000},
    ]
    monkeypatch.setitem(codec.UPGRADES, "RoomNamed", steps)
    assert codec.decode("RoomNamed", 1, '{"minutes": 1}') == RoomNamed(60_000)
    assert codec.decode("RoomNamed", 2, '{"seconds": 1}') == RoomNamed(1_000)
    assert codec.encode(RoomNamed(1)) == ("RoomNamed", 3, '{"at":1}')


@pytest.mark.parametrize(
    "stored", [("Novel", 1, "{}"), ("RoomNamed", 2, '{"at": 1}'), ("RoomNamed", 1, '{"at"')]
)
def test_an_unknown_or_damaged_event_is_never_guessed_at(stored):
    with pytest.raises(UnreadableEventError):
        codec.decode(*stored)
