"""Whole grids within one line: in one piece, in equal groups, or inside a link."""

import re
import string
from collections.abc import Iterator
from itertools import groupby

from puzzles.formats import grids, layouts, variants
from puzzles.formats.cells import (
    CELL,
    FEWEST_GIVENS,
    PLAIN_GRID,
    SPREADSHEET_FIX,
    Entry,
    count_givens,
    from_field,
    parse_grid,
    with_zeros,
)
from puzzles.formats.filters import select_puzzles
from puzzles.formats.programs import hodoku, ninefold
from puzzles.formats.text import links
from puzzles.grid import EMPTY

SHORTEST = 30  # fewer cells in one piece may be an id or a time

_SEPARATORS = r"""\s,;:|/\\"'`=&()\[\]{}<>"""
_WORD = re.compile(rf"[^{_SEPARATORS}]+")
_LONG_WORD = re.compile(rf"[^{_SEPARATORS}]{{{SHORTEST},}}")
_CELLS = re.compile(f"{CELL}+")
_REMARK = re.compile(r"\s(?:#|//) .*")
_LETTER = re.compile("[g-zG-Z]")  # Every packed notation has one.
_COMMENT = re.compile(rf"(?<={CELL}{{81}})#|\s(?:#|//)")
_SCIENTIFIC = re.compile(r"(?<![\w.])[1-9](?:[.,][0-9]{1,80}[eE]\+?|[eE]\+)0?(?:[4-7][0-9]|80)(?![\w.])")
_LETTERS = string.ascii_letters.replace("x", "").replace("X", "")
_SPACES_FOR_BLANKS = re.compile(r"[1-9 ]{55,81}")
_NAME_END = re.compile(r"(?<=\w)-|(?<=[a-z])_|\.(?=[a-z]{3})")  # as in easy-0030... or 0030....png
_SPLIT_GRID = re.compile(rf"(?<!{CELL})({CELL}{{5,76}}+)([{_SEPARATORS}]){CELL}{{5,76}}+(?!{CELL})")


def find(line: int, text: str) -> list[Entry]:
    """The puzzles in `text`, without the solutions beside them."""
    if PLAIN_GRID.fullmatch(text):
        return [Entry(line, text.replace(".", EMPTY))]
    if text.startswith('{"') and (objects := ninefold.find(line, text.rstrip(", "))):
        return objects
    if ("/" in text or "?" in text) and links.LINK.search(text):
        return _with_links(line, text)
    found = _spelled_out(line, text)
    if _has_classic(found) or not _LETTER.search(text):
        return found
    return links.find_packed(line, text) or found or links.find_unread(line, text)


def _with_links(line: int, text: str) -> list[Entry]:
    found = _spelled_out(line, links.LINK.sub(links.open_link, text))
    text = _REMARK.sub("", text) if found and " " in text else text
    packed = links.find_packed(line, text) if not _has_classic(found) or links.may_state_rules(text) else []
    if variant := next(filter(None, map(links.variant_of, links.LINK.findall(text))), ""):
        return [layouts.as_stated(one, variant) for one in packed if one.variant] or [variants.refuse(line, variant)]
    if any(entry.variant for entry in packed):
        return packed
    if packed:
        return select_puzzles([entry for entry in found if not entry.problem] + packed)
    return found or links.find_unread(line, text)


def _has_classic(found: list[Entry]) -> bool:
    """Whether the first is a classic puzzle. Most lines need no further look."""
    return bool(found) and not (found[0].problem or found[0].variant) and EMPTY in found[0].cells


def _spelled_out(line: int, text: str) -> list[Entry]:
    """The puzzles that are written cell for cell: as words, or else by the first other reading that is sound."""
    if "+" in text and len(text) > 60:
        text = hodoku.without_placed_digits(text)
    if ("#" in text or "//" in text) and (first := _LONG_WORD.search(text)):
        comment = _COMMENT.search(text, first.start())
        text = text[: comment.start()] if comment else text
    record = select_puzzles([entry for word in _LONG_WORD.findall(text) for entry in _from_word(line, word)])
    if _has_classic(record) or any(entry.variant or not (entry.problem or entry.is_full) for entry in record):
        return record
    damaged = [entry for entry in record if entry.problem]
    damaged = damaged and (_split_grid(line, text) or damaged)
    full = [entry for entry in record if entry.is_full]
    for found in _other_readings(line, text):
        if any(not entry.problem or entry.variant not in ("", layouts.DAMAGED) for entry in found):
            return select_puzzles(full + found)
        damaged = damaged or found
    return select_puzzles(full + damaged)


def _other_readings(line: int, text: str) -> Iterator[list[Entry]]:
    """The grids of a line by each way to take it apart, other than into long words."""
    if number := _SCIENTIFIC.search(text):
        problem = f"A spreadsheet has turned the grid into the number {number[0]}, and its digits are lost."
        yield [Entry(line, "", f"{problem} {SPREADSHEET_FIX}")]
    words = _words(text)
    if sum(lengths := list(map(len, words))) < grids.SHORTEST:
        return
    if len(words) > 1 and min(lengths) >= max(2, max(lengths) - 2):  # groups of about one size, and nothing else
        yield grids.other_size(line, "".join(words))
    found = _in_groups(line, words)
    is_clear = any(entry.variant or len(entry.cells) > 78 for entry in found)
    yield found if is_clear else _uneven_groups(line, words) or found
    # An id of one digit looks like a cell, unless another separator sets it apart.
    for separator in ('"', ":", "\t", ";", ",", "|", "  ", " "):
        fields = (field for field in text.split(separator) if SHORTEST < len(field) < len(text))
        yield [entry for field in fields for entry in _in_groups(line, _words(field))]
    yield grids.classic(line, words) if 81 <= len(words) <= 84 else []
    if len(short := [word for word in words if grids.SHORTEST <= len(word) < SHORTEST]) < 12:  # Or they are rows.
        yield [entry for word in short for entry in _from_word(line, word)]


def find_fragment(line: int, text: str) -> list[Entry]:
    """What passes for a damaged grid only because the line holds nothing else."""
    bare = text.strip()
    is_long = len(bare) > (19 if bare.isdigit() else 12)
    if is_long and _CELLS.fullmatch(bare) and count_givens(bare) > 1 and bare.count("-") < 3:
        return [parse_grid(line, bare)]
    if _SPACES_FOR_BLANKS.fullmatch(bare) and "   " in bare and count_givens(bare) >= FEWEST_GIVENS:
        return [Entry(line, "", "The grid has spaces for blanks, which editors trim. Write 0 or . for each blank.")]
    return []


def _from_word(line: int, word: str) -> list[Entry]:
    whole = parse_grid(line, word)
    if not whole.problem:
        return [] if word[0] == "-" and not word.strip("-") else [whole]
    if variants.is_region_map(word):
        return [variants.lone_map(line, word)]
    if variants.is_region_map(word[81:]):
        return [layouts.jigsaw(parse_grid(line, word[:81]), word[81:])]
    if variant := variants.of_cells(word):
        return [layouts.sized(line, word, variant)]
    parts = [part for part in _NAME_END.split(word) if grids.SHORTEST < len(part) < len(word) - 1]
    named = [entry for part in parts for entry in _from_word(line, part) if not entry.problem]
    return named or grids.other_size(line, word) or (grids.classic(line, word) if len(word) >= SHORTEST else [])


def _split_grid(line: int, text: str) -> list[Entry]:
    halves = (found for found in _SPLIT_GRID.finditer(text) if len(found[0]) in (81, 82))
    problem = "The grid has a stray {!r} at cell {}. Write it in one piece."
    return [Entry(line, with_zeros(one[0]), problem.format(one[2], len(one[1]) + 1)) for one in halves]


def _words(text: str) -> list[str]:
    """The words of a line. In a table with a column per cell, an empty field is a blank and comes as a space."""
    for delimiter in ",;\t|":
        if text.count(delimiter) >= 60:
            fields = [from_field(field.strip(" \"'[]")) for field in text.split(delimiter)]
            if " " in fields[1:-1] and "." not in fields and fields.count("0") < 2:
                return fields if sum(map(str.isdigit, fields)) >= 8 else []
            if text.count(".0" + delimiter) >= 60:
                return fields
    return _WORD.findall(text)


def _in_groups(line: int, words: list[str]) -> list[Entry]:
    """Grids that are written cell by cell, or in groups of equal size such as rows."""
    found = []
    for size, run in groupby(words, key=len):
        if size in (1, 3, 9, 27) and len(cells := "".join(run)) >= 60:
            bare = cells.strip(_LETTERS)  # A name may be as short as the groups.
            found += grids.classic(line, bare if len(bare) == 81 else cells)
    if any(not entry.problem for entry in found):
        return found
    runs = (list(run) for _, run in groupby(words, key=lambda word: max(len(word), 2)))
    spelled = (run if len(run[0]) <= 2 else "".join(run) for run in runs if len(run) > 2)
    return [entry for cells in spelled for entry in grids.other_size(line, cells)] or found


def _uneven_groups(line: int, words: list[str]) -> list[Entry]:
    for are_cells, run in groupby(words, key=lambda word: len(word) < 12 and bool(_CELLS.fullmatch(word))):
        cells = "".join(groups := list(run))
        is_near = (45 if len(groups) < 12 else 70) <= len(cells) <= 90  # nine rows may each have lost leading zeros
        if are_cells and is_near and len(set(map(len, groups))) > 1 and grids.resembles_classic(cells):
            problem = f"The grid has {len(cells)} cells in groups of unequal size. Give each of its 9 rows 9 cells."
            return [Entry(line, with_zeros(cells), problem)]
    return []
