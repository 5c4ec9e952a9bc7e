"""Making, finding and reading tables."""

from uuid import UUID, uuid4

from django.db.models import F, QuerySet
from rest_framework.request import Request

from accounts import friends
from core.http import limits
from core.http.cursors import Page, paginate, showing
from core.http.endpoints import operation
from core.http.problems import IdReused, NotFound
from core.http.responses import CreatedOnce
from games.sudoku.errors import NotEnoughItems
from games.sudoku.rulesets import RulesetNotOffered
from games.tables import deadlines, errors, presence, seating, store
from games.tables.api import answers, documents, requests
from games.tables.models import Table, accepted
from games.tables.registry import GAMES
from games.viewer import Viewer
from puzzles.errors import VariantNotAccepted
from puzzles.fields import VariantFilter
from puzzles.layouts.variants import CLASSIC


@operation("GET /tables", "List your tables")
def list_tables(viewer: Viewer, query: requests.TableFilter) -> Page[answers.Table]:
    """The tables at which you sit or have played, newest first."""
    deadlines.settle_all(viewer.user_id)
    running = {"seat__closed_at": None} if query.status in ("waiting", "playing") else {}
    own = Table.objects.filter(seat__user_id=viewer.user_id, moved_to=None, **running)
    return _page(viewer, query, own.annotate(opened_at=F("seat__opened_at")), "-opened_at")


@operation("POST /tables", "Make a table", [IdReused, errors.TooManyTables, NotEnoughItems, RulesetNotOffered])
def create_table(viewer: Viewer, body: requests.NewTable) -> CreatedOnce[answers.Table]:
    """You take seat 0, as its host. Answers 200 with the existing table when the request is repeated."""
    game, options, variant = GAMES[body.game], body.options or requests.NewTableOptions(), body.variant or CLASSIC
    table = Table(
        id=body.id or uuid4(), request=body.as_sent(), game=body.game, variant=variant, **options.model_dump()
    )
    table.level, table.rules_version = game.level(body.level, variant), game.rules_version(body.ruleset)
    table, created = seating.create(viewer.user_id, table, seats=body.seats)
    return CreatedOnce(documents.table(table, viewer), created)


@operation("GET /tables/open", "List the tables that anyone may join")
def list_open_tables(viewer: Viewer, query: requests.OpenTableFilter) -> Page[answers.Table]:
    """Waiting tables made with `options.public` that have a free seat, newest first. Join one by its `code`."""
    waiting = presence.joinable().filter(public=True).exclude(removals__user_id=viewer.user_id)
    barred = friends.kept_apart(viewer.user_id)
    return _page(viewer, query, waiting.exclude(seat__user_id__in=barred) if barred else waiting, "-created_at")


@operation(
    "POST /tables/join",
    "Join a table by its code",
    [
        NotFound,
        errors.RemovedFromTable,
        errors.TableFull,
        errors.TableStarted,
        errors.TooManyTables,
        VariantNotAccepted,
        NotEnoughItems,
    ],
)
def join_table(request: Request, viewer: Viewer, body: requests.TableCode, query: VariantFilter) -> answers.Table:
    """You take the first free seat. If you sit there already, nothing changes."""
    address = limits.address(request)
    with limits.TABLE_CODE_USER.unless_right(viewer.user_id), limits.TABLE_CODE_ADDRESS.unless_right(address):
        return documents.table(seating.join(viewer.user_id, body.code, query.accepted), viewer)


@operation("GET /tables/<id:id>", "Read a table")
def get_table(viewer: Viewer, id: UUID) -> answers.Table:
    return documents.table(deadlines.for_seated(id, viewer.user_id), viewer)


def _page(viewer: Viewer, query: requests.OpenTableFilter, tables: QuerySet[Table], newest: str) -> Page[answers.Table]:
    tables = tables.filter(
        accepted(query.accepted), **query.model_dump(include={"game", "status"}, exclude_none=True)
    ).only("created_at")
    page = paginate(query, tables, [newest, "-id"], lambda table: table.id)
    found = store.read_many(page["results"])
    return showing(page, [documents.table(found[id], viewer) for id in page["results"]])
