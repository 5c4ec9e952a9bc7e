"""How long an average player takes for a puzzle, by a simulated search.

Most of that time goes into finding the next easy digit, so it depends on how many are open at each moment (Pelánek,
"Difficulty Rating of Sudoku Puzzles by a Computational Model", 2011). The simulated player sees hidden singles, and
takes one at random, the likelier the easier it is to see. Where none is open, they take the grader's next step.
"""

from puzzles.engine.board import (
    BOARD_SIZE,
    BOXES,
    CANDIDATES,
    CELL_AT,
    EMPTY_CELLS,
    LINES,
    LONE,
    OPEN,
    PLACES,
    narrowest_cell,
    place,
    set_up,
)
from puzzles.engine.finding import CELL, FINDING_SIZE, RATING, apply
from puzzles.engine.grader import find_step
from puzzles.engine.levels import PATTERN_LEVEL
from puzzles.engine.primitives import Words, copy, count, lowest, view, words
from puzzles.engine.rng import below

RUNS = 8
# How easily a single is seen: in a box, and in a line by its empty cells. The last is for looking where there is none.
IN_BOX, IN_LINE, IN_VAIN = 1000, tuple(1500 // (1 + empty) for empty in range(10)), 300

SEARCH, STALLS, PATTERNS, CHAINS = range(4)
EFFORT_SIZE = 4
# `benchmarks.solving_time` fits the first four to real players' times. The data has too few chains to fit the last.
SCALE, EXPONENT, STALL_WEIGHT, PATTERN_SECONDS, CHAIN_SECONDS = 16.9, 0.532, 5.0, 8.0, 60.0


def expected_seconds(grid: Words, solved: Words, level: int) -> int:
    """The same puzzle always gets the same time."""
    effort = words(EFFORT_SIZE)
    measure(grid, solved, effort)
    return seconds_for(effort, max(0, level - PATTERN_LEVEL))


def seconds_for(effort: Words, chain_weight: int) -> int:
    searching: float = SCALE * (effort[SEARCH] / 1000 + STALL_WEIGHT * effort[STALLS]) ** EXPONENT
    chains = CHAIN_SECONDS * chain_weight * effort[CHAINS]
    return max(1, int(searching + PATTERN_SECONDS * effort[PATTERNS] / 10 + chains + 0.5))


def measure(grid: Words, solved: Words, effort: Words) -> None:
    """Write what solving takes.

    `SEARCH`: for each single, the empty cells over the ease of all that are open, in thousandths. `STALLS`: the empty
    cells each time that the singles run out. `PATTERNS`: the ratings of the steps that only remove candidates, in
    tenths. `CHAINS`: how often the techniques of level 5 are stuck too, and a digit is taken from the solution.
    """
    board, start, finding, rng = words(BOARD_SIZE), words(BOARD_SIZE), words(FINDING_SIZE), words(4)
    rng[0], rng[1], rng[2], rng[3] = 123456789, 362436069, 521288629, 88675123
    effort[SEARCH] = effort[STALLS] = effort[PATTERNS] = effort[CHAINS] = 0
    set_up(board, grid)
    while board[EMPTY_CELLS]:
        copy(start, board, BOARD_SIZE)
        for _ in range(RUNS):  # In whichever order, singles lead to the same board.
            copy(board, start, BOARD_SIZE)
            effort[SEARCH] += _take_singles(board, rng)
        effort[STALLS] += board[EMPTY_CELLS]
        empty = board[EMPTY_CELLS]
        while empty and board[EMPTY_CELLS] == empty and not _ease_of_all(board):
            if find_step(board, finding, PATTERN_LEVEL, 0):
                effort[PATTERNS] += finding[RATING] * (finding[CELL] < 0)
                apply(board, finding)
            else:
                effort[CHAINS] += 1
                cell = narrowest_cell(view(board, CANDIDATES), 81)
                place(board, cell, solved[cell] - 1)
    effort[SEARCH] //= RUNS


def _take_singles(board: Words, rng: Words) -> int:
    search, ease = 0, _ease_of_all(board)
    while ease:
        search += 1000 * IN_BOX * board[EMPTY_CELLS] // (IN_VAIN + ease)
        _take(board, below(rng, ease))
        ease = _ease_of_all(board)
    return search


def _ease_of_all(board: Words) -> int:
    ease = 0
    for digit in range(9):
        ease += IN_BOX * count(board[LONE + digit] & BOXES)
        lines = board[LONE + digit] & LINES
        while lines:
            ease += IN_LINE[count(board[OPEN + lowest(lines)])]
            lines &= lines - 1
    return ease


def _take(board: Words, lot: int) -> None:
    """Place the single on which this lot falls, where each has as many as its ease."""
    for digit in range(9):
        units = board[LONE + digit]
        while units:
            unit = lowest(units)
            lot -= IN_BOX if BOXES >> unit & 1 else IN_LINE[count(board[OPEN + unit])]
            if lot < 0:
                place(board, CELL_AT[unit * 9 + lowest(board[PLACES + unit * 9 + digit])], digit)
                return
            units &= units - 1
