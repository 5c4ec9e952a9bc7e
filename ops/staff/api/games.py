"""Reading and striking any player's games."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from rest_framework.request import Request
from typing_extensions import TypedDict

from accounts.errors import NO_USER
from accounts.models import User
from core.http.cursors import LogFilter, Page, PageQuery, paginate
from core.http.endpoints import operation
from core.http.problems import or_404
from core.http.rows import show
from core.http.validation import Body
from games.api import answers, documents
from games.api.moves import log_page
from games.sudoku import ownership
from games.sudoku.models import Game, UnrankedReason
from games.viewer import NOBODY, Viewer
from ops.staff.audit import Actor, record


class GameModeration(Body):
    ranked: bool
    """False strikes the game. True undoes that, and no other reason for being unranked."""


class ModeratedGame(TypedDict):
    id: UUID
    user_id: UUID | None
    mode: str
    level: int
    status: str
    score: int
    elapsed_ms: int
    created_at: datetime
    ranked: bool
    unranked_reason: UnrankedReason | None


class UserGame(answers.Game):
    """`user_id` is null for a computer. `events_url` opens no stream."""

    user_id: UUID | None


@operation("GET /ops/users/<id:id>/games", "List a user's games")
def list_user_games(id: UUID, query: PageQuery) -> Page[ModeratedGame]:
    """Newest first. A leaderboard names the user; this finds the game to strike."""
    games = or_404(User.objects.filter(id=id).first(), NO_USER).games.all()
    return paginate(query, games, ["-created_at", "-id"], _game)


@operation("GET /ops/games/<id:id>", "Read any game")
def get_user_game(request: Request, id: UUID) -> UserGame:
    """As its player gets it. At a table, this is no sign that they are there."""
    game = _find_game(id)
    viewer = Viewer.on(request._request, game.user_id or NOBODY)
    return {**documents.game(game, viewer), "user_id": game.user_id}


@operation("PATCH /ops/games/<id:id>", "Strike or restore a game", scope="moderate")
@transaction.atomic
def moderate_game(actor: Actor, id: UUID, body: GameModeration) -> ModeratedGame:
    """Every leaderboard shows the change at once."""
    game, was_struck = ownership.strike_game(id, struck=not body.ranked)
    record(actor, "change_game", id, ranked=(not was_struck, body.ranked))
    return _game(game)


@operation("GET /ops/games/<id:id>/moves", "List any game's log")
def list_user_moves(id: UUID, query: LogFilter) -> Page[answers.LogEntry]:
    return log_page(_find_game(id), query)


def _find_game(id: UUID) -> Game:
    return or_404(Game.objects.filter(id=id).first(), "There is no such game.")


def _game(game: Game) -> ModeratedGame:
    return show(ModeratedGame, game, ranked=game.why_unranked is None, unranked_reason=game.why_unranked)
