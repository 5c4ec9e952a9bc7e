"""Doing what is due at a table: a computer's action, a deadline, the search for an opponent, who has gone, idleness.

Workers and requests both come here, any number at once. Each thinks without a lock, then takes the table's, and
stores its result only if nobody else has been quicker.
"""

import time
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from core import sql, tasks
from games.tables import lifecycle, limits, matching, presence, store
from games.tables.models import Seat, Table
from games.tables.registry import game_of

WORKER_TIMEOUT = timedelta(seconds=3)
"""How long a request leaves a computer's action to the workers."""
REQUEST_SECONDS = 0.25
"""After this, a request begins no further action."""
SWEEP_SECONDS = 2
SWEEP_TABLES = 200
"""Workers that are behind must not be buried under second messages."""


def work(table_id: UUID) -> None:
    """A worker's step. Saving the table sends the message for the next."""
    table = store.read_many([table_id]).get(table_id)
    if table and _passed(table.due_at):
        _step(table, in_request=False)


def sweep() -> None:
    """Send a message for each table whose own was lost, or was never sent because its time was far off."""
    late = Table.objects.filter(due_at__lte=timezone.now() - timedelta(seconds=0.5)).order_by("due_at")
    for id in late.values_list("id", flat=True)[:SWEEP_TABLES]:
        tasks.send("play.settle_table", str(id))


def for_seated(table_id: UUID, user_id: UUID, *, looks: bool = True) -> Table:
    """`visit` a table, which to anyone not seated there is a 404."""
    table = store.read(table_id)
    store.own_seat(table, user_id)
    table = visit(table, user_id, looks=looks)
    store.own_seat(table, user_id)
    return table


def visit(table: Table, user_id: UUID, *, looks: bool = True) -> Table:
    """The settled table, at which this player has now been heard from. That takes up a reserved seat.

    Without `looks` it proves nothing about what they have seen: an event may reach a page that is just being left.
    """
    table = _without_closed_rematch(settled(table))
    seat, watched = table.seat_of(user_id), presence.watched(table)
    if seat is None or seat not in watched:
        return table
    lacks_leases = any(one.present and one.gone_at is None for one in watched)
    if presence.is_awaited(table, seat) or lacks_leases or (looks and not seat.saw_start):
        with transaction.atomic():
            table = store.lock(table.id)
            lifecycle.mark_present(table, user_id, looks=looks)
    elif presence.needs_renewal(table, seat):
        presence.renew(table, seat)
        Seat.objects.filter(id=seat.id, user_id=user_id).update(gone_at=seat.gone_at)
    return table


def _without_closed_rematch(table: Table) -> Table:
    """A rematch that has closed before its start makes way for another. Closing it could not lock this table."""
    rematch = settled(store.read(table.rematch_id)) if table.rematch_id else None
    if rematch and rematch.ended_at and not rematch.started_at:
        with transaction.atomic():
            table = store.lock(table.id)
            if table.rematch_id == rematch.id:
                table.rematch_id = None
                store.save(table)
    return table


def settle_if_due(table_id: UUID) -> None:
    """For requests that do not show the table."""
    table = sql.one(Table, "id = %s", [table_id.hex])  # Each move of a race asks this.
    if table and _passed(table.due_at):
        settled(store.read(table_id))


def settle_all(user_id: UUID) -> None:
    """As many of a user's tables as a request has time for, the longest due first."""
    stop = time.monotonic() + REQUEST_SECONDS
    due = Table.objects.filter(seat__user_id=user_id, seat__closed_at=None, due_at__lte=timezone.now())
    for id in due.order_by("due_at").values_list("id", flat=True):
        settled(store.read(id))
        if time.monotonic() > stop:
            break


def settled(table: Table) -> Table:
    """The table after what a request must not wait for a worker to do. Call it outside a transaction."""
    stop = time.monotonic() + REQUEST_SECONDS
    while _overdue(table):
        _step(table, in_request=True)
        table = store.read(table.id)
        if time.monotonic() > stop:
            break
    return table


def _overdue(table: Table) -> bool:
    if _passed(table.deadline_at) or _idle(table) or _has_lost_someone(table):
        return True
    return _passed(table.computer_at, WORKER_TIMEOUT) if _passed(table.computer_at) else _passed(table.due_at)


def _has_lost_someone(table: Table) -> bool:
    return any(map(_passed, presence.leases(table)))


def _idle(table: Table) -> bool:
    return table.status != "ended" and game_of(table).may_idle(table) and _passed(table.active_at, limits.IDLE)


def _passed(moment: datetime | None, by: timedelta = timedelta()) -> bool:
    return moment is not None and moment + by <= timezone.now()


def _step(table: Table, *, in_request: bool) -> None:
    is_time = _passed(table.deadline_at) or _passed(table.computer_at)
    if _idle(table):
        _end_idle(table.id)
    elif is_time and table.status == "playing":
        game_of(table).step(table, in_request=in_request)
    elif is_time and not _has_lost_someone(table):
        matching.step(table)
    else:  # A lease was to run out. It may have been renewed since.
        lifecycle.mark_gone(table.id)


@transaction.atomic
def _end_idle(table_id: UUID) -> None:
    table = store.lock(table_id)
    if _idle(table):
        lifecycle.abort(table, "idle", table.active_at + limits.IDLE)
        store.save(table)
