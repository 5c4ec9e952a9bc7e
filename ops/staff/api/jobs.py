"""Ordering, following and cancelling jobs."""

from datetime import datetime
from functools import partial
from typing import Annotated, Any, Literal
from uuid import UUID

from django.db import transaction
from pydantic import Field
from rest_framework.request import Request
from typing_extensions import TypedDict

from core.http.cursors import Page, PageQuery, paginate
from core.http.endpoints import operation
from core.http.problems import Invalid, TooLarge, or_404
from core.http.responses import Accepted
from core.http.rows import show
from ops.staff.api import upload
from ops.staff.audit import Actor, Value, record
from puzzles import models
from puzzles.errors import Reason
from puzzles.fields import BoundedOrder, Layout, Level, SymmetryName, TechniqueName, VariantName
from puzzles.jobs import orders
from puzzles.layouts.variants import CLASSIC
from puzzles.pool import stock

JobKind = Literal["generate", "import"]
JobStatus = Literal["queued", "running", "done", "failed", "cancelled"]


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
    """Whether the puzzles join the pool. Keep them out for a book or a bundle: they are then never dealt."""


class JobFilter(PageQuery):
    status: JobStatus | None = None


class OrderBounds(TypedDict):
    min_seconds: int | None
    max_seconds: int | None
    min_givens: int | None
    max_givens: int | None


class JobSummary(OrderBounds):
    """An import has no `level`, and its `requested` counts the file's entries once a worker has read them."""

    id: UUID
    kind: JobKind
    pool: bool
    variant: str
    level: int | None
    symmetry: SymmetryName
    technique: str | None
    status: JobStatus
    requested: int
    stored: int
    duplicate: int
    rejected: int
    per_second: float
    error: str | None
    created_at: datetime
    started_at: datetime | None
    ended_at: datetime | None


class Remark(TypedDict):
    """An entry of an imported file that was not stored."""

    line: int
    reason: Reason
    detail: str


class Job(JobSummary):
    """`report` has up to 100 of an import's remarks, rejections before duplicates. `/report` lists them all."""

    report: list[Remark]


class JobPuzzle(TypedDict):
    id: UUID
    variant: str
    layout: Layout
    givens: str
    solution: str
    level: int
    rating: float | None
    technique: str
    expected_seconds: int | None


@operation("GET /ops/jobs", "List the jobs")
def list_jobs(query: JobFilter) -> Page[JobSummary]:
    """Newest first."""
    jobs = orders.listed().filter(status=query.status) if query.status else orders.listed()
    return paginate(query, jobs, ["-created_at", "-id"], partial(show, JobSummary))


@operation("POST /ops/jobs", "Order puzzles", scope="puzzles")
@transaction.atomic
def create_job(actor: Actor, body: NewJob) -> Accepted[Job]:
    """The job is split over all workers, survives restarts and never delays play."""
    fields: dict[str, Any] = body.model_dump() | {"symmetry": body.symmetry or "none"}
    job = orders.order(**fields)
    usual: dict[str, Value] = {"variant": CLASSIC, "symmetry": "none", "pool": True}
    changes = {name: (usual.get(name), fields[name]) for name in ("level", "count", "symmetry", *fields)}
    record(actor, "order_job", job.id, **changes)
    return _accepted(job)


@operation("POST /ops/imports", "Import a puzzle file", [Invalid, TooLarge], scope="puzzles", overrides=upload.IN_SPEC)
def create_import(request: Request, actor: Actor) -> Accepted[Job]:
    """Send the file, up to 10 MiB in any usual format, as the body or as the one file of a multipart form."""
    return _accepted(order_import(actor, upload.content(request._request)))


@operation("GET /ops/jobs/<id:id>", "Read a job")
def get_job(id: UUID) -> Job:
    return _document(_find(id))


@operation("DELETE /ops/jobs/<id:id>", "Cancel a job", scope="puzzles")
@transaction.atomic
def cancel_job(actor: Actor, id: UUID) -> Job:
    """It stores nothing after this answer, and what it has stored stays. A job that has ended is left as it is."""
    job, before = orders.cancel(id)
    record(actor, "cancel_job", job.id, status=(before, job.status))
    return _document(job)


@operation("GET /ops/jobs/<id:id>/report", "List what an import did not store")
def list_job_report(id: UUID, query: PageQuery) -> Page[Remark]:
    """Every duplicate and rejected entry, in file order."""
    remarks = _find(id).remarks.all()
    return paginate(query, remarks, ["line", "id"], partial(show, Remark))


@operation("GET /ops/jobs/<id:id>/puzzles", "List what a job has stored")
def list_job_puzzles(id: UUID, query: PageQuery) -> Page[JobPuzzle]:
    """By id, so the list is whole only once the job has ended. Withdrawn puzzles are left out."""
    puzzles = stock.made_by(_find(id).id)
    return paginate(query, puzzles, ["id"], lambda row: show(JobPuzzle, row, layout=row.layout.shown))


@transaction.atomic
def order_import(actor: Actor, content: bytes) -> models.Job:
    job = orders.order_import(content)
    record(actor, "order_import", job.id, bytes=(None, len(content)))
    return job


def _find(id: UUID) -> models.Job:
    return or_404(orders.listed().filter(id=id).first(), "There is no such job.")


def _document(job: models.Job) -> Job:
    return show(Job, job, report=[show(Remark, one) for one in orders.first_remarks(job)])


def _accepted(job: models.Job) -> Accepted[Job]:
    return Accepted(_document(job), headers={"Location": f"/api/v1/ops/jobs/{job.id}"})
