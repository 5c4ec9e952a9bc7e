"""Sending, reading and declining invitations."""

import datetime as dt
from uuid import UUID

from typing_extensions import TypedDict

from accounts.schemas import Player, player
from accounts.tokens import Caller
from core.http.cursors import Page, PageQuery, one_page, paginate
from core.http.endpoints import operation
from core.http.problems import NotFound
from core.http.responses import CreatedOnce
from core.http.rows import show
from core.http.validation import Body
from games.tables import deadlines, invitations, models
from games.tables.errors import NotFriends, NotHost, RemovedFromTable, TableFull, TableStarted
from puzzles.fields import VariantFilter


class NewInvitation(Body):
    user_id: UUID


class Invitation(TypedDict):
    """To accept it, join the table by its `code`."""

    id: UUID
    table_id: UUID
    code: str
    game: models.Kind
    variant: str | None
    level: int | None
    sender: Player
    recipient: Player
    created_at: dt.datetime


@operation("GET /tables/<id:id>/invitations", "List a table's invitations")
def list_table_invitations(caller: Caller, id: UUID, query: PageQuery) -> Page[Invitation]:
    """Those that have been neither taken up nor declined, newest first."""
    rows = deadlines.for_seated(id, caller.id).invitations.select_related("table", "sender", "recipient")
    return paginate(query, rows, ["-created_at", "-id"], document)


@operation(
    "POST /tables/<id:id>/invitations",
    "Invite a friend to a table",
    [NotFriends, NotHost, RemovedFromTable, TableFull, TableStarted],
)
def invite_friend(caller: Caller, id: UUID, body: NewInvitation) -> CreatedOnce[Invitation]:
    """For anyone at a waiting table. It keeps no seat free. Answers 200 if that friend is invited already."""
    deadlines.for_seated(id, caller.id)
    invitation, is_new = invitations.invite(id, caller.id, body.user_id)
    return CreatedOnce(document(invitation), is_new)


class InvitationQuery(PageQuery, VariantFilter):
    pass


@operation("GET /me/invitations", "List your invitations")
def list_invitations(caller: Caller, query: InvitationQuery) -> Page[Invitation]:
    """Newest first. One ends when you join its table, or when that starts or closes.

    It is left out while the table is full.
    """
    if not query.cursor and not models.Invitation.objects.filter(recipient_id=caller.id).exists():
        return one_page([])  # Clients poll, mostly for nothing.
    rows = invitations.open_for(caller.id).filter(models.accepted(query.accepted, "table__"))
    return paginate(query, rows, ["-created_at", "-id"], document)


@operation("DELETE /me/invitations/<id:id>", "Decline or withdraw an invitation")
def delete_invitation(caller: Caller, id: UUID) -> None:
    deleted, _ = invitations.involving(caller.id).filter(id=id).delete()
    if not deleted:
        raise NotFound


def document(invitation: models.Invitation) -> Invitation:
    table = invitation.table
    setup = {"code": table.code, "game": table.game, "variant": table.sudoku_variant, "level": table.level}
    return show(
        Invitation, invitation, **setup, sender=player(invitation.sender), recipient=player(invitation.recipient)
    )
