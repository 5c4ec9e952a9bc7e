"""Playing dominoes, and the log of it."""

from functools import partial
from uuid import UUID

from accounts.tokens import Caller
from core.http.cursors import LogFilter, Page, paginate_log
from core.http.endpoints import operation
from core.http.problems import IdReused, Invalid
from core.http.rows import show
from games.tables import deadlines, errors, log
from games.tables.api import answers, documents, requests
from games.tables.registry import game_of
from games.viewer import Viewer


@operation("GET /tables/<id:id>/actions", "List a table's log")
def list_actions(caller: Caller, id: UUID, query: LogFilter) -> Page[answers.TableAction]:
    """Every domino action that was applied, oldest first. A race has none."""
    table = deadlines.for_seated(id, caller.id)
    seqs = range(query.after + 1, table.last_seq + 1)
    return paginate_log(query, seqs, partial(log.read, table), partial(show, answers.TableAction))


@operation(
    "POST /tables/<id:id>/actions",
    "Take a domino action",
    [errors.WrongGame, IdReused, answers.TableVersionConflict, errors.TableNotStarted, *errors.REFUSED.values()],
)
def send_action(viewer: Viewer, id: UUID, body: requests.NewTableAction) -> answers.Table:
    """An action whose id is in the log is never applied again, so it is always safe to send it again.

    A refused action changes nothing and is not logged.
    """
    if body.version is None and body.action["type"] != "resign":
        raise Invalid.at("version", "Field required.", "missing")
    game = game_of(deadlines.for_seated(id, viewer.user_id))
    table, conflict = game.act(id, viewer.user_id, body.id, body.version, body.action)
    answer = documents.table(table, viewer)
    if conflict:
        raise answers.TableVersionConflict(table=answer)
    return answer
