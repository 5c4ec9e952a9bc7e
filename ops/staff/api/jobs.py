"""Ordering, following and cancelling jobs."""

from functools import partial
from typing import Annotated
from uuid import UUID

from pydantic import Field
from rest_framework.request import Request

from core.http.cursors import Page, PageQuery, paginate
from core.http.endpoints import operation
from core.http.problems import Invalid, TooLarge, or_404
from core.http.responses import Accepted
from core.http.rows import show
from ops.staff import supply
from ops.staff.api import job_documents as documents
from ops.staff.api import upload
from ops.staff.audit import Actor
from puzzles.fields import BoundedOrder, Level, SymmetryName, TechniqueName, VariantName
from puzzles.jobs import orders
from puzzles.layouts.variants import CLASSIC
from puzzles.models import Job
from puzzles.pool import stock


class NewJob(BoundedOrder):
    variant: VariantName = CLASSIC
    """`classic` by default."""
    level: Level | None = None
    """Required, unless there is a `technique`."""
    count: Annotated[int, Field(ge=1, le=orders.MAX_COUNT)]
    """How many new and distinct puzzles to store."""
    symmetry: SymmetryName | None = None
    """How the givens lie. `none` by default."""
    technique: TechniqueName | None = None
    """Each puzzle's hardest step. The job fails if 50,000 puzzles in a row lack it."""
    pool: bool = True
    """False keeps the puzzles apart, for a book or a bundle: they are never dealt."""


class JobFilter(PageQuery):
    status: documents.JobStatus | None = None


@operation("GET /ops/jobs", "List the jobs")
def list_jobs(query: JobFilter) -> Page[documents.JobSummary]:
    """Newest first."""
    jobs = orders.listed().filter(status=query.status) if query.status else orders.listed()
    return paginate(query, jobs, ["-created_at", "-id"], partial(show, documents.JobSummary))


@operation("POST /ops/jobs", "Order puzzles", scope="puzzles")
def create_job(actor: Actor, body: NewJob) -> Accepted[documents.Job]:
    """The job is split over all workers, survives restarts and never delays play."""
    return _accepted(supply.order(actor, **body.model_dump()))


@operation("POST /ops/imports", "Import a puzzle file", [Invalid, TooLarge], scope="puzzles", overrides=upload.IN_SPEC)
def create_import(request: Request, actor: Actor) -> Accepted[documents.Job]:
    """Send the file, up to 10 MiB in any usual format, as the body or as the one file of a multipart form."""
    return _accepted(supply.order_import(actor, upload.content(request._request)))


@operation("GET /ops/jobs/<id:id>", "Read a job")
def get_job(id: UUID) -> documents.Job:
    return documents.job(_find(id))


@operation("DELETE /ops/jobs/<id:id>", "Cancel a job", scope="puzzles")
def cancel_job(actor: Actor, id: UUID) -> documents.Job:
    """It stores nothing after this answer, and what it has stored stays. A job that has ended is left as it is."""
    return documents.job(supply.cancel(actor, id))


@operation("GET /ops/jobs/<id:id>/report", "List what an import did not store")
def list_job_report(id: UUID, query: PageQuery) -> Page[documents.Remark]:
    """Every duplicate and rejected entry, in file order."""
    remarks = _find(id).remarks.all()
    return paginate(query, remarks, ["line", "id"], partial(show, documents.Remark))


@operation("GET /ops/jobs/<id:id>/puzzles", "List what a job has stored")
def list_job_puzzles(id: UUID, query: PageQuery) -> Page[documents.JobPuzzle]:
    """By id, so the list is whole only once the job has ended. Withdrawn puzzles are left out."""
    return paginate(query, stock.made_by(_find(id).id), ["id"], documents.puzzle)


def _find(id: UUID) -> Job:
    return or_404(orders.listed().filter(id=id).first(), "There is no such job.")


def _accepted(job: Job) -> Accepted[documents.Job]:
    return Accepted(documents.job(job), headers={"Location": f"/api/v1/ops/jobs/{job.id}"})
