"""Writing the audit log. An entry goes in the transaction of its change, so there is never one without the other."""

import getpass
from dataclasses import dataclass
from uuid import UUID

from django.http import HttpRequest
from rest_framework.request import Request
from typing_extensions import TypedDict

from accounts.models import User
from accounts.tokens import Caller
from ops.models import AuditEntry

Value = bool | int | str | None


class AuditChange(TypedDict):
    field: str
    old: Value
    new: Value


@dataclass(frozen=True, slots=True)
class Actor:
    """Who makes a change, and by which way."""

    via: AuditEntry.Via
    id: UUID | None
    name: str

    @classmethod
    def of(cls, request: Request) -> "Actor":
        id = Caller.of(request).id
        return cls(AuditEntry.Via.API, id, User.objects.filter(id=id).values_list("username", flat=True).first() or "")

    @classmethod
    def in_admin(cls, request: HttpRequest) -> "Actor":
        return cls(AuditEntry.Via.ADMIN, request.user.pk, request.user.get_username())

    @classmethod
    def command(cls) -> "Actor":
        try:
            name = getpass.getuser()
        except (KeyError, OSError):  # A container may run under a number that has no name.
            name = "unknown"
        return cls(AuditEntry.Via.COMMAND, None, name)


def record(actor: Actor, action: str, target: object, /, **fields: tuple[Value, Value]) -> None:
    """Each field is given as (old, new). If there are fields and none differs, nothing is logged."""
    changes = [AuditChange(field=name, old=old, new=new) for name, (old, new) in fields.items() if old != new]
    if changes or not fields:
        AuditEntry.objects.create(
            via=actor.via, actor_id=actor.id, actor=actor.name, action=action, target=str(target), changes=changes
        )
