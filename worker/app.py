"""The Celery app, which `ninefold worker` and `beat` run. Each queue has its tasks in a module of `worker.tasks`."""

import os
from collections.abc import Callable
from typing import Any, TypeVar

from celery import Celery, beat, signals
from django.conf import settings
from django.db import DatabaseError, InterfaceError

from core import sql, tasks
from ops.monitoring import reports

Function = TypeVar("Function", bound=Callable[..., None])

os.environ.setdefault("CELERY_SKIP_CHECKS", "1")  # They load every route, which no task needs.

sql.limit_waits(20)

app = Celery("ninefold", include=[f"worker.tasks.{queue}" for queue in tasks.QUEUES])
app.conf.update(settings.CELERY, beat_schedule={}, beat_scheduler="worker.app:Scheduler")

conditions: dict[str, Callable[[], bool]] = {}


class Scheduler(beat.Scheduler):
    """Keeps no state file, since every periodic task may run at any time. Passes over those that are not needed."""

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        if is_needed(entry.task):
            super().apply_entry(entry, producer)


def is_needed(name: str) -> bool:
    try:
        sql.drop_dead_connection()
        return name not in conditions or conditions[name]()
    except (DatabaseError, InterfaceError):
        return False


def task(
    name: str, *, every: float | None = None, when: Callable[[], bool] | None = None
) -> Callable[[Function], Function]:
    """Register a task, named `queue.what`. With `every` it runs when a worker starts, and then every so many seconds.

    With `when`, only if that is true: a queue that an operator does not use then stays empty.

    A task can run twice, or not at all: it takes ids, and a periodic one finds whatever work is left in the rows.
    """

    def register(function: Function) -> Function:
        app.task(name=name)(function)
        if when:
            conditions[name] = when
        if every:
            app.conf.beat_schedule[name] = {"task": name, "schedule": every, "options": {"expires": max(every, 30)}}
        return function

    return register


@signals.setup_logging.connect
def keep_django_logging(**_: Any) -> None:
    """Celery leaves logging alone when this signal has a receiver."""


@signals.task_prerun.connect
def check_connection(**_: Any) -> None:
    sql.drop_dead_connection()


@signals.task_postrun.connect
def report_counts(**_: Any) -> None:
    reports.report_counts()


@signals.worker_ready.connect
def catch_up(**_: Any) -> None:
    for name in app.conf.beat_schedule:
        if name.partition(".")[0] in app.amqp.queues.consume_from and is_needed(name):
            tasks.send(name)
