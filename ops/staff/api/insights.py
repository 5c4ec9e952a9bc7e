"""How the game is doing."""

import datetime as dt
from typing import Annotated

from django.utils import timezone
from pydantic import Field

from core.http.endpoints import operation
from core.http.problems import Invalid
from core.http.validation import Query
from ops.insights import report


class Period(Query):
    first: Annotated[dt.date | None, Field(alias="from")] = None
    """By default, that which makes 30 days."""
    to: dt.date | None = None
    """The last day. Today in UTC by default."""


@operation("GET /ops/insights", "Read the daily sums of players and games")
def get_insights(query: Period) -> report.Insights:
    """For up to 366 days. Workers keep the sums, which lag by seconds."""
    last = query.to or timezone.now().date()
    first = query.first or dt.date.fromordinal(max(1, last.toordinal() - report.USUAL_DAYS + 1))
    if not 0 <= (last - first).days < report.MOST_DAYS:
        raise Invalid.at("from", f"From `from` to `to` there must be 1 to {report.MOST_DAYS} days.")
    return report.of(first, last)
