"""CSV and similar tables, whose header says where in each line the puzzle is."""

import csv
import re
from dataclasses import dataclass
from itertools import groupby

from puzzles.formats import layouts, variants
from puzzles.formats.cells import Entry, from_field, from_fields
from puzzles.formats.fields import may_state_rules, puzzle_rank, variant_of
from puzzles.formats.filters import select_puzzles
from puzzles.formats.text import inline
from puzzles.formats.tree import Node

_CELL_NAME = re.compile(r"[A-Za-z_ ]{0,12}\d\d?(?:[A-Za-z_]{1,4}\d)?")


def _split(text: str, delimiter: str) -> list[str]:
    if '"' not in text:
        return text.split(delimiter)
    try:
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []


@dataclass
class NamedColumns:
    """A table with the grid in one column. Prose can pass for a header, so it binds only once a line has fitted it."""

    delimiter: str
    names: list[str]
    ranked: list[list[int]]
    rule_columns: list[int]
    proven: bool = False

    def find(self, line: int, text: str) -> list[Entry]:
        fields = _split(text, self.delimiter)
        if abs(len(fields) - len(self.names)) > 1:
            return inline.find(line, text)
        fields.append("")
        variant = ""
        if self.rule_columns and len(text) > 15:
            rules = [Node(self.names[column], text=fields[column].strip()) for column in self.rule_columns]
            variant = variant_of(Node(kind="record", children=rules))
        if variant or any(map(variants.is_region_map, fields)):
            stated = [layouts.as_stated(entry, variant) for entry in inline.find(line, text)]
            if stated or len(text) > 81:
                return stated or [variants.refuse(line, variant)]
        for columns in self.ranked:
            found = [entry for column in columns for entry in inline.find(line, fields[column])]
            if found and (len(fields) > len(self.names) or not found[0].is_full):
                self.proven = True
                self.ranked = [columns]
                return select_puzzles(found)
        found = inline.find(line, text)
        column = self.ranked[0][0]
        if not self.proven and not any(entry.is_full for entry in found):
            return found
        if len(fields) != len(self.names) + 1 or (not found and not re.search(r"\d|#", fields[column])):
            return found
        name = self.names[column][:40]
        return [Entry(line, "", f"The column {name!r} holds no grid. Write the puzzle's 81 cells there.")]


@dataclass
class CellColumns:
    """A table with a column for each cell."""

    delimiter: str
    width: int
    columns: list[int]

    def find(self, line: int, text: str) -> list[Entry]:
        fields = [from_field(field.strip()) for field in _split(text, self.delimiter)]
        if len(fields) < 60 or sum(len(field) == 1 for field in fields) < 60:
            return inline.find(line, text)
        if all(fields[column] == " " for column in self.columns if column < len(fields)):
            return []
        if len(fields) < self.width or "".join(fields[self.width :]).strip():
            problem = f"The line has {len(fields)} fields, and the header {self.width}. Give each cell one field."
            return [Entry(line, "", problem)]
        return select_puzzles(from_fields(line, [fields[column] for column in self.columns]))


def _in_cell_order(names: list[str], columns: range) -> list[int]:
    """Numbered names give the order, as a tool may have sorted c10 before c2. With A1 it is open what the row is."""
    shapes = {re.sub(r"\d+", "#", names[column]).lower() for column in columns}
    if len(shapes) > 1 or ((shape := shapes.pop()).count("#") > 1 and not shape.startswith("r")):
        return list(columns)
    return sorted(columns, key=lambda column: [int(number) for number in re.findall(r"\d+", names[column])])


def parse_header(text: str) -> NamedColumns | CellColumns | None:
    delimiter = max(",;\t|", key=text.count)
    if delimiter not in text:
        return None
    names = [name.strip() for name in _split(text, delimiter)]
    start = 0
    for are_cells, run in groupby(names, key=lambda name: bool(_CELL_NAME.fullmatch(name))):
        cell_names = list(run)
        if are_cells and len(cell_names) in (81, 162) and len(set(cell_names)) >= 81:
            return CellColumns(delimiter, len(names), _in_cell_order(names, range(start, start + len(cell_names))))
        start += len(cell_names)
    ranks = [puzzle_rank(name) if len(name) < 40 else 0 for name in names]
    ranked = [[column for column, rank in enumerate(ranks) if rank == wanted] for wanted in (2, 1) if wanted in ranks]
    rule_columns = [column for column, name in enumerate(names) if len(name) < 40 and may_state_rules(name)]
    return NamedColumns(delimiter, names, ranked, rule_columns) if ranked and sum(map(bool, names)) > 1 else None
