"""What the /games routes answer."""

import datetime as dt
from typing import Literal
from uuid import UUID

from typing_extensions import TypedDict

from core.http.problems import Conflict
from games.api.steps import Step
from games.sudoku.log import Code
from games.sudoku.models import GameMode, UnrankedReason
from games.sudoku.rules.ruleset import Joker
from games.sudoku.rules.state import EndReason, Marks, MoveType, Reveal, Revival, Status, Tip
from puzzles.fields import Layout


class Coach(TypedDict):
    """Either `wrong_cell`, or the next `cell` and `digit` with the `steps` that lead there."""

    wrong_cell: int | None
    cell: int | None
    digit: int | None
    steps: list[Step] | None


class Board(TypedDict):
    """The level in play. A grid has a sign a cell, row by row, with `0` for empty. `digits` includes the givens.

    `notes` and `candidates` map a cell, from 0, to its digits. Notes under a digit stay listed: do not draw them.
    `mistakes` are the cells with a wrong digit, or null if the rule set does not show them. `history` is what `undo`
    can take back, oldest first, in four characters a change: `w`, the cell in two digits and the sign that was there
    before; or `n`, the cell and the note that was toggled. From cell 100 on, its tens are `A`, `B` and so on.
    A change that begins with `W` or `N` belongs to the step before it. `future` is what `redo` can repeat, the next
    step last. `revealed` are the cells that `reveal` has filled, and `revives` how often that joker is still on offer.
    `history_ids` are the ids of the moves that made its last steps, up to 32 and oldest first, while the game runs:
    send the last as an undo's `undoes`.
    """

    layout: Layout
    puzzle_id: str
    givens: str
    digits: str
    notes: Marks
    collisions: list[int]
    points: int
    tip: Tip | None
    candidates: Marks | None
    coach: Coach | None
    mistakes: list[int] | None
    lives: int | None
    history: str
    history_ids: list[str]
    future: str
    revealed: list[int]
    revives: int


class GameLevel(TypedDict):
    """Its puzzle shows once it is reached, and its points once it is done.

    `expected_seconds` is how long an average player takes for the puzzle. Only an offline game has `layout` here.
    """

    level: int
    puzzle_id: str | None
    givens: str | None
    layout: Layout | None
    expected_seconds: int | None
    points: int | None


class Game(TypedDict):
    """A game of Sudoku. `version` is the last logged `seq`, and `elapsed_ms` held at `as_of`.

    `flawless` is true while there has been no correction, collision, mistake, undo or joker. The game's age counts
    from `started_at`, which is `created_at` unless the client sent it. `technique` is the one that it practises. A
    completed game's `faster_than` is the share in per cent of other ranked solves that took longer for their expected
    time, or null below 20 of them.

    `free` is how many of the game's own free uses each joker has left. `clock_runs` says whether the server is
    counting time, as it does in a pause that is not free.
    """

    id: UUID
    mode: GameMode
    variant: str
    offline: bool
    stocked_by: str | None
    date: dt.date | None
    pack_id: UUID | None
    pack_index: int | None
    technique: str | None
    table_id: UUID | None
    ruleset: str
    rules_version: int
    status: Status
    end_reason: EndReason | None
    ranked: bool
    unranked_reason: UnrankedReason | None
    version: int
    score: int
    speed_bonus: int
    flawless: bool
    free: dict[str, int]
    faster_than: int | None
    elapsed_ms: int
    as_of: dt.datetime
    clock_runs: bool
    created_at: dt.datetime
    started_at: dt.datetime
    ended_at: dt.datetime | None
    level: int
    board: Board
    levels: list[GameLevel]
    events_url: str


class GameChanges(TypedDict):
    """Store `cursor` for the next call. While `more` is true, call again at once.

    `deleted` names the games that were discarded. `restored` says that the server has lost changes which this cursor
    had seen, as after a restore from a backup: the feed has started over, and your moves may need sending again.
    """

    results: list[Game]
    deleted: list[UUID]
    restored: bool
    cursor: str
    more: bool


class MoveResult(TypedDict):
    """What became of a move. `seq` is null if it was not logged. `cost` is the points really taken."""

    id: UUID
    seq: int | None
    status: Literal["applied", "refused"]
    code: Code | None
    cost: int


class MoveResults(TypedDict):
    """A result for each move, in the order sent, and the game after them."""

    results: list[MoveResult]
    game: Game


class VersionConflict(Conflict):
    """The game has moved on since `base_version`. Nothing new was applied; `results` are for moves logged before."""

    members = MoveResults


class LogEntry(TypedDict):
    """A logged move with its result. `elapsed_ms` is the game's playing time at that move."""

    id: UUID
    seq: int
    status: Literal["applied", "refused"]
    code: Code | None
    cost: int
    type: MoveType
    level: int
    cell: int | None
    digit: int | None
    on: bool | None
    clear_notes: bool
    joker: Joker | None
    elapsed_ms: int


class Purchase(TypedDict):
    """`result` is what the board showed as `coach`, `tip` or `candidates`, or the digit that was revealed."""

    id: UUID
    seq: int
    level: int
    joker: Joker
    cost: int
    result: Coach | Tip | Marks | Reveal | Revival


class Receipt(Purchase):
    """A purchase, and the game as it is now."""

    game: Game


class PathStep(Step):
    """A step of the logical way through a puzzle. If it places a digit, `cell` and `digit` say which."""

    cell: int | None
    digit: int | None


class Cost(LogEntry):
    """A move that took points. `charges` names the prices that it paid, as `/rules` has them."""

    charges: list[str]


class LevelReview(TypedDict):
    """`first_wrong_move` wrote the first digit that is not the solution's. `costs` are the moves that took points."""

    level: int
    layout: Layout
    givens: str
    solution: str
    first_wrong_move: LogEntry | None
    costs: list[Cost]
    path: list[PathStep]


class Review(TypedDict):
    levels: list[LevelReview]
