"""Why a puzzle cannot be had, and why a grid is not taken."""

from typing import Literal

from typing_extensions import TypedDict

from core.http.problems import Conflict, Problem


class PoolEmpty(Problem):
    """There is no puzzle of this level yet. The workers have been asked for some."""

    status = 503


class PackClosed(Conflict):
    """This pack has not opened yet, or has closed."""


class PackLocked(Conflict):
    """This pack is for players who hold its item."""


class VariantNotAccepted(Conflict):
    """This is a kind of Sudoku that the request's `variant` does not name."""


Rejection = Literal["no_solution", "multiple_solutions", "too_hard", "too_complex", "other_solution"]
Reason = Literal[Rejection, "unreadable", "full_grid", "withdrawn", "duplicate", "custom"]


class BadPuzzle(TypedDict):
    """Why a pack could not take one of its puzzles. `index` counts from 0."""

    index: int
    reason: Reason
    detail: str


DETAILS: dict[Reason, str] = {
    "no_solution": "This puzzle has no solution.",
    "multiple_solutions": "This puzzle has more than one solution.",
    "too_hard": "This puzzle needs techniques beyond the highest level.",
    "too_complex": "The search for this puzzle's solutions has used up its budget.",
    "other_solution": "The drawn rules give another solution than the file's. Its text may hold a further rule.",
    "custom": "This puzzle is of no variant that the pool stocks. It can go in a pack, or be a player's own.",
    "full_grid": "This grid is full: there is nothing to solve.",
    "withdrawn": "Staff have withdrawn this puzzle.",
    "duplicate": "This puzzle is stored already.",
}
NO_PUZZLE = "There is no puzzle in {}. A puzzle is 81 cells, on one line or in nine rows."
