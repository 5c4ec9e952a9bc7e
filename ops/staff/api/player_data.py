"""Any player's data. The audit log names the key that staff change, and not its value."""

from uuid import UUID

from django.db import transaction

from accounts import player_data
from accounts.errors import DataConflict, TooManyKeys
from accounts.locks import lock_account
from core.http.cursors import Page, PageQuery, paginate
from core.http.endpoints import operation
from core.http.problems import Invalid
from ops.staff.api.players import find_user
from ops.staff.audit import Actor, record
from players.api.data import DataChange, DataEntry, entry


@operation("GET /ops/users/<id:id>/data", "List a user's data")
def list_user_data(id: UUID, query: PageQuery) -> Page[DataEntry]:
    """By key."""
    return paginate(query, find_user(id).data.all(), ["key"], entry)


@operation("GET /ops/users/<id:id>/data/<str:key>", "Read a key of a user's data", [Invalid])
def get_user_data(id: UUID, key: str) -> DataEntry:
    return entry(player_data.read(find_user(id), key))


@operation(
    "PUT /ops/users/<id:id>/data/<str:key>", "Write a key of a user's data", [DataConflict, TooManyKeys], scope="grant"
)
def put_user_data(actor: Actor, id: UUID, key: str, body: DataChange) -> DataEntry:
    """The player can read every key, and write those that do not begin with `studio.`."""
    with transaction.atomic():
        row = player_data.write(lock_account(id), key, body.value, body.version)
        record(actor, "write_data", row.user_id, key=(None, key))
    return entry(row)


@operation("DELETE /ops/users/<id:id>/data/<str:key>", "Delete a key of a user's data", [Invalid], scope="grant")
def delete_user_data(actor: Actor, id: UUID, key: str) -> None:
    """A repeat answers 204 too."""
    with transaction.atomic():
        user = lock_account(id)
        if player_data.delete(user, key):
            record(actor, "delete_data", user.id, key=(key, None))
