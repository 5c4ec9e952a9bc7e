"""Reading the audit log."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from typing_extensions import TypedDict

from core.http.cursors import Page, PageQuery, paginate
from core.http.endpoints import operation
from core.http.rows import show
from core.http.validation import Text
from ops import models
from ops.staff.audit import AuditChange


class AuditFilter(PageQuery):
    action: Text | None = None
    target: Text | None = None
    """The id of a user, game, job or puzzle, or a level."""


class AuditEntry(TypedDict):
    """`actor` is the staff user's name at the time. For a command it is the system's user, and `actor_id` is null."""

    id: str
    at: datetime
    via: Literal["api", "admin", "command"]
    actor_id: UUID | None
    actor: str
    action: str
    target: str
    changes: list[AuditChange]


@operation("GET /ops/audit", "List what staff have changed")
def list_audit(query: AuditFilter) -> Page[AuditEntry]:
    """Newest first, whether it came through the API, the admin pages or a command."""
    entries = models.AuditEntry.objects.filter(**query.model_dump(include={"action", "target"}, exclude_none=True))
    return paginate(query, entries, ["-id"], _document)


def _document(entry: models.AuditEntry) -> AuditEntry:
    return show(AuditEntry, entry, id=str(entry.id))
