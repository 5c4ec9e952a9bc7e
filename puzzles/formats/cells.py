"""Cells as files spell them, and `Entry`, a grid made of them or the problem with it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from puzzles.grid import EMPTY, UNITS
from puzzles.layouts.layout import CLASSIC, Layout

BLANKS = "0._*xX?-"
CELL = r"[0-9._*xX?\-]"
PLAIN_GRID = re.compile(r"[0-9.]{81}(?<!0{45})")  # With so many zeros at its end, it may have been rounded.
FEWEST_GIVENS = 17  # no grid with fewer has a single solution

SPREADSHEET_FIX = "Export the original again, with the column formatted as text or with . for blanks."
CANDIDATES_ONLY = "This is a grid of candidates, which does not show the givens. Save the puzzle itself."

_CELL_FIX = "Write 1 to 9, or 0 or . for a blank."
_TO_ZEROS = str.maketrans(BLANKS + " ", EMPTY * (len(BLANKS) + 1))
_STRAY = re.compile(r"[^0-9._*xX?\- ]")
_FIELDS = dict.fromkeys(("", "null", "None", "NULL", "nan", "NaN", "NA", "~"), " ")
_FIELDS |= {f"{digit}.0": str(digit) for digit in range(37)}
_ROUNDED = re.compile(r"[1-9][0-9]{14}0{45,66}")


class Role(Enum):
    """How a grid is written, which tells `filters` whether it may belong to the puzzle above it."""

    LINE = auto()
    NINE_ROWS = auto()
    CANDIDATES = auto()
    SOLUTION = auto()


@dataclass(slots=True)
class Entry:
    """A grid found in a file, before it is known to be a puzzle. With a `problem`, `cells` is what is left of it."""

    line: int
    cells: str
    problem: str = ""
    role: Role = Role.LINE
    variant: str = ""  # what sets it apart from a classic puzzle, whether it is read or refused
    layout: Layout = CLASSIC
    solution: str | None = None

    @property
    def is_full(self) -> bool:
        return not self.problem and EMPTY not in self.cells


def with_zeros(cells: str) -> str:
    grid = cells.replace(".", EMPTY)
    return grid if grid.isdigit() else grid.translate(_TO_ZEROS)


def from_field(field: str) -> str:
    """A table's or array's value as a cell, with a space for no value. What is no cell stays as it is."""
    return _FIELDS.get(field, field)


def field_problem(fields: Sequence[str]) -> str:
    """Name the first value that is too long for a cell, as the end of a sentence."""
    for number, field in enumerate(fields, 1):
        if len(field) > 1:
            return f"has {field[:20]!r} in cell {number}. {_CELL_FIX}"
    return ""


def count_givens(cells: Sequence[str]) -> int:
    return sum(map(cells.count, "123456789"))


def extends(grid: str, puzzle: str) -> bool:
    """Whether `grid` is `puzzle` with more filled in. Any grid extends a nearly empty one, so those do not count."""
    return all(given in (EMPTY, cell) for given, cell in zip(puzzle, grid, strict=False)) and (
        count_givens(puzzle) >= FEWEST_GIVENS
    )


def has_clash(grid: str) -> bool:
    units = ([grid[cell] for cell in unit if grid[cell] != EMPTY] for unit in reversed(UNITS))
    return any(len(set(digits)) < len(digits) for digits in units)


def stray_problem(cells: str, where: str) -> str:
    """Name the first character that is no cell. A dash is a blank only where no other blank is used."""
    stray = _STRAY.search(cells)
    if not stray and "-" in cells and any(blank in cells for blank in BLANKS[:-1]):
        stray = re.search("-", cells)
    if not stray:
        return ""
    return f"{where} has a stray {stray[0]!r} at cell {stray.start() + 1}. {_CELL_FIX}"


def parse_grid(line: int, cells: str) -> Entry:
    """Check `cells` as one whole grid."""
    if PLAIN_GRID.fullmatch(cells):
        return Entry(line, cells.replace(".", EMPTY))
    problem = stray_problem(cells, "The grid") or _rounding_problem(cells) or _length_problem(cells)
    return Entry(line, with_zeros(cells), problem)


def from_fields(line: int, fields: Sequence[str]) -> list[Entry]:
    """A grid with a value for each cell, or a puzzle and its solution run together."""
    cells = "".join(fields)
    if len(cells) != len(fields):
        return [Entry(line, "", f"The grid {field_problem(fields)}")]
    if len(cells) == 162:
        first, second = with_zeros(cells[:81]), with_zeros(cells[81:])
        if extends(first, second) or extends(second, first):
            return [parse_grid(line, cells[:81]), parse_grid(line, cells[81:])]
    return [parse_grid(line, cells)]


def _rounding_problem(cells: str) -> str:
    # A spreadsheet keeps 15 digits. A grid typed to test a solver is told apart by its few or tightly packed givens.
    kept = cells[:15]
    givens = count_givens(kept)
    if _ROUNDED.fullmatch(cells) and count_givens(kept[9:]) and (givens == 15 or (givens >= 4 and "0" in kept[:8])):
        return f"A spreadsheet has rounded the grid to 15 digits, and the rest is lost. {SPREADSHEET_FIX}"
    return ""


def _length_problem(cells: str) -> str:
    if len(cells) == 81:
        return ""
    if len(cells) == 729:
        return CANDIDATES_ONLY
    size = f"The grid has {len(cells) if len(cells) <= 1000 else 'over 1,000'} cells, not 81."
    if len(cells) > 81:
        return f"{size} Remove the extra cells, or put each grid on a line of its own."
    if cells.isdigit() and cells[0] != "0" and "0" in cells:
        return f"{size} A spreadsheet may have dropped its leading zeros. {SPREADSHEET_FIX}"
    return f"{size} Write every cell, with 0 or . for a blank."
