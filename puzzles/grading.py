"""Grading puzzles of any layout, each by the engine that serves it. Importing this loads Numba."""

from collections.abc import Sequence

from puzzles.engine import factory
from puzzles.engine.levels import TOP_LEVEL, Grade, Puzzle
from puzzles.errors import Reason
from puzzles.general import factory as general
from puzzles.general.verifier import TooComplex
from puzzles.grid import EMPTY
from puzzles.layouts.layout import Draft

Graded = tuple[Grade | None, int | None]
"""A grade and the expected seconds. There is no grade if the search has used up its budget."""


def grade(drafts: Sequence[Draft], *, quickly: bool = False) -> list[Graded]:
    """With `quickly`, the budget is a tenth of a second a puzzle."""
    classic = iter(_classic([draft.givens for draft in drafts if draft.layout.is_classic]))
    return [next(classic) if draft.layout.is_classic else _other(draft, quickly) for draft in drafts]


def judge(drafts: Sequence[Draft], *, quickly: bool = False) -> list[Puzzle | Reason]:
    """For each, the graded puzzle or why it is none."""
    return [_verdict(draft, *graded) for draft, graded in zip(drafts, grade(drafts, quickly=quickly), strict=True)]


def _verdict(draft: Draft, grade: Grade | None, seconds: int | None) -> Puzzle | Reason:
    if grade is None:
        return "too_complex"
    if grade.solution is None:
        return "multiple_solutions" if grade.solutions else "no_solution"
    if EMPTY not in draft.givens:
        return "full_grid"
    if draft.solution not in (None, grade.solution):
        return "other_solution"
    level, rating = grade.level or TOP_LEVEL, grade.rating or 0
    return Puzzle(draft.givens, grade.solution, level, rating, str(grade.technique), seconds, draft.layout)


def _classic(grids: list[str]) -> list[Graded]:
    grades = factory.grade(grids)
    pairs = list(zip(grids, grades, strict=True))
    levels = [one.level or TOP_LEVEL if one.solution and EMPTY in grid else 0 for grid, one in pairs]
    times = factory.expected_seconds(grids, [one.solution or grid for grid, one in pairs], levels)
    return [(one, seconds or None) for one, seconds in zip(grades, times, strict=True)]


def _other(draft: Draft, quickly: bool) -> Graded:
    try:
        return general.grade(draft.layout, draft.givens, quickly=quickly)
    except TooComplex:
        return None, None
