"""The pool's stock and targets, and withdrawing from it."""

from typing import Annotated, Literal
from uuid import UUID

from django.db import transaction
from pydantic import Field
from typing_extensions import TypedDict

from core.http.cursors import Page, one_page
from core.http.endpoints import operation
from core.http.rows import show
from ops.staff.api.jobs import OrderBounds
from ops.staff.audit import Actor, record
from puzzles.engine.levels import Bounds
from puzzles.fields import BoundedOrder, SymmetryName, VariantChoice, VariantName
from puzzles.models import Pool
from puzzles.pool import stock


class PoolTarget(BoundedOrder):
    variant: VariantName | None = None
    """As the parameter of this name, which it overrides."""
    target: Annotated[int, Field(ge=0, le=stock.MAX_TARGET)]
    symmetry: SymmetryName | None = None
    """Of the puzzles that refill the pool from now on. Left out, it stays as it is."""
    daily_symmetry: SymmetryName | None = None
    """Of the daily puzzles that are made from now on. Left out, it stays as it is."""


class PoolLevel(OrderBounds):
    """The workers refill `stock` to `target`, or to `demand` if the keenest player needs more unseen puzzles.

    `error` says why they have stopped: the bounds cannot be met. Setting the target starts them again.
    """

    variant: str
    level: int
    stock: int
    target: int
    demand: int
    symmetry: SymmetryName
    daily_symmetry: SymmetryName
    error: str | None


class WithdrawnPuzzle(TypedDict):
    id: UUID
    level: int
    givens: str
    status: Literal["withdrawn"]


@operation("GET /ops/pool", "Read the pool's stock")
def list_pool(query: VariantChoice) -> Page[PoolLevel]:
    stock.open_variant(query.variant)
    levels = [show(PoolLevel, pool) for pool in Pool.objects.filter(variant=query.variant).order_by("level")]
    return one_page(levels)


@operation("PUT /ops/pool/<int:level>", "Set a level's target", scope="puzzles")
@transaction.atomic
def set_pool_target(actor: Actor, level: int, body: PoolTarget, query: VariantChoice) -> PoolLevel:
    """A target below the stock removes nothing."""
    fields = body.model_dump(exclude={"variant"})
    pool, before = stock.set_target(level, variant=body.variant or query.variant, **fields)
    names = ("target", "symmetry", "daily_symmetry", *Bounds._fields)
    record(actor, "set_target", pool.id, **{name: (getattr(before, name), getattr(pool, name)) for name in names})
    return show(PoolLevel, pool)


@operation("POST /ops/puzzles/<id:id>/withdraw", "Withdraw a puzzle", scope="puzzles")
@transaction.atomic
def withdraw_puzzle(actor: Actor, id: UUID) -> WithdrawnPuzzle:
    """It is never dealt, exported or imported again, and a daily one is replaced. Games that hold it go on."""
    puzzle, before = stock.withdraw(id)
    record(actor, "withdraw_puzzle", puzzle.id, use=(before, puzzle.use))
    return show(WithdrawnPuzzle, puzzle, status="withdrawn")
