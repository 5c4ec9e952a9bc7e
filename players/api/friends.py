"""One's friend code, friends and blocks."""

import datetime as dt
from typing import Annotated
from uuid import UUID

from pydantic import Field
from rest_framework.request import Request
from typing_extensions import TypedDict

from accounts import friends
from accounts.errors import TooManyBlocks, TooManyFriends
from accounts.models import Block, Friendship
from accounts.schemas import Player, player
from accounts.tokens import Caller
from core.http import limits
from core.http.cursors import Page, PageQuery, paginate, showing
from core.http.endpoints import operation
from core.http.problems import Invalid, NotFound
from core.http.responses import CreatedOnce
from core.http.validation import Body, Text
from games.tables import invitations, ratings, records


class FriendCode(TypedDict):
    """Whoever has it can become your friend, without being asked about."""

    code: str


class NewFriend(Body):
    code: Annotated[Text, Field(min_length=1, max_length=64)]
    """Case, spaces and hyphens do not matter."""


class Contact(TypedDict):
    """A friend or a blocked player, and since when."""

    user: Player
    created_at: dt.datetime


class FriendRecord(TypedDict):
    """A friend's ratings, and your games against them, rated or not, among your latest 500 at tables."""

    user: Player
    ratings: ratings.Ratings
    games: records.HeadToHeads


@operation("GET /me/friend-code", "Read your friend code")
def get_friend_code(caller: Caller) -> FriendCode:
    return FriendCode(code=friends.code_of(caller.id))


@operation("POST /me/friend-code", "Replace your friend code")
def replace_friend_code(caller: Caller) -> FriendCode:
    """The old one stops working. Your friends stay."""
    return FriendCode(code=friends.code_of(caller.id, replace=True))


@operation("GET /me/friends", "List your friends")
def list_friends(caller: Caller, query: PageQuery) -> Page[Contact]:
    """Newest first."""
    rows = Friendship.objects.filter(user_id=caller.id).select_related("friend")
    return paginate(query, rows, ["-id"], friend)


@operation("POST /me/friends", "Add a friend by their code", [NotFound, TooManyFriends])
def add_friend(request: Request, caller: Caller, body: NewFriend) -> CreatedOnce[Contact]:
    """Both are friends at once. Answers 200 if they were already."""
    user_id, address = caller.id, limits.address(request)
    with limits.FRIEND_CODE_USER.unless_right(user_id), limits.FRIEND_CODE_ADDRESS.unless_right(address):
        friendship, is_new = friends.add(user_id, body.code)
    return CreatedOnce(friend(friendship), is_new)


@operation("GET /me/friends/records", "List your friends' ratings, and your games against them")
def list_friend_records(caller: Caller, query: PageQuery) -> Page[FriendRecord]:
    """The newest friend first."""
    rows = Friendship.objects.filter(user_id=caller.id).select_related("friend")
    page = paginate(query, rows, ["-id"], lambda row: row.friend)
    ids = [user.id for user in page["results"]]
    rated, games = ratings.of_many(ids), records.against(caller.id, ids)
    found = [FriendRecord(user=player(one), ratings=rated[one.id], games=games[one.id]) for one in page["results"]]
    return showing(page, found)


@operation("DELETE /me/friends/<id:user_id>", "End a friendship")
def remove_friend(caller: Caller, user_id: UUID) -> None:
    """For both, with the invitations between them. It is no error if there was none."""
    invitations.unfriend(caller.id, user_id)


@operation("GET /me/blocks", "List the players whom you have blocked")
def list_blocks(caller: Caller, query: PageQuery) -> Page[Contact]:
    """Newest first."""
    rows = Block.objects.filter(user_id=caller.id).select_related("blocked")
    return paginate(query, rows, ["-id"], blocked)


@operation("PUT /me/blocks/<id:user_id>", "Block a player", [Invalid, TooManyBlocks])
def block_player(caller: Caller, user_id: UUID) -> None:
    """Ends your friendship, and keeps the two of you from each other's tables. The other is not told."""
    invitations.block(caller.id, user_id)


@operation("DELETE /me/blocks/<id:user_id>", "Lift a block")
def unblock_player(caller: Caller, user_id: UUID) -> None:
    """The friendship does not come back."""
    Block.objects.filter(user_id=caller.id, blocked_id=user_id).delete()


def friend(row: Friendship) -> Contact:
    return {"user": player(row.friend), "created_at": row.created_at}


def blocked(row: Block) -> Contact:
    return {"user": player(row.blocked), "created_at": row.created_at}
