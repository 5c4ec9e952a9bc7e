"""Which grid some cells spell. One with a few slips is reported, and an id, a hash or a table of numbers is none."""

import string
from collections import Counter
from collections.abc import Sequence

from more_itertools import flatten, sliced

from puzzles.formats import layouts, variants
from puzzles.formats.cells import BLANKS, Entry, count_givens, from_fields
from puzzles.layouts.layout import BOXES, Layout

SHORTEST = 15  # fewer cells may be a time

_CLASSIC_CELLS = {*string.digits, *BLANKS, " "}
_IN_A_HASH = {*string.hexdigits, "-"}


def classic(line: int, cells: Sequence[str]) -> list[Entry]:
    """The 9x9 grid that these cells are or resemble."""
    return from_fields(line, cells) if resembles_classic(cells) else []


def resembles_classic(cells: Sequence[str]) -> bool:
    strays = [cell for cell in cells if cell not in _CLASSIC_CELLS]
    if count_givens(cells) + cells.count("0") < 6:
        return 78 <= len(cells) <= 84 and cells.count(".") + cells.count(" ") > 60
    if len(strays) > 3 and _IN_A_HASH.issuperset(cells):
        return False
    return len(strays) <= len(cells) // 8 or (len(cells) == 81 and len(set(strays)) == 1)


def other_size(line: int, cells: Sequence[str]) -> list[Entry]:
    """The grid of another size or shape that these cells are or resemble."""
    if len(cells) < SHORTEST:
        return []
    if variant := variants.of_cells(cells):
        return [layouts.sized(line, cells, variant)]
    size = next((size for size in BOXES if len(cells) <= size * (size + 1)), 9)
    if len(cells) == size**2:
        return _damaged(line, list(sliced(cells, size)), size)
    return _damaged(line, [cells], size) if size > 9 or len(cells) >= size * (size - 1) else []


def other_size_in_rows(line: int, rows: Sequence[Sequence[str]]) -> list[Entry]:
    """The same for rows, which may be one too few or many, each with a cell too few or many."""
    if all(len(row) == len(rows) for row in rows) and (variant := variants.of_cells(cells := list(flatten(rows)))):
        return [layouts.sized(line, cells, variant)]
    size = width if (width := usual_width(rows)) in BOXES else len(rows)
    is_near = size in BOXES and all(abs(len(one) - size) <= 1 for one in (rows, *rows))
    return _damaged(line, rows, size) if is_near else []


def usual_width(rows: Sequence[Sequence[str]]) -> int:
    return max(widths := list(map(len, rows)), key=widths.count)


def _damaged(line: int, rows: Sequence[Sequence[str]], size: int) -> list[Entry]:
    """The report, if they have a grid's share of blanks and givens, and few slips. Unknown rows come as one."""
    if size == 9:
        return []
    cells = list(flatten(rows))
    counts = Counter(map(str.upper, cells))
    numbers, letters = {str(number) for number in range(1, size + 1)}, set(string.ascii_uppercase[:size])
    spellings = [numbers | letters] if size > 9 else [numbers, letters]
    digits = counts.keys() & max(spellings, key=lambda spelling: sum(counts[digit] for digit in spelling))
    strays = [cell for cell in cells if cell.upper() not in digits and cell not in variants.BLANK_CELLS]
    blanks = sorted(filter(None, map(cells.count, variants.BLANK_CELLS)))
    repeats = sum(max(0, row.count(digit) - 1) for row in rows if len(row) == size for digit in digits)
    if not blanks and len(set(strays)) == 1:  # a sign that somebody took for a blank
        blanks = [len(strays)]
    elif 2 * repeats + len(strays) > size // 2 or sum(blanks[:-1]) > 1:
        return []
    givens = sum(counts[digit] for digit in digits)
    if len(digits) < 3 or givens < max(4, len(cells) / 6) or sum(blanks) < len(cells) / 5:
        return []
    too_high = sum(map(str.isdigit, strays))
    is_piece = len(rows) == 1 and too_high and too_high + abs(len(cells) - size**2) > 2  # of a larger grid
    if is_piece or (size > 9 and givens - count_givens(cells) < size // 2):
        return []
    if strays:
        fault = f"a stray {strays[0][:20]!r} at cell {cells.index(strays[0]) + 1}"
    elif len(cells) != size**2:
        fault = f"{len(cells)} cells, not {size**2}"
    else:
        fault = "a digit twice in a row or column, or rows of unequal length"
    fix = f"Write {size} rows of {size} cells, with 0 or . for a blank."
    problem = f"The {variants.size_name(size)} grid has {fault}. {fix}"
    return [Entry(line, "", problem, variant=layouts.DAMAGED, layout=Layout(size))]
