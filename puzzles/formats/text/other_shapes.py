"""Grids of another size or shape that are written row by row, so that no piece of them passes for a puzzle."""

import re
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from more_itertools import flatten

from puzzles.formats import grids, layouts, variants
from puzzles.formats.cells import BLANKS, Entry, from_field, parse_grid
from puzzles.formats.source import Lines
from puzzles.formats.text.rows import PLAIN_ROW, is_border

MOST_LINES = 120

_WORD = re.compile(r"""[^\s,;:|!"'\[\]]+""")
_ROW = re.compile(r"(?!.*?[0-9.]{37}|[A-Z](?!xx)[a-z]{2})[^+]{3,200}")  # no title, whole grid or border
_SAMURAI_WIDTHS = [18] * 6 + [21] * 3 + [9] * 3 + [21] * 3 + [18] * 6  # with spaces for its gaps


def read(lines: Lines) -> Iterator[tuple[int, str] | Entry]:
    """The lines, with an entry in place of those that draw such a grid."""
    rest, ahead = iter(lines), deque[tuple[int, str]]()
    passed = 0  # rows on end that are as wide as the next, and began no grid
    while first := ahead.popleft() if ahead else next(rest, None):
        if not _ROW.fullmatch(first[1]) or PLAIN_ROW.fullmatch(first[1]):
            passed = 0
            yield first
            continue
        ahead.appendleft(first)
        ahead.extend(islice(rest, MOST_LINES - len(ahead)))
        count, found = _grid_at(ahead, is_in_list=passed > 1)
        taken = [ahead.popleft() for _ in range(count)]
        goes_on = not found and not is_border(first[1]) and ahead and len(_cells(first[1])) == len(_cells(ahead[0][1]))
        passed = passed + 1 if goes_on else 0
        yield from found or taken


def _grid_at(lines: deque[tuple[int, str]], *, is_in_list: bool) -> tuple[int, list[Entry]]:
    """How many of the first lines are dealt with, and their grid. Amid a list, a small one counts only if sound."""
    line, first = lines[0]
    if is_in_list and first.isdecimal() and int(max(first)) > len(first):
        return 1, []
    top = [cells for _, text in islice(lines, 6) if not is_border(text) and (cells := _cells(text))]
    size = grids.usual_width(top) if top else 0
    ends, rows = _rows(lines, size, set(flatten(top))) if 3 <= size <= 36 else ([], [])
    goes_on = len(rows) > size != 9 and ends[size] == ends[size - 1] + 1
    if len(rows) < 3 or (goes_on and _starts_below(rows, size)):
        return 1, []
    for height in dict.fromkeys((size, 9, len(_SAMURAI_WIDTHS))):
        if len(rows) >= height and (found := _whole(line, rows[:height])):
            return ends[height - 1], found
    if (is_in_list and size < 9) or _whole(line, rows[1 : size + 1]):  # In the last case, the first is a title.
        return 1, []
    most = len(rows) if len(rows) <= size + 1 else size  # The last of them may be the next grid's title.
    is_classic = any("9" in row for row in rows) if size == 8 else size >= 9 and not _columns_vary(rows)
    for height in () if is_classic else range(most, size - 2, -1):
        if found := grids.other_size_in_rows(line, rows[:height]):
            return ends[height - 1], found
    may_start_below = variants.BLANK_CELLS.isdisjoint(rows[0]) or (size < 9 and most < len(rows))
    return 1 if may_start_below and not is_in_list else ends[most - 1], []


def _rows(lines: Lines, size: int, signs: set[str]) -> tuple[list[int], list[list[str]]]:
    """The first rows with about `size` cells, up to two more than a grid has, and the line count up to each."""
    ends: list[int] = []
    rows: list[list[str]] = []
    gap = widest_gap = 0
    for end, (_, text) in enumerate(lines, 1):
        cells = _cells(text)
        if is_border(text) and not (len(set(cells)) == 1 and cells[0] in signs):
            cells = []  # Dashes or empty fields are a row only in a grid that has them for blanks.
        gap += not (cells or text.strip())
        if abs(len(cells) - size) <= 1 or (size == 18 and len(cells) == _SAMURAI_WIDTHS[len(rows)]):
            ends.append(end)
            rows.append(cells)
            gap, widest_gap = 0, max(gap, widest_gap)
        elif not rows or not is_border(text) or (gap > widest_gap and len(rows) >= size - 1):
            break
        if len(rows) == (len(_SAMURAI_WIDTHS) if size == 18 else size + 2):
            break
    return ends, rows


def _starts_below(rows: list[list[str]], size: int) -> bool:
    """Whether the first row is a spreadsheet's empty one, or labels the columns."""
    first, below = rows[0], set(flatten(rows[1:size]))
    is_ascending = first == sorted(first, key=lambda label: (len(label), label))
    is_labels = is_ascending and variants.BLANK_CELLS.isdisjoint(first) and bool(variants.BLANK_CELLS & below)
    return (is_labels or set(first) == {" "}) and len(rows[size]) == size and set(rows[size]) != {" "}


def _whole(line: int, rows: list[list[str]]) -> list[Entry]:
    """The grid that has just these rows."""
    cells, widths, size = list(flatten(rows)), list(map(len, rows)), len(rows)
    if widths in ([9] * 9, [18] * 9) and variants.is_region_map(regions := list(flatten(row[-9:] for row in rows))):
        if regions == cells:
            return [variants.lone_map(line, "".join(cells))]
        return [layouts.jigsaw(parse_grid(line, "".join(flatten(row[:9] for row in rows))), regions)]
    if widths == _SAMURAI_WIDTHS:
        return [variants.refuse(line, "samurai")]
    givens = [cell for cell in cells if cell not in variants.BLANK_CELLS]
    if widths != [size] * size or (size == 16 and sum(cell not in "1234" for cell in givens) < 8):  # a 4x4 grid a line
        return []
    is_large = size in (12, 15, 16, 21, 25, 33) and len(givens) < 0.85 * len(cells) and _columns_vary(rows)
    variant = variants.of_cells(cells) or (variants.size_name(size) if is_large else "")
    return [layouts.sized(line, cells, variant)] if variant else []


def _columns_vary(rows: list[list[str]]) -> bool:
    """Labels, remarks or margins can make classic rows as wide as a large grid's, but then some column is all alike."""
    return all(len(set(column)) > 1 for column in zip(*rows, strict=False))


@lru_cache(maxsize=MOST_LINES)  # Each line is looked at from several starts.
def _cells(text: str) -> list[str]:
    """The cells of a row of any width, of which one may be a stray word. Beside written blanks, no field is empty."""
    if not _ROW.fullmatch(text):
        return []
    fields = [from_field(field.strip(" \"'[]")) for field in text.split(max(",;\t", key=text.count))]
    words = _WORD.findall(text)
    has_fields = len(fields) >= len(words) and (" " not in fields or set(BLANKS).isdisjoint(fields))
    for cells in fields if has_fields else [], list(map(from_field, words)):
        if len(cells) > 3 and sum(len(cell) > 2 for cell in cells) <= 1:
            return cells
    return list("".join(words))
