"""All that the first ops page shows."""

from infra.ops.charts import Point, chart
from infra.ops.health import Health, health
from infra.ops.status import Status, status
from infra.store.streams import EventStore


class Dashboard(Status):
    health: Health
    chart: list[Point]


def dashboard(store: EventStore, grid_stock: int, span: str) -> Dashboard:
    now = status(store, grid_stock)
    points = chart(store.database, span, now.server_time)
    return Dashboard(**dict(now), health=health(now), chart=points)
