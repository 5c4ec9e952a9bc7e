"""Grids written as nine rows: splits a run of rows into grids, and checks each grid.

A grid with a row too few or too many must not shift those after it. Blank lines and borders decide first. Where they
do not, rows are counted off in nines, and clashes show where the count went wrong: rows of two grids hardly ever fit.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from more_itertools import chunked, flatten, split_before

from puzzles.formats import grids
from puzzles.formats.cells import CANDIDATES_ONLY, SPREADSHEET_FIX, Entry, Role, has_clash, stray_problem, with_zeros
from puzzles.formats.filters import select_puzzles
from puzzles.formats.programs import sudocue
from puzzles.formats.text.rows import BLANK_LINE, BORDER, WIDEST_GAP, Row

WAITING_ROWS = 60


def read(rows: list[Row]) -> list[Entry]:
    return [entry for grid in _split(_without_borders(rows)) for entry in _parse(grid)]


def read_start(rows: list[Row]) -> tuple[list[Entry], list[Row]]:
    """The first grids of a run that goes on, and the last rows, which may belong with those still to come."""
    parts = list(_split(_without_borders(rows)))
    waiting: list[Row] = []
    while parts and len(waiting) + len(parts[-1]) <= WAITING_ROWS:
        waiting = parts.pop() + waiting
    return [entry for grid in parts for entry in _parse(grid)], waiting


def _without_borders(rows: list[Row]) -> list[Row]:
    blanks_in_use = set("".join(row.cells for row in rows if not row.may_be_border))
    kept, gap = [], 0
    for row in rows:
        gap += row.gap
        if row.may_be_border and row.cells[0] not in blanks_in_use:
            gap += BLANK_LINE if row.cells[0] == " " else BORDER
        else:
            kept.append(replace(row, gap=min(gap, WIDEST_GAP)) if gap != row.gap or gap > WIDEST_GAP else row)
            gap = 0
    return kept


def _split(rows: list[Row]) -> Iterator[list[Row]]:
    """The rows of each grid, whole or not: cut at the widest gaps, and join or count off the small parts."""
    if len(rows) == 9:
        yield rows
        return
    _close_stray_gaps(rows)
    widest = max((row.gap for row in rows[1:]), default=0)
    if not widest:
        yield from _count_off(rows, 0)
        return
    for are_large, run in groupby(split_before(rows, lambda row: row.gap == widest), key=lambda part: len(part) > 6):
        parts = list(run)
        sizes = [len(part) for part in parts]
        if are_large:
            yield from (grid for part in parts for grid in _split(part))
        elif len(parts) % 3 == 0 and {3} < set(sizes) <= {2, 3, 4} and not any(part[0].may_be_filler for part in parts):
            yield from (list(flatten(bands)) for bands in chunked(parts, 3))
        else:
            # Where one grid's last band touches the next one's first, the gaps say nothing about where grids start.
            are_joined = 0 < sum(size > 4 for size in sizes) < len(sizes) / 2
            yield from _count_off(list(flatten(parts)), 0 if are_joined else widest)


def _close_stray_gaps(rows: list[Row]) -> None:
    """Where blank lines part whole grids, one between two pieces of a sound grid is a slip."""
    parts = list(split_before(rows, lambda row: row.gap >= BLANK_LINE))
    for upper, lower in pairwise(parts) if any(len(part) == 9 for part in parts) else ():
        if _is_sound(upper + lower) and all(row.is_whole and not row.may_be_filler for row in upper + lower):
            lower[0].gap = 0


def _count_off(rows: list[Row], gap: int) -> Iterator[list[Row]]:
    """Nine rows at a time, each nine after such a gap. Where that fails, all up to the next trusted grid is one."""

    def opens(index: int) -> bool:
        return index in (0, len(rows)) or rows[index].gap >= gap

    def divides(start: int, end: int) -> bool:
        return (end - start) % 9 == 0 and all(map(opens, range(start, end, 9)))

    def is_sound(start: int) -> bool:
        return _is_sound(rows[start : start + 9]) and opens(start) and opens(start + 9)

    def is_trusted(start: int) -> bool:
        """A shifted grid can be sound by chance, but hardly two in a row."""
        return is_sound(start) and (start + 9 == len(rows) or rows[start + 9].may_be_filler or is_sound(start + 9))

    is_even = divides(0, len(rows)) and not any(row.may_be_filler for row in rows[::9])
    start = 0
    while start < len(rows):
        if firsts := _after_fillers(rows, start, gap):
            start, end = firsts[0], firsts[-1] + 9  # With several possible places, the grid is reported.
        elif rows[start].may_be_column_labels and (len(rows) - start) % 9:
            end = start + 1
        elif is_even or is_trusted(start):
            end = start + 9
        elif len(rows) - start <= 12:
            end = len(rows)
        else:
            end = next(filter(is_trusted, range(start + 1, len(rows))), len(rows))
            if is_sound(start):  # Two sound grids that claim the same rows are both lost.
                end = end + 9 if end < start + 9 else start + 9
        yield from chunked(rows[start:end], 9) if divides(start, end) else [rows[start:end]]
        start = end


def _after_fillers(rows: list[Row], start: int, gap: int) -> list[int]:
    """Where a grid can start after column labels or a spreadsheet's empty rows, so that it ends before the next."""
    fillers = len(list(takewhile(lambda row: row.may_be_filler, rows[start : start + 9])))
    ends = range(start + 9, min(start + 9 + fillers, len(rows)) + 1) if fillers else ()
    firsts = [end - 9 for end in ends if end == len(rows) or rows[end].may_be_filler or 0 < gap <= rows[end].gap]
    firsts = [first for first in firsts if not rows[first].may_be_column_labels] or firsts[-1:]
    return [first for first in firsts if _is_sound(rows[first : first + 9])] or firsts


def _is_sound(rows: list[Row]) -> bool:
    return len(rows) == 9 and not (all(row.is_whole for row in rows) and has_clash(_cells_of(rows)))


def _cells_of(rows: list[Row]) -> str:
    return with_zeros("".join(row.cells for row in rows))


def _parse(rows: list[Row]) -> list[Entry]:
    """The grid of these rows, or the grids if several stand side by side. Nothing if they hardly look like one."""
    if len(rows) > 2 and rows[0].may_be_filler and rows[1].gap > rows[2].gap:
        rows = rows[1:]  # a header
    if len(rows) != 9 and all(row.may_be_filler for row in rows):
        return []
    if len(rows) < 4 and not any(row.is_whole for row in rows):
        return [entry for row in rows for entry in grids.other_size(row.line, row.cells)]
    line = rows[0].line
    if any(row.candidates for row in rows):
        if len(rows) == 9 and all(row.shows_givens if row.candidates else row.is_whole for row in rows):
            return [sudocue.game(line, [cell for row in rows for cell in row.candidates or with_zeros(row.cells)])]
        return [Entry(line, _cells_of(rows), CANDIDATES_ONLY, Role.CANDIDATES)]
    texts = _without_margins([row.cells for row in rows])
    width = len(texts[0]) if len(set(map(len, texts))) == 1 and len(texts[0]) % 9 == 0 else 9
    if problem := next(_problems(rows, texts, width), ""):
        return [Entry(line, with_zeros("".join(texts)), problem)]
    beside = ("".join(text[left : left + 9] for text in texts) for left in range(0, width, 9))
    return select_puzzles([Entry(line, with_zeros(grid), role=Role.NINE_ROWS) for grid in beside])


def _without_margins(texts: list[str]) -> list[str]:
    """Drop row numbers, and the empty columns of a spreadsheet around the grid."""
    if sum(len(text) > 9 for text in texts) * 2 <= len(texts):
        return [text[:9] + text[9:].rstrip() for text in texts]
    for edge in (0, -1):
        numbers = "".join(text[edge] for text in texts if text)
        if numbers in ("123456789", "012345678") and len(texts[0]) not in (9, 18, 27):
            dotted = edge == 0 and all(text[1:2] == "." and len(text) == 11 for text in texts)
            texts = [text[1 + dotted :] if edge == 0 else text[:-1] for text in texts]
    left = min((len(text) - len(text.lstrip()) for text in texts if text.strip()), default=0)
    right = max(len(text.rstrip()) for text in texts)
    # With empty columns on both sides and fewer than nine between them, the grid's place is unknown.
    if left and right - left != 9:
        return texts
    return [text[left : left + 9] + text[left + 9 :].rstrip() for text in texts]


def _problems(rows: list[Row], texts: list[str], width: int) -> Iterator[str]:
    short = [text for text in texts if len(text) < 9]
    if len(short) > 1 and all(text.isdigit() and text[0] != "0" for text in texts) and "0" in "".join(texts):
        yield f"{len(short)} rows are short: a spreadsheet may have dropped their leading zeros. {SPREADSHEET_FIX}"
    lines = f"lines {rows[0].line} to {rows[-1].line}"
    if len(rows) > 12:
        yield f"The {len(rows)} rows in {lines} do not divide into grids. Give each 9 rows, and a blank line after it."
    if len(rows) != 9:
        count = "1 row" if len(rows) == 1 else f"{len(rows)} rows ({lines})"
        yield f"The grid has {count}, not 9. Write each of its rows once, with 0 or . for a blank."
    for number, (row, text) in enumerate(zip(rows, texts, strict=True), 1):
        where = f"Row {number} of the grid (line {row.line})"
        if row.problem:
            yield f"{where} {row.problem}"
        if problem := stray_problem(text, where):
            yield problem
        if len(text) != width:
            yield f"{where} has {len(text)} cells, not 9. Write each cell once, with 0 or . for a blank."
    breaks = [index for index, row in enumerate(rows) if index and row.gap >= BLANK_LINE]
    if len(breaks) == 1 and has_clash(_cells_of(rows)):
        yield f"The rows in {lines} are parts of two grids. Give each grid 9 rows."
