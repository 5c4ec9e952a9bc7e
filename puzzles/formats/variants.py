"""Puzzles that are not classic 9x9 Sudoku: their names, and how to recognise other sizes and maps of regions."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import isqrt

from puzzles.formats.cells import BLANKS, FEWEST_GIVENS, Entry
from puzzles.grid import BOXES

KILLER, JIGSAW, DIAGONAL = "killer", "jigsaw", "diagonal"
BLANK_CELLS = {*BLANKS, "", " ", "#", "00", "..", "--", "__"}

_SPELLINGS = {
    KILLER: r"killer|\bcages?\b",
    JIGSAW: r"jigsaw|jigmap|irregular|nonomino|squiggl|aztec",
    DIAGONAL: r"diagonal|(?<![a-z\d])x.?(?:su)?doku|sudoku.?x(?![a-z\d])|^x$",
    "anti-knight": r"anti.?knight|knight['’]?s move",
    "anti-king": r"anti.?king|king['’]?s move",
    "windoku": r"windoku|hyper(?!l)|extra.?region",
    "": r"samurai|gattai|sohei|windmill|(?:two|wor|math|calcu|ken|rox)doku|latin.?square|sukaku|kenken|kakuro|str8ts"
    r"|non.?consecutive|disjoint|colou?r.?sudoku|thermo|\barrow|sandwich|kropki|whisper|renban|palindrom|odd.?even"
    r"|even.?odd|greater.?than|futoshiki|crossword",  # These go by the word that is found.
}
_SYMBOL = re.compile(r"[0-3]?[0-9]|[A-Za-z]")
_SAMURAI_LENGTHS = (369, 405, 441)  # its cells, its five grids, and the square around it


def refuse(line: int, *names: str) -> Entry:
    """The report on a puzzle of a size or with rules that are not read."""
    variant = ", ".join(dict.fromkeys(part for name in names if name for part in name.split(", ")))[:200]
    problem = f"The puzzle is of another kind: {variant}. Ninefold lacks these rules, or cannot read them here."
    return Entry(line, "", problem, variant=variant)


def lone_map(line: int, regions: str) -> Entry:
    """A map of regions, which is refused unless `filters` finds its puzzle."""
    return Entry(line, regions, refuse(line, JIGSAW).problem)


def size_name(size: int) -> str:
    return "" if size == 9 else f"{size}x{size}"


@lru_cache(maxsize=256)
def named_in(text: str) -> str:
    """The variant that a type, title or page name mentions, if any."""
    matches = ((name, re.search(spelling, text, re.IGNORECASE)) for name, spelling in _SPELLINGS.items())
    return next((name or re.sub(r"\W", "-", found[0]) for name, found in matches if found), "")


def of_cells(cells: Sequence[str]) -> str:
    """The size or variant of a whole grid given cell by cell. Empty if it is classic, or no grid at all."""
    size, givens = isqrt(len(cells)), [cell for cell in cells if cell not in BLANK_CELLS]
    if len(cells) in _SAMURAI_LENGTHS and 20 < len(givens) < 270 and "".join(givens).isdigit():
        return "samurai"
    name = size_name(size) or ("wordoku" if FEWEST_GIVENS <= len(givens) <= 60 and "".join(givens).isalpha() else "")
    return name if name and size * size == len(cells) and 4 <= size <= 36 and _fits_size(cells, size) else ""


def _fits_size(cells: Sequence[str], size: int) -> bool:
    """Whether the cells use the symbols of this size, and none twice in a row or column. No id or hash does."""
    symbols = set(cells) - BLANK_CELLS
    if not 2 <= len(symbols) <= size or (size > 9 and symbols <= set("123456789")):
        return False
    if not all(_SYMBOL.fullmatch(symbol) and (symbol.isalpha() or int(symbol) <= size) for symbol in symbols):
        return False
    givens = [(*divmod(index, size), cell) for index, cell in enumerate(cells) if cell in symbols]
    return len({(row, cell) for row, _, cell in givens}) == len({given[1:] for given in givens}) == len(givens)


def is_region_map(cells: Sequence[str]) -> bool:
    """Whether 81 symbols draw nine regions of nine cells, other than the boxes. No grid has equal neighbours."""
    if len(cells) != 81 or cells[0] not in (cells[1], cells[9]) or cells.count(cells[0]) != 9:
        return False
    return all(cells.count(symbol) == 9 for symbol in set(cells)) and not are_boxes(cells)


def is_box_map(text: str) -> bool:
    symbols = "".join(text.split())
    return len(symbols) == 81 and len(set(symbols)) == 9 and are_boxes(symbols)


def are_boxes(region_map: Sequence[str]) -> bool:
    return all(len({region_map[cell] for cell in box}) == 1 for box in BOXES)
