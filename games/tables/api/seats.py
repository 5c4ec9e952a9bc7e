"""Arranging, starting and leaving a table.

What is due at the table comes first, in a transaction of its own, so that it stands even if the request is refused.
"""

from uuid import UUID

from core.http.endpoints import operation
from core.http.responses import Created, CreatedOnce
from games.sudoku.errors import NotEnoughItems
from games.sudoku.rulesets import RulesetNotOffered
from games.tables import deadlines, lifecycle, seating
from games.tables.api import answers, documents, requests
from games.tables.errors import (
    NotEnoughPlayers,
    NotHost,
    RemovedFromTable,
    TableFull,
    TableNotEnded,
    TableStarted,
    TooManyTables,
)
from games.viewer import Viewer
from puzzles.errors import PoolEmpty


@operation("POST /tables/<id:id>/computers", "Seat a computer", [NotHost, TableFull, TableStarted])
def add_computer(viewer: Viewer, id: UUID, body: requests.NewComputer) -> Created[answers.Table]:
    """For the host. The computer takes the first free seat."""
    deadlines.for_seated(id, viewer.user_id)
    return Created(documents.table(seating.add_computer(id, viewer.user_id, body.strength), viewer))


@operation("DELETE /tables/<id:id>/seats/<int:seat>", "Free a seat", [NotHost, TableStarted])
def free_seat(viewer: Viewer, id: UUID, seat: int) -> answers.Table:
    """For the host, while the table waits. Its player cannot join again until the host invites them.

    A free seat stays as it is.
    """
    deadlines.for_seated(id, viewer.user_id)
    return documents.table(seating.clear_seat(id, viewer.user_id, seat), viewer)


@operation(
    "POST /tables/<id:id>/start", "Start a table", [NotHost, NotEnoughPlayers, TableStarted, PoolEmpty, NotEnoughItems]
)
def start_table(viewer: Viewer, id: UUID) -> answers.Table:
    """For the host. Seats that are not `present` are dropped and the rest renumbered, so read `my_seat` again."""
    deadlines.for_seated(id, viewer.user_id)
    return documents.table(lifecycle.start(id, viewer.user_id), viewer)


@operation("POST /tables/<id:id>/leave", "Leave a table")
def leave_table(viewer: Viewer, id: UUID) -> answers.Table:
    """Frees your seat at a waiting table. In play you give up or resign, and may still read the table."""
    deadlines.for_seated(id, viewer.user_id, looks=False)
    return documents.table(lifecycle.leave(id, viewer.user_id), viewer)


@operation(
    "POST /tables/<id:id>/rematch",
    "Ask for a rematch",
    [TableNotEnded, RemovedFromTable, TooManyTables, TableFull, TableStarted, NotEnoughItems, RulesetNotOffered],
)
def rematch_table(viewer: Viewer, id: UUID) -> CreatedOnce[answers.Table]:
    """Answers with the new table, which the ended one names in `rematch_id`. Who asks later gets the same, as 200.

    It reserves the seat of everyone who has not left. A seat is `present` once its player has asked too, or has
    read or followed the new table. While the host's is not, the others may arrange and start the table.
    If it closes before its start, `rematch_id` is null again. A rematch is never rated.
    """
    deadlines.for_seated(id, viewer.user_id)
    table, created = seating.rematch(id, viewer.user_id)
    return CreatedOnce(documents.table(table, viewer), created)
