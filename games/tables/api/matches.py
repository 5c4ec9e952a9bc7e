"""Quick matches, and the ratings that they give."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from accounts.tokens import Caller
from core.http.endpoints import operation
from core.http.problems import IdReused
from core.http.responses import CreatedOnce
from core.http.validation import Body
from games.tables import deadlines, matching, ratings, store
from games.tables.api import answers, documents
from games.tables.errors import TooManyTables
from games.tables.models import Kind
from games.tables.registry import GAMES
from games.viewer import Viewer
from puzzles.fields import Level, VariantName
from puzzles.layouts.variants import CLASSIC


class NewMatch(Body):
    id: UUID
    """Made by the client, so that the request can be repeated safely. It is not the table's id."""
    game: Kind
    variant: VariantName | None = None
    """For `sudoku`. `classic` by default."""
    level: Level | None = None
    """For `sudoku`. 2 by default. Only those who ask for the same variant and level meet."""
    wait_seconds: Annotated[int, Field(ge=0, le=300)] = 20
    """How long to wait for a person before a computer takes the seat. 20 by default."""


@operation("POST /tables/match", "Play someone now", [IdReused, TooManyTables])
def match_table(viewer: Viewer, body: NewMatch) -> CreatedOnce[answers.Table]:
    """A table for two, which starts by itself. Answers 200 to a repeat, and if you wait for this game already.

    While it waits, follow its stream or read it every few seconds: after ten silent seconds the search ends. If
    you are paired with someone at another table, yours ends, and `moved_to` names that one. To stop waiting, leave.
    The game is rated once each of you has read the running table or their game, or has played.
    """
    variant = body.variant or CLASSIC
    level = GAMES[body.game].level(body.level, variant)
    table, is_new = matching.ask(viewer.user_id, body.id, body.game, level, body.wait_seconds, body.as_sent(), variant)
    table = deadlines.visit(table, viewer.user_id, looks=False)
    if table.moved_to:
        table = deadlines.visit(store.read(table.moved_to), viewer.user_id, looks=False)
    return CreatedOnce(documents.table(table, viewer), is_new)


@operation("GET /me/ratings", "Read your ratings")
def get_ratings(caller: Caller) -> ratings.Ratings:
    """Only matched games between people count."""
    return ratings.of(caller.id)
