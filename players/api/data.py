"""The /me/data routes."""

import datetime as dt
from typing import Any

import orjson
from django.db import transaction
from typing_extensions import TypedDict

from accounts import player_data
from accounts.authentication import user_of
from accounts.errors import DataConflict, TooManyKeys
from accounts.locks import lock_caller
from accounts.models import PlayerData
from accounts.tokens import Caller
from core.http.cursors import Page, PageQuery, paginate
from core.http.endpoints import operation
from core.http.problems import Forbidden, Invalid
from core.http.validation import Body, Count


class DataChange(Body):
    value: Any
    """Any JSON, up to 16 KiB."""
    version: Count
    """The version that this replaces, or 0 for a new key."""


class DataEntry(TypedDict):
    key: str
    value: Any
    version: int
    updated_at: dt.datetime


@operation("GET /me/data", "List your data")
def list_data(caller: Caller, query: PageQuery) -> Page[DataEntry]:
    """By key."""
    return paginate(query, PlayerData.objects.filter(user_id=caller.id), ["key"], entry)


@operation("GET /me/data/<str:key>", "Read a key of your data", [Invalid])
def get_data(caller: Caller, key: str) -> DataEntry:
    return entry(player_data.read(user_of(caller), key))


@operation("PUT /me/data/<str:key>", "Write a key of your data", [DataConflict, TooManyKeys, Forbidden])
def put_data(caller: Caller, key: str, body: DataChange) -> DataEntry:
    """Only staff write the keys that begin with `studio.`."""
    with transaction.atomic():
        return entry(player_data.write(lock_caller(caller.id), _own(key), body.value, body.version))


@operation("DELETE /me/data/<str:key>", "Delete a key of your data", [Invalid, Forbidden])
def delete_data(caller: Caller, key: str) -> None:
    """A repeat answers 204 too."""
    with transaction.atomic():
        player_data.delete(lock_caller(caller.id), _own(key))


def entry(row: PlayerData) -> DataEntry:
    return {"key": row.key, "value": orjson.Fragment(row.value), "version": row.version, "updated_at": row.updated_at}


def _own(key: str) -> str:
    if key.startswith(player_data.STUDIO):
        raise Forbidden(f"Only staff write keys that begin with `{player_data.STUDIO}`, under /ops.")
    return key
