"""Parses one line of a nine-row grid: a row of cells, or the border between rows."""

import re
from dataclasses import dataclass

from puzzles.formats.cells import BLANKS, CELL, field_problem, from_field
from puzzles.formats.programs import hodoku, sudocue

LONGEST_ROW = 250
BORDER, BLANK_LINE, WIDEST_GAP = 1, 4, 20  # What the first two add to a row's `gap`, and the most that counts.

PLAIN_ROW = re.compile(r"(?:[ |]*+[0-9.]){9}[ |]*+|[0-9.](?:,[0-9.]){8}")  # the usual ones, which need no parsing

_CELLS = re.compile(f"{CELL}+")
_SEPARATORS = re.compile(r"""[\s,;:|!"'`\[\](){}]+""")
_BORDER = re.compile(r"[-=+|*_~:.'#!,;/\\\s]*")
_LABEL = re.compile(r"""\s*"?(?:(?:[Rr](?:ow)? ?\d|[A-Ja-j]|\d(?=[:)]))"?(?: *[:),;\t|]| )|\w+ *= *(?:[\w.]+\()?)""")
_REMARK = re.compile(r"""\s(?:#|//|<-).*|[\s,;|]"?(?:[A-J]\s*$|(?![xX]{2})[^\W\d_]{2}.*)""")
_BOLD = re.compile(r"(?<=[| ])\*\*(\w+)\*\*(?=[| ])")
_PLACES_IN_BOX = {3: slice(3), 7: slice(1, 7, 2), 9: slice(1, 9, 3)}
_CANDIDATES = re.compile(r"1?2?3?4?5?6?7?8?9?")
# Dates and times, numbered titles, and the moves that Simple Sudoku saves under its grid.
_NO_ROW = re.compile(
    r"\s*(?:(?:19|20)\d\d([-./])\d\d?\1\d\d?|\d\d\.\d\d\.(?:19|20)\d\d)(?:[ T][\d:.]+)?[\s,;]*$"
    r"|\s*[IE]\d{3,8}\s*$|\s*(?![xX]|[oO]{2})[^\W\d_]{2}|\s*[-*=_]{2,} \d{2,6} [-*=_]{2,}\s*$"
)


@dataclass(slots=True)
class Row:
    """`cells` are as written, with a space for an empty field. `gap` weighs what parts the row from the one above."""

    line: int
    cells: str
    has_label: bool = False
    problem: str = ""
    gap: int = 0
    candidates: list[str] | None = None
    shows_givens: bool = True

    @classmethod
    def of(cls, line: int, fields: list[str]) -> "Row":
        if len(cells := "".join(fields)) == len(fields):
            return cls(line, cells)
        return cls(line, "".join(field if len(field) == 1 else "0" for field in fields), problem=field_problem(fields))

    @classmethod
    def of_candidates(cls, line: int, words: list[str], *, shows_givens: bool = True) -> "Row":
        cells = "".join(word if len(word) == 1 else "0" for word in words)
        return cls(line, cells, candidates=words, shows_givens=shows_givens)

    @property
    def may_be_border(self) -> bool:
        """Nine dashes are an empty row only in a grid whose blanks are dashes."""
        return self.cells[0] in " -*_" and not self.cells.strip(self.cells[0])

    @property
    def may_be_filler(self) -> bool:
        """Column labels, or a spreadsheet's empty row between two grids."""
        return self.cells.isspace() or self.may_be_column_labels

    @property
    def may_be_column_labels(self) -> bool:
        return self.cells in ("123456789", "012345678")

    @property
    def is_whole(self) -> bool:
        return len(self.cells) == 9 and bool(_CELLS.fullmatch(self.cells.replace(" ", "0")))


def is_border(text: str) -> bool:
    return bool(_BORDER.fullmatch(text))


def parse(line: int, text: str) -> list[Row]:
    """The row in `text`, whole or damaged. There are two where one quoted nine-row grid ends and the next starts."""
    if len(text) == 9 and _CELLS.fullmatch(text):
        return [Row(line, text)]
    if len(text) > LONGEST_ROW:
        return []
    if len(text) > 17 and sudocue.ROW.fullmatch(bare := sudocue.normalized(text)) and len(bare) > 17:
        return [Row.of_candidates(line, bare.split())]
    if "+" in text and (givens := hodoku.row_without_placed_digits(text)) != text:
        row = _row(line, givens)
        if row and row.is_whole:
            return [row]
    parts = text.split('"')
    edges = (parts[0], parts[-1]) if len(parts) > 1 else ()
    found = [Row(line, cells) for part in edges if len(cells := part.replace(" ", "")) == 9 and _CELLS.fullmatch(cells)]
    return found or ([row] if (row := _row(line, text)) else [])


def _row(line: int, text: str) -> Row | None:
    text = _BOLD.sub(r"\1", text)
    bare = text.strip()
    if bare.startswith("|") and bare.endswith("|"):
        text = bare[1:-1]
    if label := _LABEL.match(text):
        text = text[label.end() :]
    fields = _fields(text)
    if len(fields) == 9 and 0 < sum(len(field) > 1 for field in fields) < 3 <= sum(map(str.isdigit, fields)):
        return Row.of(line, fields)
    if _leaves_blanks_empty(fields) or (".0" in text and len(fields) == len("".join(fields)) == 9):
        cells = "".join(fields)
    elif _NO_ROW.match(text):
        return None
    else:
        text = _REMARK.sub("", text)
        words = [word for word in _SEPARATORS.split(text) if word]
        if len(words) == 9 and sum(map(len, words)) > 9 and all(map(_CANDIDATES.fullmatch, words)):
            return Row.of_candidates(line, words, shows_givens=False)
        cells = "".join(words)
        if not _resembles_row(cells, words) or (is_border(text) and _is_drawn(cells)):
            return None
    return Row(line, cells, has_label=bool(label) or len(cells) > 9)


def _fields(text: str) -> list[str]:
    """The values of a row that gives each cell a place: between delimiters, or in three boxes of a fixed width."""
    delimiter = max(",;\t|", key=text.count)
    parts = text.split(delimiter)
    if len(parts) >= 8:
        return [from_field(part.strip(" \"'[]")) for part in parts]
    if delimiter == "|" and len(parts) == 3 and (places := _PLACES_IN_BOX.get(len(parts[0]))):
        cells = "".join(part[places] for part in parts)
        if len(set(map(len, parts))) == 1 and cells.replace(" ", "") == "".join(parts).replace(" ", ""):
            return list(cells)
    return []


def _leaves_blanks_empty(fields: list[str]) -> bool:
    """Beside written blanks or all nine digits, an empty field is only padding."""
    if " " not in fields or any(len(field) > 1 for field in fields):
        return False
    filled = [field for field in fields if field != " "]
    return not any(field in BLANKS for field in filled) and not len(set(filled)) == len(filled) == 9


def _resembles_row(cells: str, words: list[str]) -> bool:
    strays = _CELLS.sub("", cells)
    if not strays:
        return 0 < len(cells) <= 12 or (12 < len(cells) <= 40 and max(map(len, words)) <= 9)
    if len(cells) == 9 and len(set(strays)) == 1:
        return True
    return 8 <= len(cells) <= 11 and len(strays) <= 2 and len(cells) - len(strays) >= 7


def _is_drawn(cells: str) -> bool:
    """Whether a line without digits is a border, and not a row of blanks."""
    return bool(cells.strip(".")) and (len(cells) != 9 or len(set(cells)) > 1)
