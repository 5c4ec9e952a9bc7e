"""Finding and moderating players and their games."""

from datetime import datetime
from functools import partial
from uuid import UUID

from rest_framework.request import Request
from typing_extensions import TypedDict

from accounts.errors import NO_USER
from accounts.models import User
from core.http.cursors import LogFilter, Page, PageQuery, paginate, paginate_log
from core.http.endpoints import operation
from core.http.problems import Invalid, or_404
from core.http.rows import show
from core.http.validation import Body, Text
from games.api import answers, documents
from games.sudoku import log
from games.sudoku.models import Game, UnrankedReason
from games.viewer import NOBODY, Viewer
from ops.staff import moderation
from ops.staff.audit import Actor
from players import stats
from players.api import wallet
from players.api.answers import Profile, profile
from players.api.export import Download, Export
from players.api.me import StatsQuery


class UserFilter(PageQuery):
    username: Text | None = None
    """A name or its beginning, in any case. An exact match comes first."""


class UserModeration(Body):
    ranked: bool | None = None
    """False takes all their results off the leaderboards."""
    banned: bool | None = None
    """True does that too, and answers their requests with 403 `account_banned`."""
    username: Text | None = None
    """The player cannot change it afterwards, unless `name_locked` is false."""
    name_locked: bool | None = None


class GameModeration(Body):
    ranked: bool
    """False strikes the game. True undoes that, and no other reason for being unranked."""


class ModeratedUser(TypedDict):
    id: UUID
    username: str
    is_guest: bool
    is_staff: bool
    ranked: bool
    banned: bool
    name_locked: bool
    created_at: datetime


class UserProfile(Profile):
    banned: bool
    name_locked: bool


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


@operation("GET /ops/users", "Find users")
def list_users(query: UserFilter) -> Page[ModeratedUser]:
    return paginate(query, moderation.users_named(query.username or ""), ["name_key"], _user)


@operation("GET /ops/users/<id:id>", "Read a user")
def get_user(id: UUID) -> UserProfile:
    """As their own `GET /me`. Here, and for wallet, statistics and data, a merged guest's id works too."""
    user = moderation.find_user(id)
    return {**profile(user), "banned": user.banned, "name_locked": user.name_locked}


@operation("PATCH /ops/users/<id:id>", "Unrank, ban or rename a user", scope="moderate")
def moderate_user(actor: Actor, id: UUID, body: UserModeration) -> ModeratedUser:
    """Every leaderboard shows the change at once, and the opposite value undoes it."""
    return _user(moderation.change_user(actor, id, **body.model_dump()))


@operation("DELETE /ops/users/<id:id>", "Erase a user", [Invalid], scope="moderate")
def erase_user(actor: Actor, id: UUID) -> None:
    """As their own `DELETE /me`, whether they are banned or not. There is no way back. A repeat answers 204."""
    moderation.erase_user(actor, id)


@operation("GET /ops/users/<id:id>/export", "Export a user's data")
def export_user(request: Request, actor: Actor, id: UUID) -> Download[Export]:
    """What their own `GET /me/export` holds, whether they are banned or not. The audit log notes it."""
    return moderation.export_user(actor, id, request._request)


@operation("GET /ops/users/<id:id>/wallet", "Read a user's wallet")
def get_user_wallet(id: UUID) -> wallet.Wallet:
    return wallet.wallet_of(moderation.find_user(id).id)


@operation("GET /ops/users/<id:id>/wallet/entries", "List a user's wallet entries")
def list_user_wallet_entries(id: UUID, query: PageQuery) -> Page[wallet.WalletEntry]:
    """Newest first."""
    return paginate(query, moderation.find_user(id).ledger.all(), ["-id"], wallet.wallet_entry)


@operation("GET /ops/users/<id:id>/stats", "Read a user's statistics")
def get_user_stats(id: UUID, query: StatsQuery) -> stats.Stats:
    return stats.of(moderation.find_user(id).id, query.today, query.variant)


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
def moderate_game(actor: Actor, id: UUID, body: GameModeration) -> ModeratedGame:
    """Every leaderboard shows the change at once."""
    return _game(moderation.rank_game(actor, id, ranked=body.ranked))


@operation("GET /ops/games/<id:id>/moves", "List any game's log")
def list_user_moves(id: UUID, query: LogFilter) -> Page[answers.LogEntry]:
    game = _find_game(id)
    seqs = range(query.after + 1, game.version + 1)
    return paginate_log(query, seqs, partial(log.read, game), documents.log_entry)


def _find_game(id: UUID) -> Game:
    return or_404(Game.objects.filter(id=id).first(), "There is no such game.")


def _user(user: User) -> ModeratedUser:
    return show(ModeratedUser, user)


def _game(game: Game) -> ModeratedGame:
    return show(ModeratedGame, game, ranked=game.why_unranked is None, unranked_reason=game.why_unranked)
