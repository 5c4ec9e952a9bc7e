"""A damaged grid of another size is reported, and costs no other grid."""

import json
import random

import pytest

from puzzles.formats.reader import Unreadable
from tests.puzzles.formats.samples import A, B, cut, grid_of_size, grids, other_size, refusal, results, rows, text
from tests.puzzles.formats.test_variants import joined

SIZES = [4, 6, 8, 12, 16]
LINES = {
    "line": lambda table: ["".join(joined(table))],
    "with an id": lambda table: [f"7 {''.join(joined(table))} easy"],
    "groups": lambda table: ["/".join(joined(table))],
    "cells": lambda table: [",".join(joined(table, ","))],
    "rows": joined,
    "spaced": lambda table: joined(table, " "),
    "sheet": lambda table: joined(table, ","),
    "boxed": lambda table: [line for band in cut(joined(table, " "), 2) for line in (*band, "-------")],
}
SHAPES = {
    "string": lambda table: "".join(joined(table)),
    "cells": lambda table: [cell for row in table for cell in row],
    "rows": lambda table: table,
    "strings": joined,
}
SLIPS = {
    "letter": lambda row: [*row[:2], "z", *row[3:]],
    "sign": lambda row: [*row[:2], "%", *row[3:]],
    "lost": lambda row: row[1:],
    "extra": lambda row: [*row, "1"],
}


def damaged(size, blank):
    for slip in SLIPS.values():
        for at in (0, 2, size - 1):
            table = other_size(size, blank=blank)
            table[at] = slip(table[at])
            yield table


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("layout", LINES)
def test_in_a_text(layout, size):
    draw, grid = LINES[layout], grid_of_size(size)
    for blank in ".0":
        sound = draw(other_size(size, blank=blank))
        for table in damaged(size, blank):
            content = text(sound, "", draw(table), "", sound, "", sound)
            first, *reported, third, last = grids(content)
            assert [first, third, last] == [grid] * 3, content
            assert reported in ([len(sound) + 2], [len(sound) + 2, len(sound) + 3]), content


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("shape", SHAPES)
def test_in_a_document(shape, size):
    for table in damaged(size, "0"):
        content = json.dumps([{"puzzle": SHAPES[shape](table)}, {"puzzle": A}])
        assert grids(content) == [1, A], content


@pytest.mark.parametrize(("size", "copies"), [*((size, 0) for size in SIZES), (4, 2), (6, 2), (8, 2)])
def test_a_lost_or_doubled_row_shifts_no_grid(size, copies):
    sound, grid = joined(other_size(size)), grid_of_size(size)
    assert grids(text(sound[:2], sound[2:3] * copies, sound[3:], "", sound, "", sound)) == [1, grid, grid]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("1.3..4.22l4..3.1", "The 4x4 grid has a stray 'l' at cell 10."),
        ("1.3.\n.4.2\n2.7.\n.3.1", "The 4x4 grid has a stray '7' at cell 11."),
        ("1o3o\no4o2\n2o4o\no3o1", "a stray 'o' at cell 2."),
        ("1.3..4.22.4..31", "15 cells, not 16."),
        ("1.3.\n.4.2\n2.2.\n.3.1", "a digit twice"),
        (f"id,puzzle,solution\n1,{grid_of_size(6)[:-1]}9,{'123456' * 6}", "The 6x6 grid has a stray '9' at cell 36."),
        (",".join(grid_of_size(6)[:-1] + "9"), "The 6x6 grid has a stray '9' at cell 36."),
        ("1,0,3,0\n0,4,0,2\n2,#DIV/0!,4,0\n0,3,0,1", "a stray '#DIV/0!' at cell 10."),
        ("1,,3,\n,4,,2\n2,n/a,4,\n,3,,1\nNo 2", "a stray 'n/a' at cell 10."),
        (text([row[:-1] for row in joined(other_size(6))]), "The 6x6 grid has 30 cells, not 36."),
        ("1.3..4.22l4..3.1 1234341221434321", "a stray 'l'"),
    ],
)
def test_the_report_names_the_cause(content, cause):
    assert cause in refusal(content)


@pytest.mark.parametrize("title", ["easy", "2024", "00001", "# 101"])
def test_a_title_as_long_as_a_row_costs_no_grid(title):
    assert grids(text(title, joined(other_size(4)))) == [grid_of_size(4)]


def test_one_stray_in_a_list_of_small_grids_costs_no_other():
    found = results(text([grid_of_size(4)] * 7, "1.3..4.22l4..3.1", [grid_of_size(4)] * 12))
    assert [isinstance(one, Unreadable) for one in found] == [False] * 7 + [True] + [False] * 12


@pytest.mark.parametrize(
    "other",
    [
        "20240101120000",
        "01.02.2024 10:00:00",
        "2024-01-01-0001",
        "550e8400-e29b-41d4-a716-446655440000",
        ["I001", "I011", "I021", "I031"],
        ["1,0,0,1", "0,1,1,0", "1,1,0,0", "0,0,1,1"],
    ],
)
def test_what_is_no_grid_is_passed_over(other):
    assert grids(text(rows(A), "", other, "", rows(B))) == [A, B]


def test_numbers_under_another_name_are_no_grid():
    mistakes = [0, 1, 0, 2, 0, 0, 3, 1, 0, 0, 4, 0, 1, 0, 2]
    assert grids(json.dumps({"games": [{"grid": A}], "mistakes": mistakes, "id": "1020030040001200"})) == [A]


@pytest.mark.parametrize(
    "number",
    [
        lambda chance: f"{chance.randrange(10_000):04}",
        lambda chance: str(chance.randrange(1000, 2500)),
        lambda chance: f"{chance.randrange(24):02}:{chance.randrange(60):02}",
        lambda chance: f"{chance.uniform(1, 9):.2f}",
        lambda chance: f"{chance.getrandbits(64):016x}",
    ],
    ids=["pins", "ratings", "times", "decimals", "hashes"],
)
def test_a_list_of_numbers_holds_no_grid(number):
    chance = random.Random(1)
    assert grids(text(A, "", [number(chance) for _ in range(1000)], "", B)) == [A, B]


@pytest.mark.parametrize("other", [["2021", "2022", "2023", "2024"], "2024031510304500"])
def test_years_and_time_stamps_are_no_grid(other):
    assert results(text(other)) == []


def test_remarks_above_a_damaged_grid_do_not_hide_it():
    assert grids(text("my puzzle", "from monday", "# by Ada", "1.3.\n.4.2\n2.7.\n.3.1")) == [4]
