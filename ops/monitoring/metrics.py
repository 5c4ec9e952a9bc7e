"""The metrics, as Prometheus families. docs/monitoring.md lists them."""

import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import orjson
from django.db import DatabaseError, InterfaceError
from django.db.models import Sum
from django.utils import timezone
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from core import tasks
from core.http.middleware import BUCKET_SECONDS
from core.models import Delivery, Webhook
from ops.monitoring import reports
from ops.monitoring.models import Total, WebProcess
from puzzles.models import Pool

Series = dict[tuple[str, ...], float]

MOST_PENDING = 100_000
"""Counting the waiting deliveries stops here, so that a dead webhook does not slow every scrape."""
COUNTERS = {
    "requests": ("HTTP requests answered.", ["route", "method", "status"]),
    "moves": ("Sudoku moves logged through the API.", []),
    "puzzles_generated": ("Puzzles that the workers have generated and verified.", []),
    "webhook_attempts": ("Requests to webhooks.", ["result"]),
}


class AllMetrics(Collector):
    """The Prometheus collector behind /metrics."""

    def collect(self) -> Iterator[Metric]:
        try:
            stored = list(_from_database())
        except (DatabaseError, InterfaceError):
            stored = []
        yield GaugeMetricFamily("ninefold_database_up", "Whether the database answers.", bool(stored))
        yield from stored
        yield from _from_broker()


def _from_database() -> Iterator[Metric]:
    reports.report_counts()
    totals: defaultdict[str, Series] = defaultdict(dict)
    for key, value in Total.objects.order_by("key").values_list("key", "value"):
        name, *values = key.split("\t")
        totals[name][tuple(values)] = value

    for name, (text, labels) in COUNTERS.items():
        yield _family(CounterMetricFamily, name, text, labels, totals[name] or ({} if labels else {(): 0.0}))
    yield _durations(totals["request_bucket"], totals["request_seconds"])

    pools = {(str(pool.level), pool.variant): pool for pool in Pool.objects.order_by("id")}
    stock: Series = {key: pool.stock for key, pool in pools.items()}
    target: Series = {key: pool.wanted for key, pool in pools.items()}
    yield _family(GaugeMetricFamily, "pool_stock", "Puzzles ready to be dealt.", ["level", "variant"], stock)
    yield _family(GaugeMetricFamily, "pool_target", "The stock that workers refill to.", ["level", "variant"], target)

    alive = WebProcess.objects.filter(reported_at__gte=timezone.now() - reports.SILENT_AFTER)
    streams = alive.aggregate(total=Sum("open_streams", default=0))["total"]
    yield GaugeMetricFamily("ninefold_open_streams", "Open event streams.", streams)

    disabled = Webhook.objects.exclude(disabled_reason=None).count()
    yield GaugeMetricFamily("ninefold_webhooks_disabled", "Webhooks to which nothing is sent.", disabled)
    waiting = Delivery.objects.filter(due_at__isnull=False).values("due_at")[:MOST_PENDING].count()
    yield GaugeMetricFamily("ninefold_webhook_deliveries_pending", "Events that are still to be delivered.", waiting)


def _durations(buckets: Series, sums: Series) -> Metric:
    histogram = HistogramMetricFamily("ninefold_request_duration_seconds", "Time until the answer.", labels=["route"])
    bounds = [floatToGoString(bound) for bound in BUCKET_SECONDS]  # type: ignore[no-untyped-call]
    for (route,), seconds in sums.items():
        counts = accumulate(buckets.get((route, str(index)), 0) for index in range(len(bounds)))
        histogram.add_metric([route], list(zip(bounds, counts, strict=True)), seconds)
    return histogram


def _from_broker() -> Iterator[Metric]:
    lengths: Series = {}
    ages: Series = {}
    for queue in tasks.QUEUES:
        if waiting := tasks.waiting(queue):
            lengths[queue,], oldest = waiting
            sent_at = orjson.loads(oldest)["headers"].get("sent_at") if oldest else None
            ages[queue,] = max(0, time.time() - sent_at) if sent_at else 0
    yield GaugeMetricFamily("ninefold_broker_up", "Whether the task broker answers.", bool(lengths))
    yield _family(GaugeMetricFamily, "queue_messages", "Tasks that wait for a worker.", ["queue"], lengths)
    yield _family(GaugeMetricFamily, "queue_age_seconds", "How long the oldest task has waited.", ["queue"], ages)


def _family(kind: Any, name: str, text: str, labels: list[str], series: Series) -> Any:
    family = kind(f"ninefold_{name}", text, labels=labels)
    for label_values, value in series.items():
        family.add_metric(label_values, value)
    return family
