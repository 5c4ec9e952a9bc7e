"""One crowded board for `benchmarks.leaderboards`, and the requests that it times."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID, uuid4

from django.db import connection, transaction
from django.test import Client, RequestFactory
from django.utils import timezone
from rest_framework.request import Request

from accounts import tokens
from accounts.models import Friendship, User
from core.http.cursors import PageQuery
from puzzles.models import Pack
from scoring import boards, counts, keys, pagination, queries, results
from scoring.models import Bucket, Entry, Result

DEPTHS = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
PAGE, FRIENDS = 50, 500
LIVE_ENDINGS = 300

client = Client(headers={"Host": "localhost"})


@dataclass(frozen=True)
class Board:
    """The board that is measured: that of level 1's single games, or an event's."""

    path: str
    filters: str
    number: int
    mode: str
    pack_id: UUID | None = None


def _single_board() -> Board:
    number = boards.Category("single", 1, None, False).board("all", timezone.now())
    return Board("/api/v1/leaderboards/single", "level=1", number, "single")


def _event_board() -> Board:
    times = {"opens_at": timezone.now(), "closes_at": timezone.now() + timedelta(days=2)}
    pack = Pack.objects.create(title="Weekend", ruleset="classic", rules_version=1, size=10, status="ready", **times)
    return Board(f"/api/v1/packs/{pack.id}/leaderboard", "", boards.of_pack(pack.id, create=True), "pack", pack.id)


def cases(size: int, chance: random.Random, *, event: bool) -> dict[str, Callable[[], object]]:
    board = _event_board() if event else _single_board()
    _load(board, size, chance)
    for _ in range(LIVE_ENDINGS):  # These leave pending rows, as play does.
        _end_game(board, size, chance)
    circles = [[UUID(int=number) for number in chance.sample(range(size), FRIENDS + 1)] for _ in range(20)]
    Friendship.objects.bulk_create(
        (Friendship(user_id=one, friend_id=other) for one, *others in circles for other in others),
        ignore_conflicts=True,
    )
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")

    ordered = Entry.objects.filter(board=board.number).order_by("key")
    found: dict[str, Callable[[], object]] = {}
    for name, depth in DEPTHS.items():
        ahead = int(depth * (size - PAGE))
        entry = ordered[ahead]
        page, own = _page_url(board, entry), f"{board.path}/me?{board.filters}"
        token = tokens.issue(entry.user)
        assert [one["rank"] for one in _get(page)["results"]] == list(range(ahead + 1, ahead + PAGE + 1))
        assert _get(own, token)["entry"]["rank"] == ahead + 1
        previous = _get(page)["previous"]
        by_next = _get(previous)["next"] if previous else f"{board.path}?{board.filters}&limit={PAGE}"
        found[f"page at the {name}"] = partial(_get, by_next)
        found[f"page at the {name}, counted anew"] = partial(_get, page)
        found[f"own rank at the {name}"] = partial(_get, own, token)
    sociable = tokens.issue(User.objects.get(id=circles[0][0]))
    found["friends' page"] = partial(_get, f"{board.path}/friends?{board.filters}&limit={PAGE}", sociable)
    found["storing a result"] = partial(_end_game, board, size, chance)
    found["baseline: counting the rows ahead"] = lambda: ordered.filter(key__lt=entry.key).count()
    return found


def _sort_key(number: int, chance: random.Random) -> keys.SortKey:
    """Four in five have the top score, and half of all have the very same time."""
    score = 2000 if chance.random() < 0.8 else 2000 - 50 * chance.randrange(1, 40)
    elapsed_ms = 180_000 if chance.random() < 0.5 else chance.randrange(60_000, 600_000)
    return keys.SortKey(
        score, elapsed_ms, timezone.now() - timedelta(seconds=chance.randrange(10**7)), UUID(int=number)
    )


def _load(board: Board, size: int, chance: random.Random) -> None:
    sort_keys = [_sort_key(number, chance) for number in range(size)]
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")  # Skips three million foreign key checks.
        template = User(username="", created_at=timezone.now())
        shared = {
            field.column: getattr(template, field.attname)
            for field in User._meta.concrete_fields
            if field.column not in ("id", "username", "name_key")
        }
        cursor.execute(
            f"""INSERT INTO accounts_user (id, username, name_key, {", ".join(map(str, shared))})
            SELECT lpad(to_hex(n), 32, '0')::uuid, 'Player ' || n, 'player ' || n {", %s" * len(shared)}
            FROM generate_series(0, %s) AS n""",
            [*shared.values(), size - 1],
        )
        _copy(
            "scoring_result (score, elapsed_ms, achieved_at, user_id, game_id, mode, level, offline, counted, pack_id)",
            ((*key, key.user_id, board.mode, 1, False, True, board.pack_id) for key in sort_keys),
        )
        _copy("scoring_entry (user_id, board, key)", ((key.user_id, board.number, keys.pack(key)) for key in sort_keys))
    # One bucket a layer holds everybody, until the first fold splits them.
    Bucket.objects.bulk_create(
        Bucket(board=board.number, layer=one, start=keys.START, size=size) for one in queries.LAYERS
    )
    _record(board, keys.SortKey(2000, 1, timezone.now(), UUID(int=0)))
    counts.fold(board.number)


def _copy(target: str, rows: Iterable[Sequence[object]]) -> None:
    with connection.cursor() as cursor, cursor.copy(f"COPY {target} FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)


def _end_game(board: Board, size: int, chance: random.Random) -> None:
    _record(board, _sort_key(chance.randrange(size), chance)._replace(achieved_at=timezone.now()))


@transaction.atomic
def _record(board: Board, key: keys.SortKey) -> None:
    result = Result(
        game_id=uuid4(),
        mode=board.mode,
        pack_id=board.pack_id,
        level=1,
        date=None,
        offline=False,
        counted=True,
        **key._asdict(),
    )
    results.record(result)


def _page_url(board: Board, first: Entry) -> str:
    """A cursor that carries no rank, as `previous` and old cursors do."""
    request = Request(RequestFactory(headers={"Host": "localhost"}).get(f"{board.path}?{board.filters}&limit={PAGE}"))
    return PageQuery.of(request).url_at(pagination.Cursor(False, bytes(first.key).hex(), board.number))


def _get(url: str, token: str = "") -> Any:
    response = client.get(url, headers={"Authorization": f"Bearer {token}"})
    assert response.status_code == 200, response.content
    return response.json()
