"""The board that techniques read: a grid with its candidates, indexed by cell and by unit.

Kernels count digits from 0, and write sets as bit masks: of digits, of units, or of the nine positions in a unit.
Only in a grid is a digit itself, 1 to 9, with 0 for an empty cell.
"""

from collections.abc import Callable
from operator import and_, or_

from puzzles import grid as shape
from puzzles.engine.levels import TECHNIQUES, Technique
from puzzles.engine.primitives import Words, count, lowest, number, words

NINE = (1 << 9) - 1
LINES = (1 << 18) - 1
BOXES = NINE << 18
ALL_UNITS = LINES | BOXES

CELL_AT = tuple(cell for unit in shape.UNITS for cell in unit)  # [unit * 9 + position]
PEERS = tuple(peer for peers in shape.PEERS for peer in peers)  # [cell * 20 + index]
# [cell * 3 + kind]: a cell's row, column and box, and its position in each as a bit
UNIT_OF = tuple(index for cell in shape.CELLS for index, unit in enumerate(shape.UNITS) if cell in unit)
BIT_IN = tuple(1 << unit.index(cell) for cell in shape.CELLS for unit in shape.UNITS if cell in unit)
UNITS_OF = tuple(sum(1 << unit for unit in UNIT_OF[cell * 3 : cell * 3 + 3]) for cell in shape.CELLS)
# [unit * 27 + other]: the positions of a unit that lie in the other one too
OVERLAP = tuple(
    sum(1 << position for position, cell in enumerate(unit) if UNITS_OF[cell] >> other & 1)
    for unit in shape.UNITS
    for other in range(27)
)


def _combined(unit: tuple[int, ...], combine: Callable[[int, int], int], start: int) -> list[int]:
    """For each set of the unit's positions, its cells' units combined."""
    table = [start]
    for cell in unit:
        table += [combine(units, UNITS_OF[cell]) for units in table]
    return [0, *table[1:]]


# [unit * 512 + positions]: the units that hold all of these cells, and those that hold any
HOLDERS = tuple(units for unit in shape.UNITS for units in _combined(unit, and_, ALL_UNITS))
TOUCHED = tuple(units for unit in shape.UNITS for units in _combined(unit, or_, 0))
# [unit * 81 + cell]: the positions of a unit that see the cell
SEEING = tuple(
    sum(1 << position for position, other in enumerate(unit) if other != cell and UNITS_OF[other] & UNITS_OF[cell])
    for unit in shape.UNITS
    for cell in shape.CELLS
)

# The sections of a board.
CANDIDATES = 0  # [cell]: digits, none once the cell is filled
PLACES = CANDIDATES + 81  # [unit * 9 + digit]: positions, none once the digit is placed
OPEN = PLACES + 243  # [unit]: the positions that are empty
LONE = OPEN + 27  # [digit]: the units in which it has exactly one place
EMPTY_CELLS = LONE + 9
CHANGED = EMPTY_CELLS + 1  # the units, and above them the digits, that lost a candidate since the last search
UNSEARCHED = CHANGED + 1  # [technique]: the same, since that technique last looked
TRACKED = len(TECHNIQUES)
BOARD_SIZE = UNSEARCHED + TRACKED


def set_up(board: Words, grid: Words) -> None:
    for index in range(BOARD_SIZE):
        board[index] = 0
    board[CHANGED] = NINE << 27 | ALL_UNITS
    taken = words(27)
    for unit in range(27):
        taken[unit] = 0
    for cell in range(81):
        for kind in range(3):
            taken[UNIT_OF[cell * 3 + kind]] |= 1 << grid[cell] >> 1
    for cell in range(81):
        if grid[cell]:
            continue
        digits = NINE
        for kind in range(3):
            digits &= ~taken[UNIT_OF[cell * 3 + kind]]
            board[OPEN + UNIT_OF[cell * 3 + kind]] |= BIT_IN[cell * 3 + kind]
        board[CANDIDATES + cell] = digits
        board[EMPTY_CELLS] += 1
        for kind in range(3):
            start, bit = PLACES + UNIT_OF[cell * 3 + kind] * 9, BIT_IN[cell * 3 + kind]
            for digit in range(9):
                board[start + digit] |= bit & -(digits >> digit & 1)
    for unit in range(27):
        for digit in range(9):
            places = board[PLACES + unit * 9 + digit]
            board[LONE + digit] |= ((places != 0) & (places & (places - 1) == 0)) << unit


def remove(board: Words, cell: int, digit: int) -> None:
    board[CANDIDATES + cell] &= ~(1 << digit)
    lone = board[LONE + digit] & ~UNITS_OF[cell]
    for kind in range(3):
        unit = UNIT_OF[cell * 3 + kind]
        places = board[PLACES + unit * 9 + digit] & ~BIT_IN[cell * 3 + kind]
        board[PLACES + unit * 9 + digit] = places
        lone |= ((places != 0) & (places & (places - 1) == 0)) << unit
    board[LONE + digit] = lone
    board[CHANGED] |= UNITS_OF[cell] | 1 << (27 + digit)


def place(board: Words, cell: int, digit: int) -> None:
    while board[CANDIDATES + cell]:
        remove(board, cell, lowest(board[CANDIDATES + cell]))
    for kind in range(3):
        unit = UNIT_OF[cell * 3 + kind]
        board[OPEN + unit] &= ~BIT_IN[cell * 3 + kind]
        while board[PLACES + unit * 9 + digit]:
            remove(board, CELL_AT[unit * 9 + lowest(board[PLACES + unit * 9 + digit])], digit)
    board[EMPTY_CELLS] -= 1


def publish_changes(board: Words) -> None:
    """Tell every technique where to look again."""
    changed = board[CHANGED]
    board[CHANGED] = 0
    for index in range(TRACKED):
        board[UNSEARCHED + index] |= changed


def units_to_search(board: Words, technique: Technique) -> int:
    """The units that have changed since the technique searched them."""
    return board[UNSEARCHED + number(technique)] & ALL_UNITS


def digits_to_search(board: Words, technique: Technique) -> int:
    return board[UNSEARCHED + number(technique)] >> 27


def next_unit(board: Words, technique: Technique) -> int:
    unit = lowest(board[UNSEARCHED + number(technique)])
    board[UNSEARCHED + number(technique)] ^= 1 << unit
    return unit


def next_digit(board: Words, technique: Technique) -> int:
    digit = lowest(board[UNSEARCHED + number(technique)] >> 27)
    board[UNSEARCHED + number(technique)] ^= 1 << 27 << digit
    return digit


def search_again(board: Words, technique: Technique, digits: int) -> None:
    """Have the technique come back to these digits, changed or not, as they may hold more than the step it takes."""
    board[UNSEARCHED + number(technique)] |= digits << 27


def narrowest_cell(candidates: Words, cells: int) -> int:
    """The first open cell with the fewest candidates, on a board of any size."""
    best, fewest = 0, 17
    for cell in range(cells):
        if 0 < count(candidates[cell]) < fewest:
            best, fewest = cell, count(candidates[cell])
    return best
