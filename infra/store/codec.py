"""Events as they are stored: a name, a schema version and JSON."""

import json
from collections.abc import Callable
from typing import Any, get_args

from pydantic import TypeAdapter, ValidationError

from domain.events import Event, RoundStarted, UnreadableEventError
from domain.modes import MODES

Upgrade = Callable[[dict[str, Any]], dict[str, Any]]


def _adding(**fields: object) -> Upgrade:
    return lambda data: data | fields


def _slurs_are_crude(data: dict[str, Any]) -> dict[str, Any]:
    return data | {"words": [word | {"crude": word["slur"]} for word in data["words"]]}


def _on_a_dealt_grid(data: dict[str, Any]) -> dict[str, Any]:
    return data | {"occasion": data["occasion"] | {"words": [], "revision": False}}


def _outside_a_match(data: dict[str, Any]) -> dict[str, Any]:
    return data | {
        "rules": data["rules"] | {"family": False},
        "occasion": data["occasion"] | {"match": None},
    }


def _with_keys_alone(data: dict[str, Any]) -> dict[str, Any]:
    return data | {"occasion": data["occasion"] | {"listed": []}}


def _of_its_own_kind(data: dict[str, Any]) -> dict[str, Any]:
    """Every mode used to store the fields of all the others, which decoding now leaves out."""
    own = {"kind": data["rules"]["mode"], "match": data["occasion"]["match"] or 1}
    return data | {"occasion": data["occasion"] | own}


def _spelled_as_usual(data: dict[str, Any]) -> dict[str, Any]:
    return data | {"results": [result | {"spellings": []} for result in data["results"]]}


def _with_default_options(data: dict[str, Any]) -> dict[str, Any]:
    added = {"rounds": None, "host_plays": True, "family": False, "names": "free"}
    return data | {"options": data["options"] | added}


UPGRADES: dict[str, list[Upgrade | None]] = {
    "GridSolved": [_slurs_are_crude],
    "RoundStarted": [
        _adding(hares=[], rating_version=None),
        _on_a_dealt_grid,
        _outside_a_match,
        _with_keys_alone,
        _of_its_own_kind,
    ],
    # The default of `spelling` will do. A step would have every old word parsed twice.
    "WordAccepted": [None],
    "PlayerRemoved": [_adding(forfeits=False)],
    "ChallengeOpened": [_adding(words=[]), _adding(left_over=[])],
    "RoomOpened": [_with_default_options, None],
    "RoomOptionsSet": [_with_default_options, None],
    "RoundSettled": [_adding(silent=None, latecomers=[], bots=[]), _spelled_as_usual, None],
    "SettlementRevised": [_adding(silent=None, latecomers=[], bots=[]), _spelled_as_usual, None],
    "PlayerDisqualified": [_adding(ground="ruling")],
    "PlayerReinstated": [_adding(ground="ruling")],
    "RoundClosed": [_adding(interrupted=False)],
}
"""By event name, the steps from schema version 1 to the current one."""

_ADAPTERS: dict[str, TypeAdapter[Event]] = {
    kind.__name__: TypeAdapter(kind) for kind in get_args(Event)
}


def encode(event: Event) -> tuple[str, int, str]:
    name = type(event).__name__
    return name, 1 + len(UPGRADES.get(name, ())), _ADAPTERS[name].dump_json(event).decode()


def decode(name: str, schema_version: int, data: str) -> Event:
    upgrades = UPGRADES.get(name, ())
    if name not in _ADAPTERS or schema_version > 1 + len(upgrades):
        raise UnreadableEventError(f"this release knows no {name} of version {schema_version}")
    try:
        for upgrade in filter(None, upgrades[schema_version - 1 :]):
            data = json.dumps(upgrade(json.loads(data)))
        event = _ADAPTERS[name].validate_json(data)
    except ValidationError as error:
        raise UnreadableEventError(f"a {name} is damaged: {error.errors()[0]['msg']}") from None
    except (LookupError, TypeError, ValueError) as error:
        raise UnreadableEventError(f"a {name} is damaged: {error!r}") from None
    if isinstance(event, RoundStarted) and event.rules.mode not in MODES:
        raise UnreadableEventError(f"this release knows no mode {event.rules.mode!r}")
    return event
