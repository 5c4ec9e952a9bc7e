"""A user's tables as a whole: merging, deletion, statistics and export. Writers hold the users' locks."""

import datetime as dt
from collections.abc import Iterator
from operator import itemgetter
from uuid import UUID

from django.db.models import Count, F, Q
from django.utils import timezone
from more_itertools import chunked, map_reduce
from typing_extensions import TypedDict

from accounts.models import User
from core.http.cursors import walk
from core.http.rows import show
from core.streams.pubsub import announce
from games.sudoku.models import Game
from games.tables import invitations, lifecycle, limits, log, ratings, store
from games.tables.api import answers, documents
from games.tables.models import Kind, Seat, Status, Table
from games.tables.registry import game_of

TABLES_PER_QUERY = 50


class TableRecord(TypedDict):
    """Games that were started and have ended."""

    played: int
    won: int


class TableStats(TypedDict):
    sudoku: TableRecord
    dominoes: TableRecord


class TableExport(TypedDict):
    """A table at which the user sits, with the actions of their seat."""

    id: UUID
    game: Kind
    level: int | None
    ruleset: str | None
    options: answers.TableOptions
    status: Status
    created_at: dt.datetime
    ended_at: dt.datetime | None
    game_id: UUID | None
    seat: answers.TableSeat
    actions: list[answers.TableAction]


def merge(*, guest: User, account: User) -> None:
    """Give the account the guest's seats. Call it before their games change hands."""
    has_tables = guest.seats.exists() or Table.objects.filter(creator=guest).exists()
    tables = _lock_tables(guest, account) if has_tables else {}
    shared = set(guest.seats.filter(table__seat__user=account).values_list("table_id", flat=True))
    for table in (tables[id] for id in shared):
        if table.rated:  # Nobody is rated against themselves.
            ratings.annul(table)
        guests, accounts = store.own_seat(table, guest.id), store.own_seat(table, account.id)
        _remove(table, accounts if accounts.left and not guests.left else guests)
    _hand_over(guest, account)
    guest.match_requests.update(user=account)
    invitations.merge(guest=guest, account=account)
    ratings.merge(guest=guest, account=account)


def leave_all(user: User) -> None:
    """Take a user who is about to be deleted from every table. The tables keep their places and logs."""
    for table in _lock_tables(user).values():
        if table.status != "ended" and (seat := table.seat_of(user.id)):
            _remove(table, seat)
    user.seats.update(left=True)
    _hand_over(user, None)


def show_change(user: User) -> None:
    """Raise the version of each table that shows this user and can have a stream, as after a change of name."""
    followed = Q(closed_at=None) | Q(closed_at__gt=timezone.now() - limits.WAIT_FOR_REMATCH)
    tables = Table.objects.filter(id__in=list(user.seats.filter(followed).values_list("table_id", flat=True)))
    locked = list(tables.select_for_update(no_key=True).order_by("id").values_list("id", "version"))
    tables.update(version=F("version") + 1)
    for id, version in locked:
        announce("tables", id, version + 1)


def stats(user_id: UUID, *which: Q) -> TableStats:
    placed = Seat.objects.filter(*which, user_id=user_id, place__isnull=False)
    counted = placed.values_list("table__game").annotate(Count("id"), wins=Count("id", filter=Q(won=True)))
    found = {game: TableRecord(played=played, won=won) for game, played, won in counted}
    none = TableRecord(played=0, won=0)
    return {"sudoku": found.get("sudoku", none), "dominoes": found.get("dominoes", none)}


def export(user_id: UUID) -> Iterator[TableExport]:
    seats = Seat.objects.filter(user_id=user_id).values_list("opened_at", "table_id", named=True)
    for ids in chunked((one.table_id for one in walk(seats, "opened_at", "table_id")), TABLES_PER_QUERY):
        tables, actions = store.read_many(ids), map_reduce(log.of_user(user_id, ids), itemgetter(0), itemgetter(1))
        for table in filter(None, map(tables.get, ids)):
            if seat := table.seat_of(user_id):
                yield show(
                    TableExport,
                    table,
                    ruleset=game_of(table).document(table, None).ruleset,
                    options=show(answers.TableOptions, table),
                    game_id=seat.game_id,
                    seat=documents.seat(seat),
                    actions=[show(answers.TableAction, entry) for entry in actions.get(table.id, [])],
                )


def _lock_tables(user: User, heir: User | None = None) -> dict[UUID, Table]:
    """All the tables that the user sits at or has made, and the heir's running ones; then the games that run there."""
    heirs = Q(user=heir, closed_at=None) if heir else Q()
    seated = Seat.objects.filter(Q(user=user) | heirs).values_list("table_id", flat=True)
    made = Table.objects.filter(creator=user).values_list("id", flat=True)
    locked = Table.objects.filter(id__in=seated.union(made)).select_for_update(no_key=True).order_by("id")
    tables = {table.id: table for table in locked}
    running = Seat.objects.filter(table__in=seated, table__status="playing").values("game_id")
    list(Game.objects.filter(id__in=running).select_for_update(no_key=True).order_by("id").values_list("id"))
    return tables


def _remove(table: Table, seat: Seat) -> None:
    if not seat.left:
        lifecycle.vacate(table, seat)
    seat.user = None
    seat.save()
    store.save(table)


def _hand_over(user: User, heir: User | None) -> None:
    show_change(user)
    user.seats.update(user=heir)
    Table.objects.filter(creator=user).update(creator=heir)
