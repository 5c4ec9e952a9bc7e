"""POST /games/{id}/moves. The sections follow the numbered guarantees in docs/sync.md."""

from uuid import uuid4

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from games.sudoku import limits, moves
from games.sudoku.log import SubmittedMove
from games.sudoku.models import Game
from games.sudoku.rules.state import Move
from tests.support.sudoku import give_up, move, send, start
from tests.support.sudoku_moves import checked_log, colliding, joker, note, right


@pytest.fixture
def game(player):
    return start(player)


@pytest.fixture
def post(player, game):
    return lambda *batch, expect, **fields: player.post(
        f"/games/{game['id']}/moves", {"moves": list(batch), **fields}, expect=expect
    )


def outcomes(answer):
    return [(result["seq"], result["status"], result["code"], result["cost"]) for result in answer["results"]]


# 1. A malformed move


@pytest.mark.parametrize(
    ("bad", "field"),
    [
        *((move("place", cell=cell, digit=1), "cell") for cell in (-1, 81, "4", None, 1.5, True)),
        *((move("place", cell=1, digit=digit), "digit") for digit in (0, 10)),
        *((move("pause", elapsed_ms=ms), "elapsed_ms") for ms in (-1, 2**63)),
        *((move(type), "type") for type in ("time_out", "rewind", None)),
        (move("erase"), "cell"),
        (move("note", cell=1), "digit"),
        (move("note", cell=1, digit=1, on=1), "on"),
        (move("joker", joker="solve"), "joker"),
        (move("pause", level=9), "level"),
        (move("pause", id="1"), "id"),
        ({"id": str(uuid4()), "type": "give_up"}, "level"),
    ],
)
def test_one_malformed_move_is_named_and_nothing_is_applied(player, game, post, bad, field):
    assert list(post(note(game), bad, expect=400)["errors"]) == [f"moves.1.{field}"]
    assert player.get(f"/games/{game['id']}", expect=200)["version"] == 0


def test_a_batch_holds_1_to_500_moves(game, post):
    batch = [note(game) for _ in range(501)]

    assert list(post(expect=400)["errors"]) == ["moves"]
    assert list(post(*batch, expect=400)["errors"]) == ["moves"]
    assert list(post(batch[0], base_version=-1, expect=400)["errors"]) == ["base_version"]
    assert post(batch[0] | {"padding": "x" * 256 * 1024}, expect=413)["code"] == "too_large"
    first = post(*batch[:500], expect=200)
    assert first["game"]["version"] == 500
    assert post(*batch[:500], expect=200)["results"] == first["results"]


# 2. A known id


def test_a_known_move_gets_its_first_result_even_after_the_end(player, game, post):
    batch = joker(game), colliding(game), joker(game)
    first = post(*batch, expect=200)
    give_up(player, game)

    again = post(*reversed(batch), expect=200)

    assert outcomes(first) == [
        (1, "applied", None, 250),
        (2, "applied", None, 50),
        (3, "refused", "collision_unresolved", 0),
    ]
    assert again["results"] == first["results"][::-1]
    assert (again["game"]["version"], again["game"]["board"]["points"]) == (4, 1700)


def test_a_refused_move_stays_refused_when_it_would_now_apply(game, post):
    place = right(game)[0]
    cycle = move("cycle", cell=place["cell"])
    post(cycle, place, expect=200)

    assert outcomes(post(cycle, expect=200)) == [(1, "refused", "cell_empty", 0)]


def test_an_id_twice_in_one_batch_is_one_move(game, post):
    tip = joker(game)

    answer = post(tip, tip, tip | {"joker": "variants"}, expect=200)

    assert outcomes(answer) == [(1, "applied", None, 250)] * 2 + [(None, "refused", "id_reused", 0)]
    assert (answer["game"]["version"], answer["game"]["board"]["points"]) == (1, 1750)


@pytest.mark.parametrize("change", [{"digit": 2}, {"cell": 80}, {"level": 2}, {"type": "place"}, {"on": True}])
def test_a_known_id_with_other_content_is_refused_unlogged(game, post, change):
    first = move("note", cell=0, digit=1)
    post(first, expect=200)

    answer = post(first | change, move("pause"), expect=200)

    assert outcomes(answer) == [(None, "refused", "id_reused", 0), (2, "applied", None, 0)]


def test_the_clients_clock_is_no_content_in_an_online_game(game, post):
    first = note(game, elapsed_ms=5)
    post(first, expect=200)

    assert outcomes(post(first | {"elapsed_ms": 9}, expect=200)) == [(1, "applied", None, 0)]


def test_an_id_is_only_unique_within_its_game(player, game):
    pause = move("pause")

    assert [send(player, one, pause)["game"]["status"] for one in (game, start(player))] == ["paused", "paused"]


def test_a_batch_with_no_new_move_never_conflicts(game, post):
    mine = note(game)
    post(mine, note(game), expect=200)

    for base_version in (0, 99):
        assert outcomes(post(mine, base_version=base_version, expect=200)) == [(1, "applied", None, 0)]


# 3. base_version


def test_a_base_above_the_games_version_conflicts(game, post):
    problem = post(note(game), base_version=1, expect=409)

    assert (problem["code"], problem["results"], problem["game"]["version"]) == ("version_conflict", [], 0)


def test_another_devices_move_conflicts_and_the_logged_moves_are_reported(game, post):
    logged, new = joker(game), joker(game)
    post(logged, base_version=0, expect=200)
    post(note(game), expect=200)

    problem = post(logged, new, base_version=0, expect=409)

    assert problem["results"] == [{"id": logged["id"], "seq": 1, "status": "applied", "code": None, "cost": 250}]
    assert (problem["game"]["version"], problem["game"]["board"]["points"]) == (2, 1750)
    assert outcomes(post(new, base_version=2, expect=200)) == [(3, "applied", None, 250)]


def test_a_batch_that_grew_after_its_answer_was_lost_does_not_conflict(game, post):
    batch = right(game)[:4]
    post(*batch[:2], base_version=0, expect=200)

    assert [result["seq"] for result in post(*batch, base_version=0, expect=200)["results"]] == [1, 2, 3, 4]


def test_a_repeated_or_altered_move_does_not_stand_in_for_a_missing_one(game, post):
    first, second = note(game), note(game)
    post(first, second, expect=200)

    post(first, first, note(game), base_version=0, expect=409)
    post(first, second | {"digit": 2}, note(game), base_version=0, expect=409)


# 4 and 5. The log, and refusals


def test_a_refused_move_is_logged_and_does_not_stop_the_batch(player, game, post):
    first, second = right(game)[:2]

    answer = post(first | {"level": 2}, second, expect=200)

    assert outcomes(answer) == [(1, "refused", "wrong_level", 0), (2, "applied", None, 0)]
    digits = answer["game"]["board"]["digits"]
    assert (digits[first["cell"]], digits[second["cell"]]) == ("0", str(second["digit"]))
    assert [entry["id"] for entry in checked_log(player, game)] == [first["id"], second["id"]]


def test_nothing_is_logged_after_the_end(player, game, post):
    batch = [*right(game), joker(game)]
    over = (None, "refused", "game_over", 0)

    answer = post(*batch, base_version=0, expect=200)

    assert outcomes(answer)[-2:] == [(len(batch) - 1, "applied", None, 0), over]
    assert post(*batch, base_version=0, expect=200)["results"] == answer["results"]
    assert outcomes(post(move("give_up"), expect=200)) == [over]
    assert len(checked_log(player, game)) == len(batch) - 1


# 6. A full log


def test_a_full_log_takes_only_a_lone_give_up(player, game, post, monkeypatch):
    monkeypatch.setattr(limits, "MOVES_PER_GAME", 3)
    known = [note(game), note(game)]
    post(*known, expect=200)

    assert post(note(game), note(game), expect=409)["code"] == "move_limit"
    assert post(*known, note(game), expect=200)["game"]["version"] == 3
    post(*known, expect=200)
    post(note(game), expect=409)
    post(note(game), move("give_up"), expect=409)
    purchase = {"id": str(uuid4()), "joker": "tip", "level": 1}
    assert player.post(f"/games/{game['id']}/jokers", purchase, expect=409)["code"] == "move_limit"
    assert outcomes(post(move("give_up"), expect=200)) == [(4, "applied", None, 0)]


def test_a_full_log_takes_the_servers_time_out(player, game, post, monkeypatch):
    monkeypatch.setattr(limits, "MOVES_PER_GAME", 1)
    post(note(game), expect=200)

    with transaction.atomic():
        moves.submit(
            Game.objects.select_for_update().get(id=game["id"]),
            moves.Batch([SubmittedMove(uuid4(), Move("time_out", 1))]),
        )

    assert player.get(f"/games/{game['id']}", expect=200)["end_reason"] == "timed_out"
    assert [entry["type"] for entry in checked_log(player, game)] == ["note", "time_out"]


# What a move costs the database


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("size", [1, 200])
def test_a_plain_batch_takes_three_queries_and_one_with_a_joker_six(postgres_only, game, post, size):
    with CaptureQueriesContext(connection) as plain:
        post(*(note(game) for _ in range(size)), base_version=0, expect=200)
    assert len(plain) == 3
    with CaptureQueriesContext(connection) as queries:
        post(*(note(game) for _ in range(size)), move("joker", joker="tip"), base_version=size, expect=200)

    statements = [query["sql"] for query in queries]
    assert {"BEGIN", "COMMIT"} <= set(statements)
    assert len(statements) <= 6, statements
