import json
from pathlib import Path
from typing import get_args

import pytest

from domain.events import Event, RoomNamed, UnreadableEventError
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
