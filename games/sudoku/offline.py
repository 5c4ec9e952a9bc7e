"""Turning a game into an offline one, and discarding one from the stock."""

from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

from django.db import transaction

from accounts.locks import lock_caller
from accounts.models import User
from core.http.problems import NotFound, or_404
from core.streams.pubsub import announce
from games.sudoku import creation, log, ranking, uses
from games.sudoku.errors import GameAtTable, GameOver, GameStarted, TooManyGames
from games.sudoku.log import SubmittedMove
from games.sudoku.models import DeletedGame, Game

ON_THE_WAY_MS = 30_000
"""A move is logged at its arrival, so a device's earlier move may have a time this much later than its next."""


@transaction.atomic
def turn(game_id: UUID, user_id: UUID) -> Game:
    """Hand a game's clock to the client, for good. The stored time is the last move's, so it only stops running."""
    user, game = lock_caller(user_id), or_404(_lock(game_id, user_id))
    if game.offline:
        return game
    if game.table_id:
        raise GameAtTable
    if game.status == "ended":
        raise GameOver
    _turn_locked(game, user)
    return game


def _turn_locked(game: Game, user: User) -> None:
    if game.version == 0:
        creation.check_room_in_stock(user)
    ranking.on_turning_offline(game, user.id)
    game.online_moves, game.change_stamp = game.version, None
    game.save(update_fields=["offline", "online_moves", "unranked_reason", "change_stamp"])
    announce("games", game.id, game.version)


@transaction.atomic
def turn_for(game_id: UUID, user_id: UUID, batch: Sequence[SubmittedMove]) -> None:
    """Turn the game for the batch's new offline moves, if that gives the player time back.

    It does not if the clock stands, or if another device has played on past these moves.
    """
    user, game = lock_caller(user_id), _lock(game_id, user_id)
    if game is None or game.table_id or game.offline or game.status != "active":
        return
    last_ms, logged = batch[-1].elapsed_ms, log.find(game, [sent.id for sent in batch])
    is_overtaken = last_ms is not None and game.elapsed_ms > last_ms + ON_THE_WAY_MS
    if not is_overtaken and any(sent.offline and sent.id not in logged for sent in batch):
        with suppress(TooManyGames):
            _turn_locked(game, user)


@transaction.atomic
def discard(game_id: UUID, user_id: UUID) -> None:
    """Delete a stocked game, and leave word of that for the player's other devices. Its puzzles stay seen."""
    user, game = lock_caller(user_id), _lock(game_id, user_id)
    if game is None:
        if not user.deleted_games.filter(id=game_id).exists():
            raise NotFound
        return
    if not game.offline or game.version or game.mode in ("daily", "pack"):
        raise GameStarted
    uses.give_back(user_id, game_id)
    game.delete()
    DeletedGame.objects.create(id=game_id, user=user)
    announce("games", game_id, 0)


def _lock(game_id: UUID, user_id: UUID) -> Game | None:
    return Game.objects.select_for_update(no_key=True).filter(id=game_id, user_id=user_id).first()
