"""Writes a small store for later releases to open: `python -m tests.infra.stores.make NAME`.

Beside it go its export, and what the API says of it today. Once released, they never change.
"""

import json
import lzma
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.site import Site
from tests.support.store import play_solo, words_of
from tests.support.visitor import Visitor

CHANGING = {"server_time", "over", "solution_open", "streak"}


def lasting(answer):
    """Without what depends on when it is asked."""
    if isinstance(answer, dict):
        return {name: lasting(value) for name, value in answer.items() if name not in CHANGING}
    return [lasting(each) for each in answer] if isinstance(answer, list) else answer


def play_everything(site):
    ana, bob, eve = site.player("Léa"), site.player("<b>Bob</b>"), site.player("Ève")
    room = {"code": ana.post("/api/v1/rooms", json={"size": 5, "classic": True}).json()["code"]}
    for player in (ana, bob, eve):
        player.call("room.join", room)
    ana.call("room.rename", room | {"player_id": bob.id, "nickname": "Robert"})
    ana.call("room.start", room)
    shared = [ana.wait_for("round.started"), ana.join_arena()]
    for round_ in shared:
        words = words_of(round_)
        for player, own in ((ana, words[:3]), (bob, [*words[2:4], "zzz"]), (eve, words[:9])):
            for word in own:
                player.submit(round_["round_id"], word)
    ana.disconnect()
    reports = [ana.settled(round_["round_id"]) for round_ in shared]
    site.run("ops", "disqualify", shared[1]["round_id"], eve.id)
    eve.delete("/api/v1/me")
    wishes = [{"mode": "training"}, {"mode": "journey", "level": 1}, {"mode": "daily"}]
    wishes.append({"mode": "ghost", "round_id": shared[1]["round_id"]})
    challenge = ana.post("/api/v1/challenges", json={"words": ["lune"]}).json()["code"]
    wishes += [{"mode": "challenge", "code": challenge}, {"mode": "training", "words": ["ortie"]}]
    reports += [play_solo(ana, 2, **wish) for wish in wishes]
    match, match_round = play_a_match(host=ana, pupil=bob)
    reports.append(match_round)

    paths = [
        f"/api/v1/rounds/{each['round_id']}{route}" for each in reports for route in ("", "/replay")
    ]
    paths += [
        f"/api/v1/rounds/{reports[1]['round_id']}/solution",
        f"/api/v1/daily/{reports[4]['day']}",
    ]
    paths += ["/api/v1/me/profile", "/api/v1/me/history", "/api/v1/journey", "/api/v1/rankings/all"]
    paths += [f"/api/v1/rooms/{match}/standings", "/api/v1/me/rooms"]
    paths += [f"/api/v1/challenges/{challenge}/words"]
    return {
        "token": ana.token,
        "recovery_code": ana.post("/api/v1/me/recovery-code").json()["code"],
        "room": room["code"],
        "answers": {path: lasting(Visitor(site.url, ana.token).get(path).json()) for path in paths},
    }


def play_a_match(host, pupil):
    options = {"name": "5e B", "rounds": 1, "host_plays": False, "family": True}
    room = {"code": host.post("/api/v1/rooms", json=options).json()["code"]}
    for player in (host, pupil):
        player.call("room.join", room)
    host.call("room.start", room | {"words": ["cahier"]})
    round_ = pupil.wait_for("round.started", lambda started: started["room"] == room["code"])
    pupil.submit(round_["round_id"], "cahier")
    return room["code"], host.settled(round_["round_id"])


def main(name):
    here = Path(__file__).parent
    with TemporaryDirectory() as folder, Site(Path(folder), round_seconds=5, grid_stock=2) as site:
        server = site.serve()
        expected = play_everything(site)
        server.stop()
        with closing(sqlite3.connect(site.data_dir / "chasse.sqlite3")) as store:
            store.execute("UPDATE audit SET actor = 'command host'")
            store.execute("UPDATE attempts SET worker = 'worker'")
            store.execute("DELETE FROM heartbeats")
            store.commit()
            store.execute("VACUUM INTO ?", (f"{folder}/copy",))
        site.run("export", here / f"{name}.jsonl.gz").check_returncode()
        (here / f"{name}.sqlite3.xz").write_bytes(lzma.compress(Path(folder, "copy").read_bytes()))
    (here / f"{name}.json.xz").write_bytes(lzma.compress(json.dumps(expected).encode()))


if __name__ == "__main__":
    main(sys.argv[1])
