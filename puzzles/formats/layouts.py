"""Entries for puzzles that are not classic: from a setter's rules, a plain grid of another size, or a region map."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import isqrt
from typing import Any

from puzzles.formats import variants
from puzzles.formats.cells import Entry
from puzzles.layouts.layout import BOXES, SIGNS, BadLayout, Draft, Layout

Fields = dict[str, Any]
"""A puzzle object, or one of its constraints."""

DAMAGED = "damaged"
"""The `variant` of an entry whose rules make no sense."""
_NAMES = {
    "cage": variants.KILLER,
    "diagonals": variants.DIAGONAL,
    "windows": "windoku",
    "white_dot": "kropki",
    "black_dot": "kropki",
}


class UnknownRule(Exception):
    """A setter's rule that no constraint of ours expresses. The arguments name it."""


def entry(line: int, puzzle: Callable[[], Mapping[str, Any]]) -> Entry:
    """The puzzle object that `puzzle` makes, or the report on why it makes none or no sense."""
    try:
        givens, layout, solution = Draft.read(puzzle())
    except UnknownRule as rule:
        return variants.refuse(line, *rule.args)
    except BadLayout as fault:
        return Entry(line, "", str(fault), variant=DAMAGED)
    if layout.is_classic:
        return Entry(line, givens)
    return Entry(line, givens, variant=", ".join(_names(layout)), layout=layout, solution=solution)


def sized(line: int, cells: Sequence[str], name: str) -> Entry:
    """A plain grid that is known as `name`, such as 6x6 or samurai."""
    size = isqrt(len(cells))
    if size not in BOXES or name != variants.size_name(size):
        return variants.refuse(line, name)
    return entry(line, lambda: {"size": size, "givens": _respelled(cells, size)})


def jigsaw(puzzle: Entry, region_map: Sequence[str]) -> Entry:
    if puzzle.problem or puzzle.variant:
        return variants.refuse(puzzle.line, variants.JIGSAW)
    return entry(puzzle.line, lambda: {"givens": puzzle.cells, "regions": numbered(region_map)})


def as_stated(found: Entry, stated: str) -> Entry:
    """A puzzle whose file calls it `stated`. It is refused unless it has the rules of those names."""
    if not stated or found.variant == DAMAGED:
        return found
    has = [] if found.problem else _names(found.layout)
    lacking = [name for name in stated.split(", ") if name.lower().partition(" or ")[0] not in has]
    return variants.refuse(found.line, found.variant if found.problem else "", *lacking) if lacking else found


def grid(numbers: Iterable[str], size: int) -> str:
    """The signs for numbers from 1, and blanks."""
    if size not in BOXES:
        raise UnknownRule(variants.size_name(size))
    signs = dict.fromkeys(variants.BLANK_CELLS, SIGNS[0])
    signs |= {spelled: SIGNS[digit] for digit in range(1, size + 1) for spelled in (str(digit), f"{digit:02}")}
    try:
        return "".join(signs[number] for number in numbers)
    except KeyError as stray:
        raise BadLayout("givens", f"{stray.args[0][:20]!r} is no digit of a puzzle of size {size}.") from None


def solution(numbers: Sequence[str], size: int) -> str | None:
    """The solution that a file names. Setters leave it partly empty, or keep it secret with other signs."""
    is_whole = len(numbers) == size**2 and set(numbers) == set(map(str, range(1, size + 1)))
    return grid(numbers, size) if is_whole else None


def numbered(region_map: Sequence[object]) -> str:
    """A grid of region numbers from 1, for any labels."""
    signs = dict(zip(dict.fromkeys(region_map), SIGNS[1:], strict=False))
    return "".join(signs.get(label, "?") for label in region_map)


def cage(cells: list[int], total: str) -> Fields:
    if not (total.isdecimal() and len(total) < 5 and int(total)):
        raise UnknownRule("a killer cage without a sum")
    return {"type": "cage", "cells": cells, "sum": int(total)}


def cages(areas: Sequence[int], totals: Sequence[str]) -> list[Fields]:
    """A cage for each area. `totals` has its sum at one of its cells, and 0 at the others."""
    members = [[cell for cell, area in enumerate(areas) if area == first] for first in dict.fromkeys(areas)]
    return [cage(cells, " ".join(totals[cell] for cell in cells if int(totals[cell]))) for cells in members]


def areas(size: int, joined: Iterable[tuple[int, int]]) -> list[int]:
    """For each cell, a label that it shares with all that pairs of `joined` cells connect it to."""
    labels = list(range(size**2))
    for one, other in joined:
        old, new = labels[one], labels[other]
        labels = [new if label == old else label for label in labels]
    return labels


def neighbours(size: int) -> list[tuple[int, int]]:
    """The pairs of cells side by side, row by row, and then those above each other, column by column."""
    steps = [(line, step) for line in range(size) for step in range(size - 1)]
    across = [(row * size + column, row * size + column + 1) for row, column in steps]
    return across + [(row * size + column, (row + 1) * size + column) for column, row in steps]


def _respelled(cells: Sequence[str], size: int) -> str:
    """Digits are numbers from 1, or letters from A, or go on with A after 9. Above size 9 they may start at 0."""
    symbols = set(cells) - variants.BLANK_CELLS
    letters = {symbol for symbol in symbols if len(symbol) == 1 and symbol.isascii() and symbol.isalpha()}
    values = {symbol: int(symbol) for symbol in symbols if symbol.isdecimal() and len(symbol) < 3}
    values |= {letter: int(letter, 36) - (9 if letters == symbols or size < 10 else 0) for letter in letters}
    if (size < 10 and letters and letters != symbols) or (size > 9 and max(values.values(), default=0) < 9):
        raise UnknownRule(f"{variants.size_name(size)} with unusual symbols")
    if size > 9 and 0 < cells.count("0") <= size and max(values.values()) < size:
        values = {symbol: value + 1 for symbol, value in values.items()} | {"0": 1}
    return grid((str(values[cell]) if 0 < values.get(cell, 0) <= size else cell for cell in cells), size)


def _names(layout: Layout) -> list[str]:
    """What files call its size and rules."""
    names = [variants.size_name(layout.size), variants.JIGSAW if layout.regions else ""]
    names += [_NAMES.get(one.type, one.type.replace("_", "-")) for one in layout.constraints]
    return list(dict.fromkeys(filter(None, names)))
