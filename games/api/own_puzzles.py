"""Players' own puzzles."""

from io import BytesIO
from itertools import islice
from typing import Annotated, Literal, cast
from uuid import UUID

from pydantic import Field
from rest_framework.request import Request
from typing_extensions import TypedDict

from accounts.tokens import Caller
from core.http import limits
from core.http.endpoints import operation
from core.http.problems import Invalid, or_404
from core.http.responses import Accepted
from core.http.rows import show
from games import in_play
from games.sudoku.errors import PuzzleInPlay
from puzzles import models, own_puzzles
from puzzles.errors import DETAILS, Rejection
from puzzles.fields import Layout, PuzzleObject, draft_of
from puzzles.formats import reader
from puzzles.layouts import variants
from puzzles.layouts.layout import Draft

LONGEST_TEXT = 50_000
ENGINE_FAULT = "The server failed to check this puzzle. The fault is logged, and is not the puzzle's."

OwnStatus = Literal["pending", "ready", "rejected"]


class NewPuzzle(PuzzleObject):
    """A puzzle object, or `text` alone."""

    text: Annotated[str, Field(max_length=LONGEST_TEXT)] | None = None
    """What a player has pasted: one puzzle, as a link, a game ID, JSON or a grid. A link is read, and never opened."""


class OwnPuzzle(TypedDict):
    """`rating`, `level` and `technique` are set once it is `ready`, and `reason` if it is `rejected`.

    One that the techniques cannot finish has no `rating`, the top level and the technique `beyond`.
    A `rejected` puzzle without a `reason` met a fault of the server's. `detail` says either in words.
    """

    id: UUID
    status: OwnStatus
    variant: str
    layout: Layout
    givens: str
    rating: float | None
    level: int | None
    technique: str | None
    expected_seconds: int | None
    reason: Rejection | None
    detail: str | None


@operation("POST /puzzles", "Hand in a puzzle of your own", [PuzzleInPlay])
def create_puzzle(request: Request, caller: Caller, body: NewPuzzle) -> Accepted[OwnPuzzle]:
    """A worker verifies and grades it. Once it is `ready`, anyone may play it by id. It never joins the pool."""
    draft = draft_of(body) if body.text is None else None
    limits.OWN_PUZZLE.spend(caller.id)  # Before a text is unpacked, which takes time.
    draft = draft or _pasted(body)
    in_play.refuse_lookalike(caller.id, draft)
    puzzle = own_puzzles.hand_in(caller.id, draft)
    return Accepted(_document(puzzle), headers={"Location": f"{request.path}/{puzzle.id}"})


@operation("GET /puzzles/<id:id>", "Read a handed-in puzzle")
def get_puzzle(id: UUID) -> OwnPuzzle:
    """Anyone with the id may read it. The solution is never shown."""
    return _document(
        or_404(models.OwnPuzzle.objects.filter(id=id).first(), "Nobody has handed in a puzzle with this id.")
    )


def _pasted(body: NewPuzzle) -> Draft:
    if body.model_dump(exclude={"text"}, exclude_none=True):
        raise Invalid.at("text", "Send either a text or a puzzle's fields.")
    match list(islice(reader.read(BytesIO((body.text or "").encode("utf-8-sig", "replace"))), 2)):
        case [reader.Found() as found]:
            if found.layout.is_solved(found.grid):
                raise Invalid.at("text", DETAILS["full_grid"], "full_grid")
            return found.draft
        case [reader.Unreadable(reason=reason), *_] | [_, reader.Unreadable(reason=reason)]:
            raise Invalid.at("text", reason)
        case []:
            raise Invalid.at("text", "There is no puzzle in this text. Paste a grid, or a link that holds the puzzle.")
    raise Invalid.at("text", "This text has more than one puzzle. Paste one at a time.")


def _document(puzzle: models.OwnPuzzle) -> OwnPuzzle:
    reason = cast(Rejection | None, puzzle.reason)
    detail = None if puzzle.status != "rejected" else DETAILS[reason] if reason else ENGINE_FAULT
    return show(OwnPuzzle, puzzle, variant=variants.of(puzzle.layout).name, layout=puzzle.layout.shown, detail=detail)
