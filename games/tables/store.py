"""Reading, locking and saving a table with its seats."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from core import outbox, sql, tasks
from core.http.problems import or_404
from core.streams.pubsub import announce
from games.tables import limits, presence, ratings
from games.tables.errors import NotHost, TableStarted
from games.tables.models import Seat, Table

# A worker holds a delayed message in memory, so what is due later than this is left to the sweep.
MESSAGE_HORIZON = timedelta(seconds=30)
PEOPLE = "accounts_user WHERE id IN (SELECT user_id FROM tables_seat WHERE table_id = %s) ORDER BY id"


def read_many(ids: Iterable[UUID]) -> dict[UUID, Table]:
    """One query, so that without any lock a table's seats belong to its version."""
    tables: dict[UUID, Table] = {}
    seats = Seat.objects.filter(table_id__in=list(ids)).order_by("number")
    for seat in seats.select_related("table", "user").defer("table__opening"):
        if seat.table_id not in tables:
            tables[seat.table_id] = seat.table
            seat.table.seats = []
        tables[seat.table_id].seats.append(seat)
    return tables


def read(id: UUID) -> Table:
    return or_404(read_many([id]).get(id))


def lock(id: UUID) -> Table:
    return or_404(sql.locked(Table, "id = %s", [id.hex]))


@contextmanager
def locked_with_people(id: UUID) -> Iterator[Table]:
    """A transaction for making rows that belong to a table's people, none of whom can be merged or deleted in it.

    Users are locked before the table, when it is not yet certain who sits there. If another has come, we start over.
    """
    while True:
        with transaction.atomic():
            users = {user.id for (user,) in sql.rows((User,), sql.locking(PEOPLE), [id.hex])}
            table = lock(id)
            if all(seat.user_id in users for seat in table.seats if seat.user_id):
                yield table
                return


def own_seat(table: Table, user_id: UUID) -> Seat:
    return or_404(table.seat_of(user_id))


def check_may_arrange(table: Table, user_id: UUID) -> None:
    """A table is arranged while it waits, and by its host. Until a rematch's host has come, the others may."""
    seat = own_seat(table, user_id)
    if table.matched:
        raise NotHost("A matched table has no host, and starts by itself.")
    if not acts_as_host(table, seat):
        raise NotHost
    check_waiting(table)


def acts_as_host(table: Table, seat: Seat) -> bool:
    return seat.number == table.host_seat or not table.seats[table.host_seat].present


def check_waiting(table: Table) -> None:
    if table.status != "waiting":
        detail = "The table is closed." if table.status == "ended" else "The table has started."
        raise TableStarted(detail, table_status=table.status)


def save(table: Table, *, visible: bool = True, active: bool = True) -> None:
    """Store a locked table, note what is due next, and tell its streams and the workers."""
    now, was_due = timezone.now(), table.due_at
    if active:
        table.active_at = now
    moments = (table.deadline_at, table.computer_at, table.active_at + limits.IDLE, *presence.leases(table))
    table.due_at = None if table.status == "ended" else min(moment for moment in moments if moment)
    if visible:
        table.version += 1
        announce("tables", table.id, table.version)
    sql.save(table)
    if table.ends_now:
        table.ends_now = False
        table.seat_set.update(closed_at=now)
        for seat in table.seats:
            seat.closed_at = now
        if table.rated:
            ratings.settle(table)
        outbox.emit("table.ended", _ended_event(table))
    if table.due_at and table.due_at != was_due and table.due_at - now <= MESSAGE_HORIZON:
        tasks.send("play.settle_table", str(table.id), delay=max(0, (table.due_at - now).total_seconds()))


def _ended_event(table: Table) -> outbox.TableEnded:
    seats = [outbox.SeatPlace(user_id=seat.user_id, place=seat.place, won=seat.won) for seat in table.seats]
    return {"table_id": table.id, "game": table.game, "end_reason": str(table.end_reason), "seats": seats}
