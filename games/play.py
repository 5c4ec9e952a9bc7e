"""The way into a player's Sudoku games for the routes, whether a game is at a table or not."""

from uuid import UUID

from django.db import transaction

from core import counters, sql
from core.http.problems import or_404
from games import in_play
from games.sudoku import creation, moves, offline, ranking, review
from games.sudoku.errors import GameNotEnded
from games.sudoku.models import Game
from games.sudoku.moves import Batch
from games.tables import deadlines, race, store


def start(user_id: UUID, wanted: creation.GameRequest) -> tuple[Game, bool]:
    """The game, and whether it is new."""
    return creation.start(user_id, wanted, vet=in_play.refuse_raced)


def read(game_id: UUID, user_id: UUID) -> Game:
    game = _own(game_id, user_id)
    if game.table_id and game.status != "ended":
        if deadlines.visit(store.read(game.table_id), user_id).status == "ended":
            return _own(game_id, user_id)
    elif game.table_id:
        deadlines.settle_if_due(game.table_id)
    return game


def submit(game_id: UUID, user_id: UUID, batch: Batch) -> moves.BatchResult:
    """Unless the result says that it is `announced`, the caller announces the game."""
    if any(sent.offline for sent in batch.moves):
        offline.turn_for(game_id, user_id, batch.moves)
    asked = game_id, user_id, batch
    played = moves.submit_plain(*asked) or _submit_solo(*asked) or _submit_at_table(*asked)
    counters.add("moves", amount=played.new)
    return played


def read_review(game_id: UUID, user_id: UUID) -> list[review.ReviewedLevel]:
    game = read(game_id, user_id)
    if game.status != "ended":
        raise GameNotEnded
    in_play.refuse_solution(user_id, game.reached)
    return review.review(game)


def _submit_solo(game_id: UUID, user_id: UUID, batch: Batch) -> moves.BatchResult | None:
    with transaction.atomic():
        game = moves.lock_solo(game_id, user_id)
        if game is None:
            return None
        played = moves.submit(game, batch)
        helps_elsewhere = game.may_be_copy and _tells_digits(played)
        if helps_elsewhere and played.new:
            in_play.refuse_raced(user_id, game.reached)
    if helps_elsewhere:
        ranking.on_joker_in_copy(played.game, user_id)
    return played


def _tells_digits(played: moves.BatchResult) -> bool:
    """Whether the batch has shown the player something of the solution."""
    writes = ("place", "cycle") if played.game.setup.rules.tells_mistakes else ()
    return any(entry.display or entry.sent.move.type in writes for entry in played.entries)


def _submit_at_table(game_id: UUID, user_id: UUID, batch: Batch) -> moves.BatchResult:
    table_id = or_404(_own(game_id, user_id).table_id)
    deadlines.settle_if_due(table_id)
    return race.submit(table_id, game_id, user_id, batch)


def _own(game_id: UUID, user_id: UUID) -> Game:
    return or_404(sql.one(Game, "id = %s AND user_id = %s", [game_id.hex, user_id.hex]))
