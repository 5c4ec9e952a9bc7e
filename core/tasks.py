"""Sending tasks by name, so that no app imports the worker, and seeing how many wait."""

import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from celery import Celery, signals
from django.conf import settings
from django.db import transaction

from core import shared_redis

QUEUES = ("generate", "play", "webhooks")


@cache
def sender() -> Celery:
    app = Celery("ninefold", set_as_current=False, fixups=[])
    app.conf.update(settings.CELERY)
    return app


def warm_up() -> None:
    """Load what sending needs, so that no request waits for that. It connects to nothing."""
    sender().amqp.producer_pool.connections.connection.get_transport_cls()


def send(name: str, *args: str | int, delay: float | None = None) -> None:
    """Queue a task once the transaction commits, to run after `delay` seconds.

    The message is a hint. If it cannot be sent, the request still succeeds, and a sweep finds the work in its row.
    """

    def publish(_redis: object = None) -> None:
        sender().send_task(name, args, countdown=delay)

    transaction.on_commit((lambda: shared_redis.attempt(publish)) if settings.REDIS_URL else publish, robust=True)


def waiting(queue: str) -> tuple[int, Any] | None:
    """How many messages wait in a queue, and the oldest as JSON. None while Redis is away."""
    if settings.REDIS_URL:
        return shared_redis.attempt(lambda redis: (redis.llen(queue), redis.lindex(queue, -1)))
    files = sorted(Path(settings.CELERY["broker_transport_options"]["folder"]).glob(f"messages/*.{queue}.msg"))
    for file in files:
        with suppress(FileNotFoundError):  # A worker has just taken it.
            return len(files), file.read_bytes()
    return 0, None


@signals.before_task_publish.connect
def _note_the_time(headers: dict[str, Any], **_: Any) -> None:
    headers["sent_at"] = time.time()  # For the metric of a queue's age.
