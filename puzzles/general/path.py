"""The easiest path through a puzzle, and hints on the way. The techniques run as plain Python here."""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from puzzles.engine.board import narrowest_cell
from puzzles.engine.primitives import Words, words
from puzzles.general import board as boards
from puzzles.general import implied, shape
from puzzles.general.deductions import find_step
from puzzles.general.techniques import HIDDEN_SINGLE, NAMES, RATINGS, TOP_RATING
from puzzles.grid import EMPTY
from puzzles.layouts.clauses import House, HouseKind, Total
from puzzles.layouts.layout import Layout, to_digits

BEYOND = "beyond"


class Step(NamedTuple):
    """One deduction, which needs no layout to be told. It is logged as a JSON object, so a new field needs a default.

    | technique | `units` | `cells` | `partners` |
    | --- | --- | --- | --- |
    | `constraint`, `last_in_sum` | | those of the rule | an arrow's circle |
    | `cage_pointing` | | the digit's places | the cage |
    | `house_sum`, `area_sum` | the houses | those that add up to `total` | those that count against it |
    | `leftovers` | the lines | those in the lines | those outside |
    | `beyond` | | the cell that is given away | |

    The others are as in `puzzles.engine.steps`.
    """

    technique: str
    rating: float
    size: int
    cells: Sequence[int]
    digits: Sequence[int] = ()
    units: Sequence[tuple[HouseKind, int, int]] = ()
    """Each one's kind, number and first cell."""
    removes: Sequence[tuple[int, int]] = ()
    cell: int | None = None
    digit: int | None = None
    partners: Sequence[int] = ()
    constraint: str | None = None
    total: int | None = None


def steps(layout: Layout, grid: str, solution: str) -> Iterator[Step]:
    """From a grid whose digits are all right, to the solution. Where the techniques are stuck, a digit is given."""
    (on, rules), board, finding = _prepared(layout), words(boards.BOARD_SIZE), words(boards.FINDING_SIZE)
    boards.set_up(on, board, memoryview(array("q", list(to_digits(grid)))))
    while board[boards.EMPTY_CELLS]:
        if find_step(on, board, finding, HIDDEN_SINGLE, TOP_RATING):
            yield _decoded(layout, rules, finding)
            boards.apply(on, board, finding)
        else:
            cell = narrowest_cell(board[boards.CANDIDATES :], len(grid))
            yield _giving(layout, cell, solution)
            boards.place(on, board, cell, 1 << to_digits(solution)[cell] - 1)


def given(layout: Layout, grid: str, solution: str) -> Step:
    """The step that gives away the digit of a cell with the fewest candidates."""
    empty = (cell for cell in layout.cells if grid[cell] == EMPTY)
    return _giving(layout, min(empty, key=lambda cell: len(layout.candidates(grid, cell))), solution)


def hint(layout: Layout, grid: str, solution: str) -> list[Step]:
    """The step that places the next digit, after those that it rests on."""
    taken = []
    for step in steps(layout, grid, solution):
        taken.append(step)
        if step.cell is not None:
            break
    kept = [taken.pop()]
    premises = _premises(layout, kept[0])
    for step in reversed(taken):
        if not premises.isdisjoint(step.removes):
            kept.append(step)
            premises |= _premises(layout, step)
    return kept[::-1]


@lru_cache(maxsize=32)
def _prepared(layout: Layout) -> tuple[Words, list[implied.Rule]]:
    rules = implied.rules(layout, TOP_RATING)
    made = shape.unlinked(layout, rules)
    shape.link(made)
    return made, rules


def _decoded(layout: Layout, rules: Sequence[implied.Rule], finding: Words) -> Step:
    def among(mask: int) -> list[int]:
        return [digit for digit in layout.digits if mask >> digit - 1 & 1]

    def houses(mask: int) -> list[House]:
        return [house for index, house in enumerate(layout.houses) if mask >> index & 1]

    name, tenths = NAMES[finding[boards.TECHNIQUE]], RATINGS[finding[boards.TECHNIQUE]]
    cell, digits = finding[boards.CELL], among(finding[boards.DIGITS])
    removals = finding[boards.REMOVALS :][: finding[boards.REMOVAL_COUNT]]
    step = Step(
        name,
        tenths / 10,
        layout.size,
        cells=[cell] if cell >= 0 else finding[boards.PATTERN :][: finding[boards.PATTERN_COUNT]].tolist(),
        digits=digits,
        units=_units(houses(finding[boards.HOUSES]) + houses(finding[boards.COVERS])),
        removes=sorted((removal >> 16, digit) for removal in removals for digit in among(removal)),
        cell=cell if cell >= 0 else None,
        digit=digits[0] if cell >= 0 else None,
    )
    if finding[boards.RULE] < 0:
        return step
    clause, _, constraint, area = rules[finding[boards.RULE]]
    step = step._replace(units=_units(area), constraint=constraint.type if constraint else None)
    own = len(clause.cells) // 2 if isinstance(clause, implied.Leftovers) else len(clause.cells)
    if isinstance(clause, Total):
        own, step = own - clause.subtracted, step._replace(total=clause.total)
    if name == "cage_pointing":
        return step._replace(partners=clause.cells)
    return step._replace(cells=clause.cells[:own], partners=clause.cells[own:])


def _giving(layout: Layout, cell: int, solution: str) -> Step:
    digit = to_digits(solution)[cell]
    return Step(BEYOND, TOP_RATING / 10, layout.size, (cell,), (digit,), cell=cell, digit=digit)


def _units(houses: Sequence[House]) -> list[tuple[HouseKind, int, int]]:
    return [(house.kind, house.number, house.cells[0]) for house in houses]


def _premises(layout: Layout, step: Step) -> set[tuple[int, int]]:
    """The candidates of which the step may count on some being gone."""
    if step.technique in (BEYOND, "last_in_sum"):
        return set()
    named = {(kind, number) for kind, number, _ in step.units}
    in_units = (cell for house in layout.houses if (house.kind, house.number) in named for cell in house.cells)
    premises = set(product(in_units, step.digits))
    if step.technique not in ("hidden_single", "pointing"):
        premises.update(product([*step.cells, *step.partners], layout.digits))
    return premises
