"""Working through players' reports."""

from uuid import UUID

from django.db import transaction

from accounts import models
from accounts.schemas import Player, player
from core.http.cursors import Page, PageQuery, paginate
from core.http.endpoints import operation
from core.http.problems import or_404
from core.http.rows import show
from core.http.validation import Body
from ops.staff.audit import Actor, record
from players.api.reports import Report, ReportStatus


class ReportFilter(PageQuery):
    status: ReportStatus | None = None


class ReportModeration(Body):
    status: ReportStatus


class ModeratedReport(Report):
    """`reporter` is null where an upgrade found a name that could not be chosen today."""

    user: Player
    reporter: Player | None


@operation("GET /ops/reports", "List reports on players")
def list_reports(query: ReportFilter) -> Page[ModeratedReport]:
    """Oldest first."""
    rows = models.Report.objects.select_related("user", "reporter")
    rows = rows.filter(status=query.status) if query.status else rows
    return paginate(query, rows, ["created_at", "id"], _document)


@operation("PATCH /ops/reports/<id:id>", "Uphold, dismiss or reopen a report", scope="moderate")
@transaction.atomic
def moderate_report(actor: Actor, id: UUID, body: ReportModeration) -> ModeratedReport:
    """The player stays as they are: rename, unrank or ban them by `PATCH /ops/users/{id}`."""
    row = or_404(models.Report.objects.select_for_update().filter(id=id).first(), "There is no such report.")
    record(actor, "change_report", id, status=(row.status, body.status))
    row.status = body.status
    row.save(update_fields=["status"])
    return _document(row)


def _document(row: models.Report) -> ModeratedReport:
    return show(ModeratedReport, row, user=player(row.user), reporter=row.reporter and player(row.reporter))
