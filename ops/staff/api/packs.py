"""The /ops/packs routes."""

import datetime as dt
from typing import Literal
from uuid import UUID

from rest_framework.request import Request
from typing_extensions import TypedDict

from core.http.cursors import Page, PageQuery, paginate
from core.http.endpoints import operation
from core.http.problems import IdReused, or_404
from core.http.responses import Accepted
from core.http.rows import show
from ops.staff import packs
from ops.staff.audit import Actor
from puzzles.errors import BadPuzzle
from puzzles.fields import Layout
from puzzles.models import Pack, Puzzle

PackStatus = Literal["pending", "ready", "failed"]


class PackFilter(PageQuery):
    status: PackStatus | None = None


class ManagedPackSummary(TypedDict):
    """`count` is how many puzzles it has once it is `ready`.

    A `failed` pack lists its bad puzzles in `errors`, or has an `error`: its order was not met, or the server failed.
    """

    id: UUID
    title: str
    status: PackStatus
    ruleset: str
    rules_version: int
    opens_at: dt.datetime | None
    closes_at: dt.datetime | None
    item: str | None
    count: int
    errors: list[BadPuzzle]
    error: str | None
    created_at: dt.datetime


class ManagedPackPuzzle(TypedDict):
    index: int
    puzzle_id: UUID
    variant: str
    layout: Layout
    givens: str
    level: int
    rating: float | None
    technique: str
    expected_seconds: int | None
    withdrawn: bool


class ManagedPack(ManagedPackSummary):
    """A pack, with the puzzles that it has so far."""

    puzzles: list[ManagedPackPuzzle]


@operation("GET /ops/packs", "List all packs")
def list_managed_packs(query: PackFilter) -> Page[ManagedPackSummary]:
    """Newest first."""
    rows = Pack.objects.filter(status=query.status) if query.status else Pack.objects.all()
    return paginate(query, rows.defer("givens"), ["-created_at", "-id"], _summary)


@operation("POST /ops/packs", "Create a pack or an event", [IdReused], scope="puzzles")
def create_pack(request: Request, actor: Actor, body: packs.NewPack) -> Accepted[ManagedPack]:
    """Workers verify and grade its puzzles, or make them. A repeated request gets the pack as it is by then."""
    pack = packs.create(actor, body)
    return Accepted(_document(pack), headers={"Location": f"{request.path}/{pack.id}"})


@operation("GET /ops/packs/<id:id>", "Read a pack with its puzzles")
def get_managed_pack(id: UUID) -> ManagedPack:
    pack = or_404(Pack.objects.filter(id=id).first(), "There is no such pack.")
    return _document(pack)


@operation("PATCH /ops/packs/<id:id>", "Change a pack", scope="puzzles")
def change_pack(actor: Actor, id: UUID, body: packs.PackChange) -> ManagedPack:
    """Its puzzles cannot be changed. Attempts that have ended stay as they were judged."""
    return _document(packs.change(actor, id, body))


def _summary(pack: Pack) -> ManagedPackSummary:
    return show(ManagedPackSummary, pack, count=pack.size)


def _document(pack: Pack) -> ManagedPack:
    places = pack.places.select_related("puzzle").order_by("index")
    return {**_summary(pack), "puzzles": [_puzzle(place.index, place.puzzle) for place in places]}


def _puzzle(index: int, row: Puzzle) -> ManagedPackPuzzle:
    withdrawn = row.use == Puzzle.Use.WITHDRAWN
    return show(ManagedPackPuzzle, row, index=index, puzzle_id=row.id, layout=row.layout.shown, withdrawn=withdrawn)
