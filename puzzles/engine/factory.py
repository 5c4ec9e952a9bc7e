"""The compiled engine. Importing this loads Numba, so only workers and commands do.

What lies above level 5 is compiled apart, at the first call that needs it.
"""

from array import array
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

import numpy as np
from more_itertools import sliced

from puzzles.engine import batches
from puzzles.engine.compiler import compiled
from puzzles.engine.finding import FINDING_SIZE, RATING
from puzzles.engine.hard_grader import MOST_STEPS, SCRATCH_SIZE
from puzzles.engine.levels import (
    CEILINGS,
    EFFORT,
    LEVELS,
    PATTERN_LEVEL,
    SCALE,
    TECHNIQUES,
    TOP_RATING,
    Bounds,
    Grade,
    OrderNotMet,
    Puzzle,
    Technique,
    level_of,
    usual_level,
    why_impossible,
)
from puzzles.engine.primitives import Words, number, view, words
from puzzles.engine.rng import seeded
from puzzles.engine.steps import StoredPath, decode, store
from puzzles.engine.symmetry import SYMMETRIES, Symmetry
from puzzles.grid import EMPTY, check_grids

BATCH = 256  # grids per call: few enough for the processor's cache, and for signals to be handled in good time
DRAFT_BATCH = 16  # drafts take longer, and what is left over of a batch is lost
ENDLESS = 2**63 - 1
BEYOND = number(Technique.BEYOND)

_solve_all = compiled(batches.solve_all)
_rate_all = compiled(batches.rate_all)
_rate_all_in_full = compiled(batches.rate_all_in_full)
_confirm_all = compiled(batches.confirm_all)
_generate_all = compiled(batches.generate_all)
_fit_all = compiled(batches.fit_all)


def generate(
    level: int | None,
    count: int,
    seed: int,
    symmetry: str = Symmetry.NONE,
    technique: str | None = None,
    effort: int = EFFORT,
    bounds: Bounds | None = None,
) -> Iterator[Puzzle]:
    """Stream puzzles of a level. A seed always gives the same ones, and a shorter run is the start of a longer one.

    With a technique, that is their hardest step, and the level may be left open. Without one, and without `bounds`,
    the level's band applies. An order that cannot exist is refused at once with a `ValueError`. The stream raises
    `OrderNotMet` when `effort` puzzles in a row miss the order.
    """
    if technique is None and bounds is None:
        if level is None:
            raise ValueError("An order needs a level or a technique.")
        return _puzzles({level: count}, seed, Symmetry(symmetry))
    if reason := why_impossible(level, technique, bounds):
        raise ValueError(reason)
    hardest = Technique(technique or Technique.BEYOND)
    target = level or usual_level(hardest)
    _check({target: count})
    rng = seeded(seed, number(hardest) + 1 << 16 | 1 << target)
    limits = _limits(bounds or Bounds())
    if target <= PATTERN_LEVEL:
        source = _made({target: ENDLESS}, rng, Symmetry(symmetry), limits)
    else:
        ceiling = min(hardest.tenths + hardest.spread if technique else TOP_RATING, CEILINGS[level or -1])
        source = _graded_drafts(target, ceiling, rng, Symmetry(symmetry), limits)
    return islice(_meeting(source, level, technique, bounds, effort), count)


def generate_mixed(wanted: Mapping[int, int], seed: int, symmetry: str = Symmetry.NONE) -> list[Puzzle]:
    """As many puzzles of each level as wanted, each in its band. A puzzle that misses one level serves another."""
    return list(_puzzles(wanted, seed, Symmetry(symmetry)))


def expected_seconds(givens: Sequence[str], solutions: Sequence[str], levels: Sequence[int]) -> list[int]:
    """For each puzzle with one solution and an empty cell, the time that an average player takes."""
    result: list[int] = []
    for batch, solved in zip(sliced(givens, BATCH), sliced(solutions, BATCH), strict=True):
        seconds, own = words(len(batch)), _as_words(levels[len(result) :][: len(batch)])
        _fit_all(len(batch), 0, _limits(Bounds()), own, _to_words(batch), _to_words(solved), words(len(batch)), seconds)
        result += seconds.tolist()
    return result


def stored_path(givens: str) -> StoredPath:
    """The whole easiest path through a puzzle with one solution, as JSON for `path`. If it is `beyond`, its start."""
    if count_solutions([givens]) != [1]:
        raise ValueError(f"This does not have exactly one solution: {givens}")
    findings, hardest = _room((MOST_STEPS + 1) * FINDING_SIZE), memoryview(array("q", [BEYOND]))
    _rate_all_in_full(1, _to_words([givens]), hardest, TOP_RATING, _room(SCRATCH_SIZE), findings, FINDING_SIZE)
    steps = []
    while findings[RATING]:
        steps.append(decode(findings))
        findings = view(findings, FINDING_SIZE)
    return store(steps)


def count_solutions(grids: Sequence[str]) -> list[int]:
    """For each grid 0, 1, or 2 for two or more."""
    result: list[int] = []
    solutions = words(BATCH * 81)
    for batch in sliced(grids, BATCH):
        counts = words(len(batch))
        _solve_all(len(batch), _to_words(batch), counts, solutions)
        result += counts.tolist()
    return result


def grade(grids: Sequence[str]) -> list[Grade]:
    result: list[Grade] = []
    for batch in sliced(grids, BATCH):
        total, cells = len(batch), _to_words(batch)
        counts, solutions, hardest = words(total), words(total * 81), words(total)
        _solve_all(total, cells, counts, solutions)
        _rate_all(total, cells, counts, hardest)
        if BEYOND in hardest:
            _rate_in_full(cells, hardest, TOP_RATING)
        result += map(_grade, batch, counts, _to_grids(solutions), hardest)
    return result


def confirm(givens: Sequence[str], solutions: Sequence[str]) -> list[bool]:
    """For each puzzle, whether the second solver finds that it has exactly one solution, and that it is this one."""
    if len(givens) != len(solutions):
        raise ValueError(f"There are {len(givens)} puzzles but {len(solutions)} solutions.")
    result: list[bool] = []
    for batch, claimed in zip(sliced(givens, BATCH), sliced(solutions, BATCH), strict=True):
        confirmed = words(len(batch))
        _confirm_all(len(batch), _to_words(batch), _to_words(claimed), confirmed)
        result += map(bool, confirmed)
    return result


def warm_up(level: int = PATTERN_LEVEL) -> None:
    """Compile the kernels that this level needs, or load them from the cache. A worker does this before it forks."""
    puzzle = next(generate(1, 1, seed=0))
    grade([puzzle.givens])
    confirm([puzzle.givens], [puzzle.solution])
    if level > PATTERN_LEVEL:
        stored_path(puzzle.givens)


def _check(wanted: Mapping[int, int]) -> None:
    for level, count in wanted.items():
        if level not in LEVELS:
            raise ValueError(f"The level must be from 1 to {LEVELS[-1]}, but is {level}.")
        if not 0 <= count <= ENDLESS:
            raise ValueError(f"The count must be from 0 to {ENDLESS}, but is {count}.")


def _puzzles(wanted: Mapping[int, int], seed: int, symmetry: Symmetry) -> Iterator[Puzzle]:
    _check(wanted)
    # Each choice of levels has its own stream, or one seed would give a puzzle of level 1 and its parent at level 2.
    rng = seeded(seed, sum(1 << level for level, count in wanted.items() if count))
    return _easiest_first(Counter(wanted), rng, symmetry)


def _easiest_first(wanted: Counter[int], rng: Words, symmetry: Symmetry) -> Iterator[Puzzle]:
    quick, bands = {level: count for level, count in wanted.items() if level <= PATTERN_LEVEL}, _limits(None)
    yield from filter(None, _made(quick, rng, symmetry, bands))
    for target in reversed(LEVELS[PATTERN_LEVEL:]):
        drafts = filter(None, _graded_drafts(target, CEILINGS[target], rng, symmetry, bands))
        while wanted[target]:
            puzzle = next(drafts)
            if wanted[puzzle.level] and puzzle.level > PATTERN_LEVEL:
                wanted[puzzle.level] -= 1
                yield puzzle


def _meeting(
    source: Iterator[Puzzle | None], level: int | None, technique: str | None, bounds: Bounds | None, effort: int
) -> Iterator[Puzzle]:
    while True:
        tried = filter(None, islice(source, effort))
        puzzle = next((one for one in tried if technique in (None, one.technique) and level in (None, one.level)), None)
        if puzzle is None:
            raise OrderNotMet.after(effort, technique, bounds)
        yield puzzle


def _made(wanted: Mapping[int, int], rng: Words, symmetry: Symmetry, limits: Words) -> Iterator[Puzzle | None]:
    """The wanted puzzles, and None for each that was made in vain."""
    left = _by_level(wanted)
    while total := min(sum(left), BATCH):
        grids, solutions, hardest = words(total * 81), words(total * 81), words(total)
        _generate_all(total, SYMMETRIES.index(symmetry), left, rng, grids, solutions, hardest)
        for level, puzzle in _fitted(symmetry, limits, grids, solutions, hardest):
            left[level] += puzzle is None
            yield puzzle


def _graded_drafts(level: int, ceiling: int, rng: Words, symmetry: Symmetry, limits: Words) -> Iterator[Puzzle | None]:
    """Endless drafts for a level. They may be of another one, and are None above the ceiling or outside the limits."""
    grids, solutions, hardest = words(DRAFT_BATCH * 81), words(DRAFT_BATCH * 81), words(DRAFT_BATCH)
    while True:
        wanted = _by_level({level: DRAFT_BATCH})
        _generate_all(DRAFT_BATCH, SYMMETRIES.index(symmetry), wanted, rng, grids, solutions, hardest)
        _rate_in_full(grids, hardest, ceiling)
        yield from (puzzle for _, puzzle in _fitted(symmetry, limits, grids, solutions, hardest))


def _fitted(
    symmetry: Symmetry, limits: Words, grids: Words, solutions: Words, hardest: Words
) -> Iterator[tuple[int, Puzzle | None]]:
    """Each puzzle's level, and the puzzle if it could be brought within that level's limits."""
    graded = zip(_to_grids(grids), hardest, strict=True)
    levels = _as_words([step >> 8 and level_of(step >> 8, grid.count(EMPTY)) for grid, step in graded])
    seconds = words(len(levels))
    _fit_all(len(levels), SYMMETRIES.index(symmetry), limits, levels, grids, solutions, hardest, seconds)
    for givens, solution, level, step, time in zip(
        _to_grids(grids), _to_grids(solutions), levels, hardest, seconds, strict=True
    ):
        yield (
            level,
            Puzzle(givens, solution, level, (step >> 8) / 10, TECHNIQUES[step & 255].value, time) if time else None,
        )


def _limits(bounds: Bounds | None) -> Words:
    """The same bounds for every level, or each level's band."""
    return _as_words([*Bounds(), *(bound for level in SCALE.values() for bound in bounds or level.band)])


def _rate_in_full(grids: Words, hardest: Words, ceiling: int) -> None:
    _rate_all_in_full(len(hardest), grids, hardest, ceiling, _room(SCRATCH_SIZE), words(FINDING_SIZE), 0)


def _room(length: int) -> Words:
    """As `words`, but the system provides only the pages that are written."""
    return np.empty(length, np.int64).data.cast("B").cast("q")


def _by_level(wanted: Mapping[int, int]) -> Words:
    return _as_words([0, *(wanted.get(level, 0) for level in LEVELS)])


def _as_words(numbers: Sequence[int]) -> Words:
    return memoryview(array("q", numbers))


def _grade(grid: str, solutions: int, solution: str, step: int) -> Grade:
    if solutions != 1:
        return Grade(solutions, None, None, None, None)
    if EMPTY not in grid:
        return Grade(1, solution, None, None, None)
    tenths, technique = divmod(step, 256)
    if not tenths:
        return Grade(1, solution, None, None, TECHNIQUES[technique].value)
    return Grade(1, solution, tenths / 10, level_of(tenths, grid.count(EMPTY)), TECHNIQUES[technique].value)


def _to_words(grids: Sequence[str]) -> Words:
    digits = np.frombuffer(check_grids(grids), np.uint8) - ord(EMPTY)
    return digits.astype(np.int64).data.cast("B").cast("q")


def _to_grids(cells: Words) -> list[str]:
    text = (np.asarray(cells).astype(np.uint8) + ord(EMPTY)).tobytes().decode()
    return [text[start : start + 81] for start in range(0, len(text), 81)]
