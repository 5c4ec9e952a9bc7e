"""Practice puzzles, kept by their hardest step. They are apart from the pool, so practice uses up no ranked puzzle."""

from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet

from core.http.problems import Invalid
from puzzles.engine.levels import PRACTICABLE, Technique
from puzzles.errors import PoolEmpty
from puzzles.identity import DealtPuzzle
from puzzles.jobs import orders
from puzzles.models import Job, Puzzle, Seen
from puzzles.pool.dealer import dealt, pick_random

UNSEEN_RESERVE = 5
"""The workers are asked for twice this many once a player has fewer unseen puzzles left of a technique."""
MAX_STOCK = 500


def stock(technique: Technique) -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(use=Puzzle.Use.PRACTICE, technique=technique)


def deal(technique: Technique, *, user_id: UUID) -> DealtPuzzle:
    """A random puzzle with this hardest step, if possible one that the player has not met."""
    if technique not in PRACTICABLE:
        reason = f"Hardly any puzzle has {technique} as its hardest step. GET /techniques says which can be practised."
        raise Invalid.at("technique", reason)
    puzzle = pick_random(_unseen(technique, user_id)) or pick_random(stock(technique))
    if puzzle is None:
        raise PoolEmpty(f"There is no puzzle for {technique} yet. The workers are making some.", retry_after=10)
    return dealt(puzzle)


def order_ahead(technique: Technique, *, user_id: UUID) -> None:
    """Order more before this player runs out."""
    unseen, present = _unseen(technique, user_id).count(), stock(technique).count()
    ordered = Job.objects.filter(kind=Job.Kind.PRACTICE, technique=technique, ended_at=None)
    if unseen < UNSEEN_RESERVE and present < MAX_STOCK and not ordered.exists():
        orders.add(
            Job.Kind.PRACTICE,
            technique=technique.value,
            requested=min(2 * UNSEEN_RESERVE - unseen, MAX_STOCK - present),
        )


def _unseen(technique: Technique, user_id: UUID) -> QuerySet[Puzzle]:
    return stock(technique).filter(~Exists(Seen.objects.filter(user_id=user_id, puzzle_id=OuterRef("id"))))
