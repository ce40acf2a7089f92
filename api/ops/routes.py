"""The ops API and `/metrics`, behind one guard."""

from apiflask import APIBlueprint
from flask import Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, generate_latest

from api.http.callers import Callers
from api.limits import Limits
from api.ops import actions, reports
from api.ops.access import require_access
from api.ops.metrics import StoreCollector
from infra.store.streams import EventStore


def blueprint(store: EventStore, callers: Callers, limits: Limits, grid_stock: int) -> APIBlueprint:
    guarded = APIBlueprint("ops", __name__)
    guarded.before_request(lambda: require_access(callers, limits))

    routes = APIBlueprint("api", __name__, url_prefix="/api/v1/ops", tag="Ops")
    reports.register(routes, store, grid_stock)
    actions.register(routes, store)
    guarded.register_blueprint(routes)

    registry = CollectorRegistry()
    registry.register(StoreCollector(store, grid_stock))

    @guarded.get("/metrics")
    @guarded.doc(hide=True)
    def metrics() -> Response:
        return Response(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    return guarded
