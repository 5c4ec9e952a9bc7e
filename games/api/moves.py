"""Moves, joker purchases and their lists."""

from functools import partial
from uuid import UUID

from accounts.tokens import Caller
from core.http.cursors import LogFilter, Page, PageQuery, paginate_log
from core.http.endpoints import operation
from core.http.problems import IdReused, Invalid
from core.http.responses import CreatedOnce
from games import play
from games.api import answers, documents, events, requests
from games.sudoku import errors, log
from games.sudoku.log import SubmittedMove
from games.sudoku.models import Game
from games.sudoku.moves import Batch
from games.sudoku.rules.state import Move
from games.viewer import Viewer

REFUSALS = [
    errors.GameOver,
    errors.WrongLevel,
    errors.CollisionUnresolved,
    errors.JokerNotAvailable,
    errors.NotEnoughPoints,
    errors.NotEnoughItems,
    errors.CellGiven,
    errors.NoLives,
    IdReused,
]
"""Why a joker may not be sold."""


@operation("GET /games/<id:id>/moves", "List a game's log")
def list_moves(caller: Caller, id: UUID, query: LogFilter) -> Page[answers.LogEntry]:
    """Every logged move, applied or refused, oldest first."""
    return log_page(play.read(id, caller.id), query)


def log_page(game: Game, query: LogFilter) -> Page[answers.LogEntry]:
    seqs = range(query.after + 1, game.version + 1)
    return paginate_log(query, seqs, partial(log.read, game), documents.log_entry)


@operation(
    "POST /games/<id:id>/moves",
    "Send moves",
    [answers.VersionConflict, errors.MoveLimit, errors.PuzzleInPlay, errors.MovesLost],
)
def send_moves(viewer: Viewer, id: UUID, body: requests.MoveBatch) -> answers.MoveResults:
    """Applies the moves in order, in one transaction. A refused move does not stop the rest.

    A move whose id is in the log is never applied again, and gets its first result. So it is always safe to
    send a batch again.
    """
    if not body.moves and not body.after:
        raise Invalid.at("moves", "A batch without `after` should have at least 1 move.", "too_short")
    played = play.submit(id, viewer.user_id, Batch([sent(move) for move in body.moves], body.base_version, body.after))
    answer = documents.move_results(played, viewer)
    if not played.announced:
        events.announce_game(answer["game"])
    if played.conflict:
        raise answers.VersionConflict(results=answer["results"], game=answer["game"])
    return answer


@operation("GET /games/<id:id>/jokers", "List a game's joker purchases")
def list_jokers(viewer: Viewer, id: UUID, query: PageQuery) -> Page[answers.Purchase]:
    """Oldest first, whether they were sent as moves or as purchases."""
    game = play.read(id, viewer.user_id)
    read, show = partial(log.read, game, purchases=True), partial(documents.purchase, viewer=viewer)
    return paginate_log(query, range(1, game.version + 1), read, show)


@operation("POST /games/<id:id>/jokers", "Buy a joker", [*REFUSALS, errors.MoveLimit, errors.PuzzleInPlay])
def buy_joker(viewer: Viewer, id: UUID, body: requests.NewPurchase) -> CreatedOnce[answers.Receipt]:
    """One `joker` move. A repeated request answers 200 with the same result, and is not charged again."""
    try:
        played = play.submit(id, viewer.user_id, Batch([sent(body)]))
    except Invalid as fault:  # It names the move's place in a batch.
        raise Invalid({path.rpartition(".")[2]: faults for path, faults in fault.carried["errors"].items()}) from None
    (entry,) = played.entries
    if entry.code:
        raise next(refusal for refusal in REFUSALS if refusal.code == entry.code)
    receipt: answers.Receipt = {**documents.purchase(entry, viewer), "game": documents.game(played.game, viewer)}
    return CreatedOnce(receipt, played.new > 0)


def sent(move: requests.MoveFields) -> SubmittedMove:
    has = vars(move).get
    return SubmittedMove(
        move.id,
        Move(
            has("type", "joker"),
            move.level,
            has("cell"),
            has("digit"),
            has("clear_notes") or has("on"),
            has("joker"),
            move.id,
            has("undoes"),
        ),
        move.elapsed_ms,
        move.counted_ms,
        move.took_ms,
        bool(move.offline),
    )
