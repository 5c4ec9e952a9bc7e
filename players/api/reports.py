"""Reporting a player."""

import datetime as dt
from typing import Annotated, Any, Literal, get_args
from uuid import UUID

from pydantic import Field
from typing_extensions import TypedDict

from accounts import reports
from accounts.tokens import Caller
from core.http.endpoints import operation
from core.http.problems import NotFound
from core.http.responses import CreatedOnce
from core.http.rows import show
from core.http.validation import Body, Text

ReportReason = Literal["name", "cheating", "other"]
ReportStatus = Literal["open", "upheld", "dismissed"]
AS_CONSTANTS: dict[str, Any] = {"x-enum-varnames": [reason.upper() for reason in get_args(ReportReason)]}
"""Kotlin cannot call an enum's entry `name`."""


class NewReport(Body):
    user_id: UUID
    reason: Annotated[ReportReason, Field(json_schema_extra=AS_CONSTANTS)]
    text: Annotated[Text, Field(max_length=reports.MAX_TEXT)] | None = None
    """For staff. The reported player never sees it."""


class ReceivedReport(TypedDict):
    """What a player may know of a report on them: nothing that tells who made it."""

    reason: ReportReason
    status: ReportStatus
    created_at: dt.datetime


class Report(ReceivedReport):
    """A report on the player `user_id`."""

    id: UUID
    user_id: UUID
    text: str


@operation("POST /reports", "Report a player", [NotFound])
def create_report(caller: Caller, body: NewReport) -> CreatedOnce[Report]:
    """While your report on this player is open, another changes nothing and answers 200 with it."""
    row, is_new = reports.create(caller.id, body.user_id, body.reason, body.text or "")
    return CreatedOnce(show(Report, row), is_new)
