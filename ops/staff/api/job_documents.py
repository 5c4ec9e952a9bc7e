"""Jobs as the API shows them."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from typing_extensions import TypedDict

from core.http.rows import show
from puzzles import models
from puzzles.errors import Reason
from puzzles.fields import Layout, SymmetryName
from puzzles.jobs import orders

JobKind = Literal["generate", "import"]
JobStatus = Literal["queued", "running", "done", "failed", "cancelled"]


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


def job(row: models.Job) -> Job:
    return show(Job, row, report=[show(Remark, one) for one in orders.first_remarks(row)])


def puzzle(row: models.Puzzle) -> JobPuzzle:
    return show(JobPuzzle, row, layout=row.layout.shown)
