"""Plain grids of other sizes and with region maps are read. A variant that is only named is refused by that name."""

import json

import pytest

from puzzles.formats import tree
from puzzles.formats.reader import Found
from puzzles.layouts.layout import Draft, Layout
from tests.puzzles.formats.samples import (
    BOX_MAP,
    JIGSAW_MAP,
    PUZZLES,
    SOLVED_A,
    A,
    B,
    C,
    cut,
    grid_of_size,
    grids,
    only,
    other_size,
    refusal,
    results,
    rows,
    text,
)

NUMBERS = [str(number) for number in range(1, 26)]


def joined(table, between=""):
    return [between.join(row) for row in table]


def with_borders(size):
    lines = ["| " + " | ".join(" ".join(box) for box in cut(row, 4)) + " |" for row in other_size(size)]
    return [line for band in cut(lines, 2) for line in (*band, "+" + "-" * size + "+")]


SIZE_LAYOUTS = {
    "line": lambda size: "".join(joined(other_size(size))),
    "line with zeros": lambda size: "".join(joined(other_size(size, blank="0"))),
    "rows": lambda size: joined(other_size(size)),
    "spaced numbers": lambda size: joined(other_size(size, NUMBERS, "0"), " "),
    "empty fields": lambda size: joined(other_size(size, NUMBERS, ""), ","),
    "numbers on a line": lambda size: ",".join(joined(other_size(size, NUMBERS, "0"), ",")),
    "boxed": with_borders,
}


@pytest.mark.parametrize("size", [4, 6, 8, 12, 16, 25])
@pytest.mark.parametrize("layout", SIZE_LAYOUTS)
def test_another_size_among_classic_puzzles(layout, size):
    first, other, last = results(text(rows(A), "", SIZE_LAYOUTS[layout](size), "", rows(B)))
    assert (first, other.line, last.grid) == (Found(1, A), 11, B)
    if size == 25:
        assert "25x25" in other.reason
    else:
        assert other.draft == Draft(grid_of_size(size), Layout(size))


@pytest.mark.parametrize("symbols", ["0123456789ABCDEF", "abcdefghijklmnop", "123456789abcdefg"])
def test_the_symbols_of_a_large_grid(symbols):
    assert grids(text(joined(other_size(16, symbols)))) == [grid_of_size(16)]


@pytest.mark.parametrize("size", [4, 6, 16])
@pytest.mark.parametrize("form", ["{}", "{} {}", "{}\n{}", "7,{},{}"])
def test_a_list_of_another_size_with_solutions(size, form):
    full = "".join("123456789ABCDEFG"[(cell // size + cell) % size] for cell in range(size**2))
    header = ["id,puzzle,solution"] if "," in form else []
    assert grids(text(header, [form.format(grid_of_size(size), full)] * 16)) == [grid_of_size(size)] * 16


@pytest.mark.parametrize("blank", ["0", ""])
@pytest.mark.parametrize("above", [["Monday,,,,,", ",,,,,"], [",,,,,"] * 2, ["1,2,3,4,5,6"], ["A,B,C,D,E,F"]])
def test_no_row_of_a_spreadsheet_shifts_a_small_grid(above, blank):
    grid = joined(other_size(6, blank=blank), ",")
    assert grids(text(above, grid, ",,,,,", grid, ",,,,,")) == [grid_of_size(6)] * 2


@pytest.mark.parametrize("blank", "_-.0")
@pytest.mark.parametrize("between", ["", " ", ","])
@pytest.mark.parametrize("size", [4, 6])
def test_an_empty_row_of_a_small_grid_is_no_border(size, between, blank):
    first, _, *rest = other_size(size, blank=blank)
    lines, grid = joined([first, [blank] * size, *rest], between), grid_of_size(size)
    assert grids(text(lines, "", lines, ",,,", lines)) == [grid[:size] + "0" * size + grid[2 * size :]] * 3


@pytest.mark.parametrize("size", [4, 6, 8, 12])
@pytest.mark.parametrize("form", ["easy-{line}", '5,"{cells}",hard', "{groups}"])
def test_another_size_on_a_line_as_a_classic_one(size, form):
    table = other_size(size)
    line = form.format(line="".join(joined(table)), cells=",".join(joined(table, ",")), groups=" ".join(joined(table)))
    assert grids(line) == [grid_of_size(size)]


def test_whole_numbers_with_a_point():
    numbers = other_size(12, [f"{number}.0" for number in NUMBERS], "0.0")
    assert grids(text(joined(numbers, ","))) == [grid_of_size(12)]
    assert only(json.dumps({"size": 6.0, "givens": "1" + "0" * 35})).layout == Layout(6)


def test_a_title_holds_for_another_size():
    assert "killer" in refusal(text("Killer Sudoku", joined(other_size(6))))


@pytest.mark.parametrize("size", [4, 6, 12, 16])
def test_another_size_in_json(size):
    numbers = other_size(size, range(1, 26), 0)
    for shape in (
        numbers,
        [cell for row in numbers for cell in row],
        joined(other_size(size)),
        SIZE_LAYOUTS["line"](size),
    ):
        other, last = results(json.dumps([{"puzzle": shape}, {"puzzle": A}]))
        assert (other.draft, last.grid) == (Draft(grid_of_size(size), Layout(size)), A)


def test_another_size_with_an_empty_row_or_a_clash():
    first, *middle, last = other_size(6)
    grid = grid_of_size(6)
    assert grids(text(joined([first, *middle, "......"], ","))) == [grid[:30] + "000000"]
    assert grids(json.dumps({"grid": [last, *middle, last]})) == [grid[30:] + grid[6:]]


@pytest.mark.parametrize("gap", ".0 #")
@pytest.mark.parametrize("between", ["", " "])
def test_samurai(gap, between):
    square = [[gap] * 21 for _ in range(21)]
    for grid, (top, left) in zip(PUZZLES, [(0, 0), (0, 12), (12, 0), (12, 12), (6, 6)], strict=True):
        for row, cells in enumerate(rows(grid), top):
            square[row][left : left + 9] = cells
    assert "samurai" in refusal(text(joined(square, between)))
    assert "samurai" in refusal("".join(joined(square)).replace(" ", "."))


@pytest.mark.parametrize("symbols", ["123456789", "012345678", "ABCDEFGHI"])
def test_a_map_of_regions_makes_a_jigsaw(symbols):
    regions = JIGSAW_MAP.translate(str.maketrans("123456789", symbols))
    beside = [f"{row}  {region}" for row, region in zip(rows(A), cut(regions), strict=True)]
    expected = Draft(A, Layout(regions=JIGSAW_MAP))
    for jigsaw in ([f"{A} {regions}"], [A + regions], [A, regions], [*rows(A), "", *cut(regions)], beside):
        found, last = results(text(jigsaw, "", SOLVED_A[::-1]))
        assert (found.draft, last.grid) == (expected, SOLVED_A[::-1])
    assert only(text(regions, A)) == only(text("puzzle,layout", f"{A},{regions}")) == expected
    refused, last = results(text(regions, "", SOLVED_A[::-1]))
    assert ("jigsaw" in refused.reason, last.grid) == (True, SOLVED_A[::-1])
    assert "jigsaw" in refusal(json.dumps({"puzzle": A, "regions": cut(list(regions))}))
    assert "jigsaw" in refusal(json.dumps({"puzzle": A, "layout": regions}))


def test_a_map_of_the_boxes_is_classic():
    assert grids(f"{A} {BOX_MAP}") == [A]
    assert grids(json.dumps({"regions": cut(list(BOX_MAP)), "puzzle": A})) == [A]


@pytest.mark.parametrize(
    "content",
    [
        text("puzzle,variant,level", f"{A},classic,killer", f"{B},Sudoku X,easy", f"{C},,easy"),
        text(A, "Diagonal Sudoku 1", B, "Classic", C),
        text(rows(A), "# Sudoku X", "# By Ada", rows(B), "# Classic", rows(C)),
        text("Type: classic", A, "Type: diagonal", B, "// variant = none", C),
        json.dumps([{"puzzle": A, "level": "killer"}, {"puzzle": B, "type": "diagonal"}, {"puzzle": C, "cages": []}]),
        json.dumps([{"puzzle": A}, {"puzzle": B, "constraints": {"diagonal": True}}, {"puzzle": C, "diagonal": False}]),
        json.dumps([{"puzzles": [A]}, {"variant": "x", "puzzles": [B]}, {"puzzles": [C]}]),
        f'<all><p>{A}</p><p type="diagonal">{B}</p><p type="classic" grid="{C}"/></all>',
    ],
    ids=range(8),
)
def test_a_stated_variant(content):
    first, refused, last = results(content)
    assert (first.grid, last.grid) == (A, C)
    assert "diagonal" in refused.reason


def test_a_bare_title_names_a_jigsaw_but_killer_is_a_difficulty():
    assert "jigsaw" in refusal(text("Jigsaw 12", A))
    assert grids(text("Killer", A)) == [A]


def test_a_killer_without_a_grid():
    assert "killer" in refusal(json.dumps({"cages": [{"sum": 3, "cells": [0, 1]}]}))


def test_rules_that_follow_the_grid():
    assert "killer" in refusal(json.dumps({"puzzle": {"grid": A}, "cages": [{"sum": 3, "cells": [0, 1]}]}))
    assert "samurai" in refusal(json.dumps({"grids": [A], "type": "samurai"}))


@pytest.mark.parametrize("count", [2, 500])
@pytest.mark.parametrize(
    ("start", "record", "end"),
    [
        ('{"puzzles": [', '{{"grid": "{}"}},', 'null], "variant": "killer"}'),
        ('{"book": {"puzzles": [', '"{}",', 'null]}, "meta": {"type": "killer"}}'),
        ("puzzles:\n", "- grid: '{}'\n", "variant: killer\n"),
        ("<all>", '<game data="{}"/>', "<variant>killer</variant></all>"),
        ('<all variant="killer">', '<game data="{}"/>', "</all>"),
        ("", "{}\n", "# Variant: killer\n"),
    ],
)
def test_a_variant_holds_for_all_records_before_it(start, record, end, count, monkeypatch):
    monkeypatch.setattr(tree, "HEAVIEST", 200)
    found = results(start + (record.format(A) + record.format(B)) * count + end)
    assert len(found) == 2 * count
    assert all("killer" in one.reason for one in found)


def test_a_constraint_of_no_known_name():
    assert "'prime'" in refusal(json.dumps({"givens": A, "constraints": [{"type": "prime", "cells": [1]}]}))


def test_groups_by_difficulty_are_classic():
    assert grids(json.dumps({"easy": [A], "killer": [B, C]})) == [A, B, C]


def test_letters_for_digits():
    letters = A.translate(str.maketrans("0123456789", ".ABCDEFGHI"))
    assert "wordoku" in refusal(letters)
    assert "wordoku" in refusal(text(cut(letters)))
