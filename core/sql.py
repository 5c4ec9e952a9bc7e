"""Running SQL without the ORM, and keeping the connection to the database sound."""

import math
import select
import time
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

import orjson
from django.db import DEFAULT_DB_ALIAS, NotSupportedError, OperationalError, ProgrammingError, connection, connections
from django.db.backends.utils import CursorWrapper
from django.db.models import Field, JSONField, Model
from psycopg.errors import DiskFull

from core.postgres.base import Connection, DatabaseWrapper

M = TypeVar("M", bound=Model)
Converter = tuple[int, Callable[..., Any], Any]

disk_full_at = -math.inf
"""When a request of this process last found the database's disk full, by the monotonic clock."""


def note_failure(error: Exception) -> None:
    global disk_full_at
    cause = error.__cause__
    if isinstance(cause, DiskFull) or getattr(cause, "sqlite_errorname", "") in ("SQLITE_FULL", "SQLITE_IOERR_WRITE"):
        disk_full_at = time.monotonic()


@cache
def on_postgres() -> bool:
    return connection.vendor == "postgresql"


def limit_waits(seconds: float) -> None:
    """Make this process give up on PostgreSQL when one answer takes longer."""
    Connection.wait_seconds = seconds


def execute(statement: str, params: Sequence[Any]) -> CursorWrapper:
    """Run a statement that is run all the time, always with the same text. Read its cursor at once, and leave it open.

    On PostgreSQL it is prepared, and keeps its cursor, which then need not work out the columns' types again.
    """
    database = connections[DEFAULT_DB_ALIAS]
    if not isinstance(database, DatabaseWrapper):
        cursor = database.cursor()
        cursor.execute(statement, params)
        return cursor
    database.ensure_connection()
    kept: dict[str, CursorWrapper] = vars(database.connection).setdefault("kept_cursors", {})
    cursor = database.prepared_cursor() if database.queries_logged or statement not in kept else kept[statement]
    try:
        cursor.execute(statement, params)
    except (NotSupportedError, ProgrammingError) as error:
        if statement not in kept:
            raise
        # It has worked before, so a column has changed its type. A new connection prepares it anew.
        Connection.stale_at = time.monotonic()
        if database.in_atomic_block:
            raise OperationalError(f"A prepared statement is outdated: {error}") from error
        database.close()
        return execute(statement, params)
    if not database.queries_logged:
        kept[statement] = cursor
    return cursor


def one(model: type[M], clause: str, params: Sequence[Any]) -> M | None:
    """The row of `model` that `clause`, the SQL after WHERE, selects. Pass a UUID's `hex`, and a time's `moment`."""
    found = rows((model,), f"{model._meta.db_table} WHERE {clause}", params)
    return found[0][0] if found else None


def locked(model: type[M], clause: str, params: Sequence[Any]) -> M | None:
    """Like `one`, and locked until the transaction ends."""
    return one(model, locking(clause), params)


def locking(clause: str) -> str:
    """On SQLite the transaction is the lock."""
    return f"{clause} FOR NO KEY UPDATE" if on_postgres() else clause


def moment(at: datetime) -> Any:
    return connection.ops.adapt_datetimefield_value(at)


def rows(models: tuple[type[Model], ...], source: str, params: Sequence[Any], *, extras: str = "") -> list[list[Any]]:
    """What `source`, the SQL after FROM, selects: an object of each model, or None from an outer join; and `extras`."""
    cursor = execute(_select(models, extras, source), params)
    found = []
    for rest in map(list, cursor.fetchall()):
        objects = []
        for model in models:
            names, steps = _columns(model)
            for index, convert, column in steps:
                rest[index] = convert(rest[index], column, cursor.db)
            made, rest = model.from_db(DEFAULT_DB_ALIAS, names, rest[: len(names)]), rest[len(names) :]
            objects.append(None if made.pk is None else made)
        found.append(objects + rest)
    return found


def save(row: Model) -> None:
    """Insert a new object, which has its id, or update a stored one. It takes a third of the time of its `save`."""
    database, is_new = connections[DEFAULT_DB_ALIAS], row._state.adding
    statement, fields = _write(type(row), is_new)
    execute(statement, [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields])
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


@cache
def _select(models: tuple[type[Model], ...], extras: str, source: str) -> str:
    """Always the same object, which is how psycopg recognises a cursor's last statement."""
    columns = [f'{model._meta.db_table}."{field.column}"' for model in models for field in model._meta.concrete_fields]
    return f"SELECT {', '.join(columns)}{extras and ', '}{extras} FROM {source}"


@cache
def _write(model: type[Model], is_new: bool) -> tuple[str, list[Any]]:
    """The statement, and the fields whose values it takes."""
    table, fields = model._meta.db_table, sorted(model._meta.concrete_fields, key=lambda field: field.primary_key)
    names = [f'"{field.column}"' for field in fields]
    if is_new:
        return f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join(['%s'] * len(names))})", fields
    return f"UPDATE {table} SET {' = %s, '.join(names[:-1])} = %s WHERE {names[-1]} = %s", fields


@cache
def _columns(model: type[Model]) -> tuple[list[str], list[Converter]]:
    """The fields' names, and the steps that turn the database's values into Python's."""
    fields: Sequence[Field[Any, Any]] = model._meta.concrete_fields
    steps: list[Converter] = []
    for index, field in enumerate(fields):
        column: Any = field.get_col(model._meta.db_table)
        usual = connection.ops.get_db_converters(column) + column.get_db_converters(connection)
        steps += [(index, step, column) for step in ([_parse_json] if isinstance(field, JSONField) else usual)]
    return [field.attname for field in fields], steps


def _parse_json(text: str | None, *_: object) -> Any:
    return None if text is None else orjson.loads(text)


def drop_dead_connection() -> None:
    """Forget this thread's connection if PostgreSQL has hung up since its last use, or another has gone stale.

    An idle connection has nothing to read unless the server has left, so this needs no round trip.
    """
    database = connections[DEFAULT_DB_ALIAS]
    raw = database.connection
    if raw is None or not isinstance(database, DatabaseWrapper) or database.in_atomic_block:
        return
    if not raw.closed and raw.opened_at > Connection.stale_at and database.autocommit:
        socket = select.poll()
        socket.register(raw.fileno(), select.POLLIN)
        if not socket.poll(0):
            return
    database.close()
