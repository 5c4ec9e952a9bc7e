"""Creating, changing and listing packs."""

import datetime as dt
from hashlib import blake2b
from typing import Annotated, Any, Literal
from uuid import UUID, uuid4

import orjson
from django.db import transaction
from pydantic import AfterValidator, AwareDatetime, Field
from typing_extensions import TypedDict

from accounts.wallet import Item
from core.http.cursors import Page, PageQuery, paginate
from core.http.endpoints import operation
from core.http.problems import IdReused, Invalid, or_404
from core.http.responses import Accepted
from core.http.rows import show
from core.http.validation import Body, Text
from games.sudoku import rulesets
from ops.staff.audit import Actor, Value, record
from puzzles.engine.levels import Bounds
from puzzles.errors import BadPuzzle
from puzzles.fields import BoundedOrder, GivenPuzzle, Layout, Level, SymmetryName, TechniqueName, VariantName, draft_of
from puzzles.jobs import orders
from puzzles.layouts.variants import CLASSIC, why_no_order
from puzzles.models import Pack, Puzzle
from puzzles.pool.packs import MAX_PUZZLES

PackStatus = Literal["pending", "ready", "failed"]
LOGGED = ("title", "ruleset", "rules_version", "opens_at", "closes_at", "item")


def _in_utc(moment: dt.datetime) -> dt.datetime:
    if not 1970 <= moment.year < 9999:
        raise ValueError("The year must be from 1970 to 9998")
    return moment.astimezone(dt.UTC)


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("The title must not be blank")
    return text


Moment = Annotated[AwareDatetime, AfterValidator(_in_utc)]
Title = Annotated[Text, Field(min_length=1, max_length=Pack.TITLE_LENGTH), AfterValidator(_not_blank)]


class PackOrder(BoundedOrder):
    """Puzzles for the workers to make."""

    variant: VariantName | None = None
    """`classic` by default."""
    level: Level | None = None
    """Required, unless there is a `technique`."""
    count: Annotated[int, Field(ge=1, le=MAX_PUZZLES)]
    symmetry: SymmetryName | None = None
    """How the givens lie. `none` by default."""
    technique: TechniqueName | None = None
    """Each puzzle's hardest step. The pack fails if 50,000 puzzles in a row lack it."""


class NewPack(Body):
    id: UUID | None = None
    """Made by the client, so that the request can be repeated safely."""
    title: Title
    ruleset: rulesets.Name | None = None
    """The pack is played by this set's present version. Without it, by the default set's."""
    opens_at: Moment | None = None
    """Without it, the pack is open once it is ready."""
    closes_at: Moment | None = None
    """Without it, the pack never closes."""
    item: Item | None = None
    """Only players who hold one may play. It is not spent."""
    puzzles: Annotated[list[GivenPuzzle], Field(min_length=1, max_length=MAX_PUZZLES)] | None = None
    """Each is a puzzle object, or a classic grid of 81 cells with `0` or `.` for an empty one. Send this or `order`."""
    order: PackOrder | None = None


class PackChange(Body):
    """Fields that are left out stay as they are. Null removes a time or the item."""

    title: Title | None = None
    ruleset: rulesets.Name | None = None
    """Games that start from now on are played by this set's present version."""
    opens_at: Moment | None = None
    closes_at: Moment | None = None
    item: Item | None = None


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
@transaction.atomic
def create_pack(actor: Actor, body: NewPack) -> Accepted[ManagedPack]:
    """Workers verify and grade its puzzles, or make them. A repeated request gets the pack as it is by then."""
    _check(body)
    rules = rulesets.current(body.ruleset)
    givens = [draft_of(puzzle, f"puzzles.{index}").as_json() for index, puzzle in enumerate(body.puzzles or ())]
    fields = body.model_dump(include={"title", "opens_at", "closes_at", "item"}) | {
        "order": body.order.model_dump(exclude_none=True) if body.order else None,
        "ruleset": rules.name,
        "rules_version": rules.version,
        "givens": givens,
        "size": body.order.count if body.order else len(givens),
        "request_hash": blake2b(orjson.dumps(body.as_sent(), option=orjson.OPT_SORT_KEYS), digest_size=16).hexdigest(),
    }
    pack, created = Pack.objects.get_or_create(id=body.id or uuid4(), defaults=fields)
    if pack.request_hash != fields["request_hash"]:
        raise IdReused
    if created:
        changes = {name: (None, value) for name, value in _logged(pack).items()}
        record(actor, "create_pack", pack.id, **changes, count=(None, pack.size))
        orders.order_pack(pack)
    return Accepted(_document(pack), headers={"Location": f"/api/v1/ops/packs/{pack.id}"})


@operation("GET /ops/packs/<id:id>", "Read a pack with its puzzles")
def get_managed_pack(id: UUID) -> ManagedPack:
    return _document(or_404(Pack.objects.filter(id=id).first(), "There is no such pack."))


@operation("PATCH /ops/packs/<id:id>", "Change a pack", scope="puzzles")
@transaction.atomic
def change_pack(actor: Actor, id: UUID, body: PackChange) -> ManagedPack:
    """Its puzzles cannot be changed. Attempts that have ended stay as they were judged."""
    pack = or_404(Pack.objects.select_for_update().filter(id=id).first(), "There is no such pack.")
    before = _logged(pack)
    for name, value in body.model_dump(include={"opens_at", "closes_at", "item"}, exclude_unset=True).items():
        setattr(pack, name, value)
    pack.title = body.title or pack.title
    if body.ruleset:
        pack.ruleset, pack.rules_version = body.ruleset, rulesets.current(body.ruleset).version
    _check_times(pack.opens_at, pack.closes_at, "closes_at" if body.closes_at else "opens_at")
    pack.save(update_fields=LOGGED)
    record(actor, "change_pack", pack.id, **{name: (before[name], new) for name, new in _logged(pack).items()})
    return _document(pack)


def _check(body: NewPack) -> None:
    """Raise if the fields do not go together."""
    if body.puzzles is None and body.order is None:
        raise Invalid.at("puzzles", "A pack needs puzzles, or an order for them.", "missing")
    if body.puzzles and body.order:
        raise Invalid.at("order", "A pack takes puzzles or an order for them, not both.")
    order = body.order
    if order and (
        reason := why_no_order(order.variant or CLASSIC, order.level, order.technique, Bounds.among(vars(order)))
    ):
        raise Invalid.at("order", reason)
    _check_times(body.opens_at, body.closes_at)


def _check_times(opens_at: dt.datetime | None, closes_at: dt.datetime | None, field: str = "closes_at") -> None:
    if opens_at and closes_at and closes_at <= opens_at:
        raise Invalid.at(field, "A pack must close after it opens.")


def _logged(pack: Pack) -> dict[str, Value]:
    values: dict[str, Any] = {name: getattr(pack, name) for name in LOGGED}
    return {name: value.isoformat() if isinstance(value, dt.datetime) else value for name, value in values.items()}


def _summary(pack: Pack) -> ManagedPackSummary:
    return show(ManagedPackSummary, pack, count=pack.size)


def _document(pack: Pack) -> ManagedPack:
    places = pack.places.select_related("puzzle").order_by("index")
    return {**_summary(pack), "puzzles": [_puzzle(place.index, place.puzzle) for place in places]}


def _puzzle(index: int, row: Puzzle) -> ManagedPackPuzzle:
    withdrawn = row.use == Puzzle.Use.WITHDRAWN
    return show(ManagedPackPuzzle, row, index=index, puzzle_id=row.id, layout=row.layout.shown, withdrawn=withdrawn)
