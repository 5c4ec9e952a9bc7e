"""The easiest path through a puzzle, and hints on the way, without the compiled engine.

The techniques up to level 5 run as plain Python. A harder puzzle needs the path that `factory.stored_path` gave for it.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence

from puzzles.engine.board import BOARD_SIZE, CANDIDATES, EMPTY_CELLS, NINE, place, remove, set_up
from puzzles.engine.finding import FINDING_SIZE
from puzzles.engine.grader import find_step
from puzzles.engine.levels import CEILINGS, PATTERN_LEVEL, Technique
from puzzles.engine.primitives import Words, words
from puzzles.engine.steps import Step, StoredPath, decode, load, with_chains
from puzzles.engine.techniques.singles import hidden_single, last_digit, naked_single
from puzzles.grid import EMPTY, UNITS, check_grids

__all__ = ["Step", "hint", "steps"]

# Beside a stored path, how many steps of level 5 are searched for on the way to one digit. Each takes a millisecond or
# two. After those, or after a search in vain, only singles are.
SEARCHES = 2
# Sets of candidates, with the bit `cell * 9 + digit - 1` for each
EVERY_CANDIDATE = (1 << 729) - 1
ONES_IN = tuple(sum(1 << cell * 9 for cell in unit) for unit in UNITS)


def steps(grid: str, givens: str | None = None, stored: StoredPath | None = None) -> Iterator[Step]:
    """The easiest path from a grid whose digits are all right, until it is solved or the techniques are stuck.

    Pass the puzzle's `givens` with a player's grid, and its `stored` path if it has one. Then a puzzle that has a level
    is always solved: where the techniques find nothing, what the path of the givens shows stays true. That is so for
    chains, and for a unique rectangle that a written digit hides.
    """
    board = _board(grid)
    if givens is not None:
        check_grids([givens])
        if any(given not in (EMPTY, digit) for given, digit in zip(givens, grid, strict=True)):
            raise ValueError("The grid does not keep the givens.")
    if stored is not None:
        return load(stored) if grid == givens else _walk(board, load(stored), limited=True)
    return _walk(board, iter(()) if givens is None or givens == grid else steps(givens), limited=False)


def hint(grid: str, givens: str, stored: StoredPath | None = None) -> list[Step]:
    """The steps up to the next digit, which the last one places, or none if the path is stuck.

    Of a stored path, which can be long, only the steps are kept that this digit rests on.
    """
    taken = []
    for step in steps(grid, givens, stored):
        taken.append(step)
        if step.cell is not None:
            return taken if stored is None else _needed(taken)
    return []


def _walk(board: Words, original: Iterator[Step], limited: bool) -> Iterator[Step]:
    finding, searches_left = words(FINDING_SIZE), SEARCHES
    while board[EMPTY_CELLS]:
        if searches_left > 0 or not limited:
            found = find_step(board, finding, PATTERN_LEVEL, reached=0)
        else:
            found = last_digit(board, finding) or hidden_single(board, finding) or naked_single(board, finding)
        step = decode(finding) if found else next(_unknown(board, original), None)
        if step is None:
            return
        yield step
        if step.cell is not None and step.digit is not None:
            place(board, step.cell, step.digit - 1)
            searches_left = SEARCHES
        else:
            for cell, digit in step.removes:
                remove(board, cell, digit - 1)
            searches_left = searches_left - (step.technique.tenths > CEILINGS[PATTERN_LEVEL - 1]) if found else 0


def _unknown(board: Words, original: Iterable[Step]) -> Iterator[Step]:
    """The steps that tell this board something, each cut down to that, and to the cases that are still open."""

    def is_open(cell: int, digit: int) -> bool:
        return bool(board[CANDIDATES + cell] >> digit - 1 & 1)

    for step in original:
        removes = tuple(removal for removal in step.removes if is_open(*removal))
        if removes if step.cell is None or step.digit is None else is_open(step.cell, step.digit):
            if step.variant in ("cell", "region"):
                step = with_chains(step, (chain for chain in step.chains if is_open(chain[0].cell, chain[0].digit)))
            yield step._replace(removes=removes)


def _needed(taken: Sequence[Step]) -> list[Step]:
    kept, premises = [taken[-1]], _premises(taken[-1])
    for step in reversed(taken[:-1]):
        if any(premises >> cell * 9 + digit - 1 & 1 for cell, digit in step.removes):
            kept.append(step)
            premises |= _premises(step)
    return kept[::-1]


def _premises(step: Step) -> int:
    """The candidates of which the step may count on some being gone."""
    if step.technique is Technique.BIVALUE_UNIVERSAL_GRAVE:
        return EVERY_CANDIDATE
    cells: list[int] = []
    places: list[tuple[int, int]] = []
    if step.chains:
        for link in (link for chain in step.chains for link in chain if link.holds and link.causes):
            if link.unit is None:
                cells.append(link.cell)
            else:
                places.append((link.unit, link.digit))
        if step.variant == "cell":
            cells.append(step.chains[0][0].cell)
        places += ((unit, step.chains[0][0].digit) for unit in step.units)
    else:
        if step.technique is not Technique.HIDDEN_SINGLE:
            cells += step.cells + step.partners
        digits = step.digits + step.partner_digits + (() if step.digit is None else (step.digit,))
        places += ((unit, digit) for unit in step.units for digit in digits)
    premises = 0
    for cell in cells:
        premises |= NINE << cell * 9
    for unit, digit in places:
        premises |= ONES_IN[unit] << digit - 1
    return premises


def _board(grid: str) -> Words:
    check_grids([grid])
    board = words(BOARD_SIZE)
    set_up(board, memoryview(array("q", map(int, grid))))
    return board
