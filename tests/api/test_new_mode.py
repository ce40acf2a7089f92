"""A mode is one value: nothing else has to change for it to be played, shown and ranked."""

from domain.modes import MODES
from domain.modes.mode import Mode, Plan
from domain.occasions import Alone
from domain.round.decide import Submit
from domain.visibility import Audience
from infra.commands.settlement import settle_round
from infra.projections.verify import table_differences
from infra.queries.rankings import ranking
from tests.support.app import app_on
from tests.support.store import command, open_store, stock_grid

SPRINT = Mode(
    name="sprint",
    plan=lambda request, _facts: Plan(Alone(request.player_id), duration=30_000),
    audience=Audience.ANYONE,
)


def test_a_toy_mode_is_played_settled_shown_and_ranked(tmp_path, monkeypatch):
    monkeypatch.setitem(MODES, SPRINT.name, SPRINT)
    with open_store(tmp_path) as store:
        client = app_on(store).test_client()
        for nickname, word in (("Ana", "lune"), ("Bob", "francs")):
            stock_grid(store, "LUNE/FRAC/ETNO/ESCE")
            player = client.post("/api/v1/players", json={"nickname": nickname}).json
            own = {"Authorization": f"Bearer {player['token']}"}
            round_ = client.post("/api/v1/rounds", json={"mode": "sprint"}, headers=own).json
            round_id, at = round_["round_id"], round_["starts_at"]
            command(store, round_id, Submit(at, player["player_id"], "1", word))
            client.post(f"/api/v1/rounds/{round_id}/finish", headers=own)
            settle_round(store, round_id)

        shown = client.get(f"/api/v1/rounds/{round_id}").json
        assert (shown["mode"], shown["ends_at"] - at) == ("sprint", 30_000)
        assert [(each["nickname"], each["score"]) for each in shown["results"]] == [("Bob", 3)]
        assert client.get("/api/v1/me/profile", headers=own).json["modes"]["sprint"]["best"] == 3
        rows = ranking(store, SPRINT.board(), viewer=None, after=0, link=None).ranking
        assert [(row.rank, row.nickname) for row in rows] == [(1, "Bob"), (2, "Ana")]
        assert list(table_differences(store)) == []
