"""Generating and verifying puzzles. Before one may be stored, the second solver confirms it and its path is kept."""

import logging
import secrets
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from typing import Any

from core import counters
from puzzles import grading
from puzzles.engine import factory
from puzzles.engine.levels import PATTERN_LEVEL, Puzzle
from puzzles.engine.symmetry import Symmetry
from puzzles.errors import Reason
from puzzles.general import verifier as general
from puzzles.jobs import chains
from puzzles.layouts.layout import Draft, Layout
from puzzles.pool import paths

logger = logging.getLogger(__name__)

QUICK_CONFLICTS = 3000
PART = 250
"""How many classic puzzles are judged at once."""


class EngineFault(Exception):
    """The two solvers disagree, which only a bug or bad hardware can cause."""


def make(wanted: Mapping[int, int], symmetry: str = Symmetry.NONE) -> list[Puzzle]:
    """Generate so many confirmed puzzles of each level. The seed would give away the solutions, so it is not kept."""
    chains.require_for_level(max(wanted))
    return accept(factory.generate_mixed(wanted, secrets.randbits(128), symmetry))


def accept(made: Sequence[Puzzle]) -> list[Puzzle]:
    """Those of the generator's puzzles that may be stored."""
    sound = _confirmed(made, general.CONFLICTS)
    if made and not sound:
        raise EngineFault("The second solver confirmed none of the new puzzles.")
    _keep_paths(sound)
    counters.add("puzzles_generated", amount=len(sound))
    return sound


def _confirmed(puzzles: Sequence[Puzzle], conflicts: int) -> list[Puzzle]:
    """Those for which the second solver finds this solution and no other."""
    classic = [puzzle for puzzle in puzzles if puzzle.layout.is_classic]
    of_classic = iter(factory.confirm([one.givens for one in classic], [one.solution for one in classic]))
    verdicts = [next(of_classic) if one.layout.is_classic else _is_confirmed(one, conflicts) for one in puzzles]
    if not all(verdicts):
        refuted = puzzles[verdicts.index(False)]
        logger.error("The second solver refutes %s", Draft(refuted.givens, refuted.layout).as_json())
    return list(compress(puzzles, verdicts))


def judge(drafts: Sequence[Draft], *, quickly: bool = False) -> list[Puzzle | Reason]:
    """For each of one part, a confirmed puzzle or why it is none. With `quickly`, it is soon `too_complex`."""
    chains.require_for(drafts)
    verdicts = grading.judge(drafts, quickly=quickly)
    puzzles = [verdict for verdict in verdicts if isinstance(verdict, Puzzle)]
    try:
        if _confirmed(puzzles, QUICK_CONFLICTS if quickly else general.CONFLICTS) != puzzles:
            raise EngineFault("The second solver refutes a puzzle that the first accepts.")
    except general.TooComplex:
        return ["too_complex"] * len(drafts)
    _keep_paths(puzzles)
    return verdicts


def weight(layout: Layout) -> int:
    """A puzzle of another layout may need a search of seconds, so it is a part of its own."""
    return 1 if layout.is_classic else PART


def expected_seconds(puzzles: Sequence[Any]) -> list[int]:
    """For anything with `givens`, a `solution` and a `level`."""
    return factory.expected_seconds(
        *([getattr(one, name) for one in puzzles] for name in ("givens", "solution", "level"))
    )


def _is_confirmed(puzzle: Puzzle, conflicts: int) -> bool:
    found = general.solutions(puzzle.layout, puzzle.givens, conflicts)
    return found == (puzzle.solution,) and puzzle.layout.is_solved(puzzle.solution)


def _keep_paths(puzzles: Iterable[Puzzle]) -> None:
    hard = (one for one in puzzles if one.level > PATTERN_LEVEL and one.layout.is_classic)
    paths.keep({one.givens: factory.stored_path(one.givens) for one in hard})
