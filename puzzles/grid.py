"""The shape of a grid: 81 characters, row by row, with `0` for an empty cell."""

from collections.abc import Sequence

EMPTY = "0"
CELLS = range(81)
DIGITS = range(1, 10)

ROWS = tuple(tuple(range(row * 9, row * 9 + 9)) for row in range(9))
COLUMNS = tuple(tuple(range(column, 81, 9)) for column in range(9))
BOXES = tuple(tuple(cell for cell in CELLS if cell // 27 * 3 + cell % 9 // 3 == box) for box in range(9))
UNITS = ROWS + COLUMNS + BOXES

PEERS = tuple(tuple(sorted({peer for unit in UNITS if cell in unit for peer in unit} - {cell})) for cell in CELLS)


def candidates(grid: str, cell: int) -> tuple[int, ...]:
    """The digits that no peer of `cell` holds."""
    taken = {grid[peer] for peer in PEERS[cell]}
    return tuple(digit for digit in DIGITS if str(digit) not in taken)


def check_grids(grids: Sequence[str]) -> bytes:
    """The grids' characters in a row, if each is 81 digits. Kernels must see no other."""
    joined = "".join(grids).encode("ascii", "replace")
    if joined.isdigit() and set(map(len, grids)) == {81}:
        return joined
    for grid in grids:
        if len(grid) != 81 or not (grid.isascii() and grid.isdigit()):
            raise ValueError(f"A grid is 81 digits, with 0 for an empty cell. This is not: {grid[:100]!r}")
    return joined
