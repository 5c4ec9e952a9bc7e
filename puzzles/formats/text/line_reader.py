"""Text files and tables, line by line."""

import re
from collections.abc import Iterator

from puzzles.formats import layouts, variants
from puzzles.formats.cells import CELL, Entry, Role
from puzzles.formats.source import Lines
from puzzles.formats.text import blocks, inline, other_shapes, rows, tables

MOST_ROWS = 2000
MOST_HELD = 1000

_COMMENT = re.compile(r"\s*(?:#|//|%)")
# A grid's number, a spreadsheet's error value, and a # that somebody took for a blank.
_NO_COMMENT = re.compile(
    rf"""\s*#(?:\d{{1,9}}[\s,;:.)]+"?{CELL}{{{inline.SHORTEST}}}|(?:N/A|[A-Z/0]+[!?]|#*)[,;\t]"""
    rf"|(?=[\d.#]{{8}}$)[.#]*\d|(?=[\d#]{{80}}$)#*\d)"
)
_PART_OF_ROW = re.compile(r"\.\.\d")
_SAVED_GAME = re.compile(r"\s*\[(?:state|pencil ?marks|colou?rs)]", re.IGNORECASE)
_SOLUTION_TITLE = re.compile(r"\W*(?:solution|answer|lösung)(?:s|en)?\b[^,;\t]{0,24}[,;\t]*$", re.IGNORECASE)
_KIND_TITLE = re.compile(
    r"\W*(?:([a-z-]{1,15} ?sudoku|sudoku[ -]?x|windoku|jigsaw|classic)|(?:type|variant) ?[:=] ?([a-z -]{1,30}))"
    r"(?: puzzles?)?[\W\d]*",
    re.IGNORECASE,
)
# What box drawing, word processors and East Asian keyboards put in place of ASCII.
_LOOKALIKES = {"|": "│┃║┆┇┊┋╎╏¦", "-": "─━═┄┅┈┉╌╍–—−", ".": "·•∙⋅□☐", "...": "…", "x": "×", '"': "“”„", "'": "‘’"}
_LOOKALIKES |= {" ": "\xa0\u2002\u2003\u2007\u2009\u202f\u3000\u2028\u2029", "": "\u200b\u200e\u200f\u2060\xad"}
_PLAIN_FORMS = dict.fromkeys(range(0x2500, 0x2580), "+") | {wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
_PLAIN_FORMS |= {ord(sign): plain for plain, signs in _LOOKALIKES.items() for sign in signs}


def plain(text: str) -> str:
    return text if text.isascii() else text.translate(_PLAIN_FORMS)


def read(lines: Lines) -> Iterator[Entry]:
    """The first puzzles are held back, since a last line such as "Variant: killer" is about them."""
    reader = _Reader()
    held: list[Entry] = []
    for item in other_shapes.read((line, plain(text.removesuffix("\n"))) for line, text in lines):
        held += reader.after_rows([item]) if isinstance(item, Entry) else reader.feed(*item)
        if len(held) > MOST_HELD or (held and reader.has_titled_grid):
            yield from held
            held = []
    held += reader.after_rows([])
    if reader.footer and not reader.has_titled_grid:
        held = [layouts.as_stated(entry, reader.footer.variant) for entry in held] or [reader.footer]
    yield from held


class _Reader:
    """Takes lines one by one, and keeps what earlier ones mean for later ones: rows, a header, a title."""

    def __init__(self) -> None:
        self.rows: list[rows.Row] = []
        self.gap = 0
        self.header: tables.NamedColumns | tables.CellColumns | None = None
        self.lines_to_skip = 0
        self.under_solution_title = False
        self.variant: str | None = None  # as the last title states it
        self.has_titled_grid = False
        self.footer: Entry | None = None

    def feed(self, line: int, text: str) -> list[Entry]:
        """The grids that end with this line."""
        if self.lines_to_skip and text.strip() and not text.lstrip().startswith("["):
            self.lines_to_skip -= 1
            return []
        self.lines_to_skip = 0
        if rows.PLAIN_ROW.fullmatch(text):
            return self._add([rows.Row(line, text.replace(" ", "").replace("|", "").replace(",", ""))])
        if not text.strip() and text.count("\t") < 8:
            self.gap += rows.BLANK_LINE
            return []
        if _COMMENT.match(text) and not _NO_COMMENT.match(text):
            self.gap += 2 * rows.BLANK_LINE
            is_title = self.under_solution_title or _SOLUTION_TITLE.match(text) or _KIND_TITLE.fullmatch(text[:60])
            return self._title(line, text, self.variant) if is_title else []
        found = self.header.find(line, text) if self.header else inline.find(line, text)
        return self.after_rows(found) if found and not found[0].problem else self._without_grid(line, text, found)

    def _without_grid(self, line: int, text: str, damaged: list[Entry]) -> list[Entry]:
        # A few digits alone number the next grid, unless a grid is under way.
        is_inside = len(self.rows) % 9 > 0 and self.gap < rows.BLANK_LINE
        parsed = [
            row for row in rows.parse(line, text) if len(row.cells) > 6 or is_inside or _PART_OF_ROW.search(row.cells)
        ]
        if not (parsed and (len(parsed[0].cells) % 9 == 0 or is_inside)):
            damaged = damaged or inline.find_fragment(line, text)
        elif damaged and damaged[0].variant == layouts.DAMAGED:  # Rows side by side can resemble a small grid.
            damaged = []
        if parsed and (not damaged or parsed[0].candidates):
            if parsed[0].has_label and self.rows and self.rows[-1].may_be_column_labels and not self.rows[-1].has_label:
                self.gap += self.rows.pop().gap + rows.BLANK_LINE
            return self._add(parsed)
        header = tables.parse_header(text)
        if damaged and not isinstance(header, tables.CellColumns):
            return self.after_rows(damaged)
        if rows.is_border(text):
            self.gap += rows.BORDER if text.strip(",;\t ") else rows.BLANK_LINE
            return []
        self.header = header or self.header
        self.lines_to_skip = 9 if _SAVED_GAME.match(text) else 0
        return self._title(line, text, None)

    def _add(self, new: list[rows.Row]) -> list[Entry]:
        new[0].gap, self.gap = self.gap, 0
        self.rows += new
        if len(self.rows) < MOST_ROWS:
            return []
        found, self.rows = blocks.read_start(self.rows)
        return self._under_title(found)

    def _title(self, line: int, text: str, otherwise: str | None) -> list[Entry]:
        ended = self.after_rows([])
        title = _KIND_TITLE.fullmatch(text[:60])
        self.under_solution_title = bool(_SOLUTION_TITLE.match(text))
        self.variant = variants.named_in(title[1] or title[2]) if title else otherwise
        if title and title[2] and self.variant:
            self.footer = variants.refuse(line, self.variant)
        return ended

    def after_rows(self, found: list[Entry]) -> list[Entry]:
        """The grids of the rows so far, and then these."""
        if self.rows:
            found, self.rows = blocks.read(self.rows) + found, []
        return self._under_title(found)

    def _under_title(self, found: list[Entry]) -> list[Entry]:
        """Refuse bare grids under "Killer Sudoku". Mark the full grids under "Solutions", up to the next puzzle."""
        if self.variant is None and not self.under_solution_title:
            return found
        self.has_titled_grid |= bool(found) and self.variant is not None
        if self.variant:
            return [layouts.as_stated(entry, self.variant) for entry in found]
        for entry in found:
            if self.under_solution_title and entry.is_full:
                entry.role = Role.SOLUTION
            elif not entry.problem:
                self.under_solution_title = False
        return found
