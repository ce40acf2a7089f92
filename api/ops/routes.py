"""The ops API and `/metrics`, behind one guard."""

from apiflask import APIBlueprint
from flask import Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, generate_latest

from api.limits import Limits
from api.ops import actions as mending
from api.ops import reports as reading
from api.ops.access import require_access
from api.ops.metrics import StoreCollector
from infra.bootstrap import Game


def blueprint(game: Game, limits: Limits) -> APIBlueprint:
    guarded = APIBlueprint("ops", __name__)
    guarded.before_request(lambda: require_access(game, limits))

    routes = APIBlueprint("api", __name__, url_prefix="/api/v1/ops", tag="Ops")
    reading.register(routes, game)
    mending.register(routes, game)
    guarded.register_blueprint(routes)

    registry = CollectorRegistry()
    registry.register(StoreCollector(game))

    @guarded.get("/metrics")
    @guarded.doc(hide=True)
    def metrics() -> Response:
        return Response(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    return guarded
