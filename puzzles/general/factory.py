"""The compiled general engine: counting, grading and generating. Importing this loads Numba."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from random import Random

import numpy as np

from puzzles.engine.compiler import compiled
from puzzles.engine.levels import EFFORT, Bounds, Grade, OrderNotMet, Puzzle
from puzzles.engine.primitives import Words
from puzzles.engine.rng import seeded
from puzzles.engine.symmetry import Symmetry
from puzzles.general import entry, implied, shape, verifier
from puzzles.general.solver import GAVE_UP
from puzzles.general.techniques import NAMES, RATINGS, SEARCH_ONLY, TOP_RATING
from puzzles.grid import EMPTY
from puzzles.layouts import drawing, variants
from puzzles.layouts.layout import SIGNS, Layout, to_digits
from puzzles.layouts.variants import Variant

BUDGET, QUICK_BUDGET = 8_000_000, 500_000
"""For counting the solutions of a 9x9 puzzle: a second or two, and a tenth of one. Larger grids get less."""
FILLING_BUDGET_PER_CELL = 400
REDRAWINGS = 60
SEEDED_SHARE = 0.2
"""Of a puzzle's cells, so many are given before any technique is tried."""

_run = compiled(entry.run)
_TO_SIGNS = bytes.maketrans(bytes(range(len(SIGNS))), SIGNS.encode())


class _Room:
    """The memory in which the kernels work."""

    def __init__(self, seed: int = 0, stream: int = 0) -> None:
        self.words = np.empty(entry.ROOM_SIZE, np.int64)
        self.words[entry.RNG : entry.WORK] = seeded(seed, stream)

    def run(self, task: int, on: Words, first: int = 0, second: int = 0, third: int = 0) -> int:
        return _run(task, np.asarray(on), self.words, first, second, third)  # type: ignore[arg-type]

    def put(self, section: int, grid: str) -> None:
        self.words[section : section + len(grid)] = np.frombuffer(to_digits(grid), np.uint8)

    def get(self, section: int, layout: Layout) -> bytes:
        return self.words[section : section + layout.size**2].astype(np.uint8).tobytes()

    def grid(self, section: int, layout: Layout) -> str:
        return self.get(section, layout).translate(_TO_SIGNS).decode()

    def shape(self, layout: Layout, ceiling: int) -> Words:
        made = shape.unlinked(layout, implied.rules(layout, ceiling))
        self.run(entry.LINK, made)
        return made

    def fill(self, on: Words) -> bool:
        """Try to write a random solution."""
        self.words[entry.GRID : entry.SOLUTION] = 0
        return self.run(entry.SEARCH, on, 1, FILLING_BUDGET_PER_CELL * on[shape.CELLS]) == 1

    def graded(self, on: Words, layout: Layout, variant: Variant) -> Puzzle:
        """The puzzle that is in the room. If the techniques get stuck, its rating and level are 0."""
        self.run(entry.GRADE, on)
        tenths, technique, seconds = self.words[entry.RESULT : entry.RESULT + 3].tolist()
        givens = self.grid(entry.GRID, layout)
        level = tenths and variant.level_of(tenths, givens.count(EMPTY), len(givens))
        solution = self.grid(entry.SOLUTION, layout)
        return Puzzle(givens, solution, level, tenths / 10, NAMES[technique], seconds, layout)


def grade(layout: Layout, givens: str, *, quickly: bool = False) -> tuple[Grade, int | None]:
    """As the classic engine grades, and the expected seconds. Raises `verifier.TooComplex` past the budget.

    Unless it is to be done `quickly`, the second solver counts where this one gives up: it learns from its failures.
    """
    room = _Room()
    room.put(entry.GRID, layout.read_grid(givens))
    on = room.shape(layout, RATINGS[SEARCH_ONLY])
    budget = (QUICK_BUDGET if quickly else BUDGET) * 9**4 // max(9, layout.size) ** 4
    solutions = room.run(entry.SEARCH, on, 2, budget)
    if solutions == GAVE_UP:
        if quickly:
            raise verifier.TooComplex
        found = verifier.solutions(layout, givens, verifier.CONFLICTS)
        solutions = len(found)
        room.put(entry.SOLUTION, found[0] if found else givens)
    if solutions != 1 or EMPTY not in givens:
        return Grade(solutions, givens if solutions == 1 else None, None, None, None), None
    puzzle = room.graded(on, layout, variants.of(layout))
    technique = puzzle.technique if puzzle.level else "beyond"
    return Grade(1, puzzle.solution, puzzle.rating or None, puzzle.level or None, technique), puzzle.expected_seconds


def generate(
    variant: Variant,
    level: int,
    count: int,
    seed: int,
    symmetry: str = Symmetry.NONE,
    effort: int | None = None,
    bounds: Bounds | None = None,
) -> Iterator[Puzzle]:
    """Stream puzzles of one of the variant's levels. Raises `OrderNotMet` when `effort` in a row miss the bounds."""
    made, effort = attempts(variant, level, seed, symmetry, bounds), effort or EFFORT // variant.cost
    for _ in range(count):
        if (puzzle := next(filter(None, islice(made, effort)), None)) is None:
            raise OrderNotMet.after(effort, None, bounds)
        yield puzzle


def attempts(
    variant: Variant, level: int, seed: int, symmetry: str = Symmetry.NONE, bounds: Bounds | None = None
) -> Iterator[Puzzle | None]:
    """Endless puzzles of the level, and None for each attempt that missed it or the bounds."""
    maker, limits = _Maker(variant, level, seed, Symmetry(symmetry)), bounds or Bounds()
    while True:
        puzzle = maker.attempt()
        if puzzle and puzzle.level == level and limits.allow(puzzle.expected_seconds or 0):
            givens = len(puzzle.givens) - puzzle.givens.count(EMPTY)
            yield puzzle if limits.min_givens <= givens <= limits.max_givens else None
        else:
            yield None


def warm_up() -> None:
    next(generate(variants.VARIANTS["4x4"], 1, 1, seed=0))


class _Maker:
    """Makes puzzles of one variant and level, each from a solution of its own."""

    def __init__(self, variant: Variant, level: int, seed: int, symmetry: Symmetry) -> None:
        self.variant, self.level, self.size = variant, level, variant.layout.size
        self.room, self.rng = _Room(seed, level), Random(seed << 4 | level)
        self.floor = variant.ceilings[level - 2] if level > 2 else 0
        self.ceiling = TOP_RATING if 2 < level == variant.levels[-1] else variant.ceilings[level - 1]
        self.images = [symmetry.image(cell, self.size) for cell in variant.layout.cells]
        self.room.words[entry.IMAGES : entry.IMAGES + len(self.images)] = self.images
        self.common = _common_shape(variant.layout)
        self.regions: str | None = None
        """The last that could be filled. The next are drawn from them."""

    def attempt(self) -> Puzzle | None:
        """A puzzle that the level's techniques solve. It may be of a lower level."""
        room, layout, on = self.room, self.variant.layout, self.common
        if self.variant.own_regions:
            layout = Layout(self.size, drawing.regions(self.rng, self.size, self.regions), layout.constraints)
            on = room.shape(layout, self.ceiling)
        if not room.fill(on):
            return None
        self.regions = layout.regions
        if self.variant.own_cages:
            solution = room.get(entry.SOLUTION, layout)
            cages = drawing.cages(self.rng, self.size, solution, layout.cells)
            if cages is None or max(map(len, cages)) < 5:
                return None
            if self.level > 2:
                return self._without_givens(layout, solution, cages)
            layout = Layout(self.size, layout.regions, layout.constraints + drawing.with_sums(cages, solution))
            on = room.shape(layout, self.ceiling)
        room.run(entry.CHOOSE_GIVENS, on, int(SEEDED_SHARE * self.size**2), self.floor, self.ceiling)
        if self.level == 1 < len(self.variant.levels):
            self._give_every_second(layout)
        return room.graded(on, layout, self.variant)

    def _without_givens(self, common: Layout, solution: bytes, cages: drawing.Cages) -> Puzzle | None:
        """Draw cages anew where the techniques are stuck, and keep each drawing that leaves no more candidates."""
        fewest, open_cells, trial = self.size**3, [0], cages
        for _ in range(REDRAWINGS):
            layout = Layout(self.size, common.regions, common.constraints + drawing.with_sums(trial, solution))
            on = self.room.shape(layout, self.ceiling)
            hardest = self.room.run(entry.LEFT_OPEN, on, self.ceiling)
            left = self.room.get(entry.GRID, layout)
            if not any(left) and hardest > self.floor:  # The room's grid is now one without givens.
                return self.room.graded(on, layout, self.variant)
            if sum(left) <= fewest:
                cages, fewest = trial, sum(left)
                open_cells = [cell for cell, count in enumerate(left) if count] or list(layout.cells)
                fewest = fewest or self.size**2  # It is too easy, so it may get a little stuck again.
            drawings = (
                drawing.redrawn(self.rng, self.size, solution, cages, self.rng.choice(open_cells)) for _ in range(20)
            )
            trial = next((one for one in drawings if one and max(map(len, one)) >= 5), cages)
        return None

    def _give_every_second(self, layout: Layout) -> None:
        """As in classic level 1: fill the 1st, 3rd, 5th … empty cell, each with its image."""
        grid, words = self.room.get(entry.GRID, layout), self.room.words
        empty = (cell for cell in layout.cells if not grid[cell] and cell <= self.images[cell])
        for cell in islice(empty, 0, None, 2):
            for given in cell, self.images[cell]:
                words[entry.GRID + given] = words[entry.SOLUTION + given]


@lru_cache(maxsize=16)
def _common_shape(layout: Layout) -> Words:
    return _Room().shape(layout, TOP_RATING)
