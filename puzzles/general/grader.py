"""Solving by the techniques: for a puzzle's rating and expected time, and for choosing its givens."""

from puzzles.engine.board import narrowest_cell
from puzzles.engine.primitives import Words, count, lowest, view, words
from puzzles.engine.rng import below
from puzzles.engine.solving_time import CHAINS, EFFORT_SIZE, IN_BOX, IN_VAIN, PATTERNS, SEARCH, STALLS, seconds_for
from puzzles.general.board import (
    BOARD_SIZE,
    CANDIDATES,
    CELL,
    EMPTY_CELLS,
    FILLED,
    FINDING_SIZE,
    RULE,
    TECHNIQUE,
    apply,
    place,
    set_up,
)
from puzzles.general.deductions import find_step, lone_digits, places_of
from puzzles.general.shape import CELLS, HOUSE_COUNT, MOST_CELLS, RULE_COUNT, SIZE, house_at, rule_at
from puzzles.general.shape import TECHNIQUE as RULE_TECHNIQUE
from puzzles.general.techniques import CONSTRAINT, HIDDEN_SINGLE, IN_A_LINE_RATING, LAST_IN_SUM, RATINGS, TOP_RATING

IN_LINE = 350
"""How easily a single is seen in a house other than a region."""
ROUTINE = 4
"""Where constraints give the digits, looking at them is routine, and counts only a part of a stall or a pattern."""
ANY_CELL = -1


def advance(shape: Words, board: Words, ceiling: int, until: int) -> int:
    """Take steps until the cell `until` is filled, or all are, or the techniques are stuck. Returns the top rating."""
    finding, hardest = words(FINDING_SIZE), 0
    while board[EMPTY_CELLS] and (until == ANY_CELL or not board[FILLED + until]):
        empty = board[EMPTY_CELLS]
        for index in range(shape[HOUSE_COUNT]):
            house = house_at(shape, index)
            lone = lone_digits(shape, board, house)
            for position in range(shape[SIZE] if lone else 0):
                if board[CANDIDATES + house[position]] & lone:
                    place(shape, board, house[position], board[CANDIDATES + house[position]] & lone)
        if board[EMPTY_CELLS] == empty:
            if not find_step(shape, board, finding, LAST_IN_SUM, ceiling):
                break
            apply(shape, board, finding)
            hardest = max(hardest, RATINGS[finding[TECHNIQUE]])
    return hardest


def grade(shape: Words, grid: Words, solution: Words, result: Words) -> None:
    """Write the rating, the hardest technique and the expected seconds. The rating is 0 if the techniques get stuck.

    The time is that of `puzzles.engine.solving_time`, from one run.
    """
    board, finding, effort, rng = words(BOARD_SIZE), words(FINDING_SIZE), words(EFFORT_SIZE), words(4)
    rng[0], rng[1], rng[2], rng[3] = 123456789, 362436069, 521288629, 88675123
    effort[SEARCH] = effort[STALLS] = effort[PATTERNS] = effort[CHAINS] = 0
    routine = ROUTINE if shape[RULE_COUNT] and rule_at(shape, 0)[RULE_TECHNIQUE] == CONSTRAINT else 1
    hardest, stalled_at = HIDDEN_SINGLE, 0
    set_up(shape, board, grid)
    while board[EMPTY_CELLS]:
        rating = _take_single(shape, board, rng, effort)
        if rating:
            hardest = max(hardest, rating << 8 | HIDDEN_SINGLE)
            continue
        effort[STALLS] += board[EMPTY_CELLS] * (board[EMPTY_CELLS] != stalled_at) // routine
        stalled_at = board[EMPTY_CELLS]
        if find_step(shape, board, finding, LAST_IN_SUM, TOP_RATING):
            rating = RATINGS[finding[TECHNIQUE]]
            is_routine = finding[RULE] >= 0 and finding[TECHNIQUE] == CONSTRAINT
            effort[PATTERNS] += rating * (finding[CELL] < 0) // (routine if is_routine else 1)
            hardest = max(hardest, rating << 8 | finding[TECHNIQUE])
            apply(shape, board, finding)
        else:
            effort[CHAINS] += 1
            cell = narrowest_cell(view(board, CANDIDATES), shape[CELLS])
            place(shape, board, cell, 1 << solution[cell] - 1)
    result[0], result[1] = 0 if effort[CHAINS] else hardest >> 8, hardest & 255
    result[2] = seconds_for(effort, 3)


def _take_single(shape: Words, board: Words, rng: Words, effort: Words) -> int:
    """Place a random one of the hidden singles, the likelier the easier. Returns the easiest one's rating, or 0."""
    lone, ease, rating = words(64), 0, IN_A_LINE_RATING
    for index in range(shape[HOUSE_COUNT]):
        lone[index] = lone_digits(shape, board, house_at(shape, index))
        ease += count(lone[index]) * (IN_BOX if index < shape[SIZE] else IN_LINE)
        if lone[index] and index < shape[SIZE]:
            rating = RATINGS[HIDDEN_SINGLE]
    if not ease:
        return 0
    effort[SEARCH] += 1000 * IN_BOX * board[EMPTY_CELLS] // (IN_VAIN + ease)
    lot, index = below(rng, ease), -1
    while lot >= 0:
        index += 1
        lot -= count(lone[index]) * (IN_BOX if index < shape[SIZE] else IN_LINE)
    house, digit = house_at(shape, index), lone[index] & -lone[index]
    place(shape, board, house[lowest(places_of(shape, board, house, digit))], digit)
    return rating


def choose_givens(
    shape: Words, solution: Words, images: Words, order: Words, seeded: int, floor: int, ceiling: int, grid: Words
) -> None:
    """Give the first `seeded` cells of `order`, and then the next wherever the techniques up to `ceiling` are stuck.

    Then take givens away again until a step is rated above `floor`, if that is not 0. A cell goes with its image.
    """
    board, cells = words(BOARD_SIZE), shape[CELLS]
    for cell in range(cells):
        grid[cell] = 0
    set_up(shape, board, grid)
    for turn in range(cells):
        cell = order[turn]
        if not board[FILLED + cell]:
            for side in range(2):
                given = images[cell] if side else cell
                grid[given] = solution[given]
                if not board[FILLED + given]:
                    place(shape, board, given, 1 << solution[given] - 1)
            if turn >= seeded:
                advance(shape, board, min(ceiling, RATINGS[CONSTRAINT]), ANY_CELL)
    for turn in range(cells if floor else 0):
        cell, image = order[turn], images[order[turn]]
        if not grid[cell] or image < cell:
            continue
        grid[cell] = grid[image] = 0
        set_up(shape, board, grid)
        hardest = max(
            advance(shape, board, ceiling, cell), advance(shape, board, ceiling, image) if board[FILLED + cell] else 0
        )
        if not (board[FILLED + cell] and board[FILLED + image]):
            grid[cell], grid[image] = solution[cell], solution[image]
        elif hardest > floor:
            return


def left_open(shape: Words, ceiling: int, candidates: Words) -> int:
    """Solve without givens as far as the techniques go, and count what each cell has left. Returns the top rating."""
    board, grid = words(BOARD_SIZE), words(MOST_CELLS)
    for cell in range(shape[CELLS]):
        grid[cell] = 0
    set_up(shape, board, grid)
    hardest = advance(shape, board, ceiling, ANY_CELL)
    for cell in range(shape[CELLS]):
        candidates[cell] = count(board[CANDIDATES + cell])
    return hardest
