"""Tables through real `ninefold` processes."""

import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime
from uuid import UUID

import psycopg
import pytest

from tests.support import sudoku, tables
from tests.support.events import listening
from tests.support.servers import kill_tree, wait_for
from tests.support.tables import column

pytestmark = pytest.mark.production

PLAY_WORKER = ("worker", "--queues", "play", "--concurrency", "2")
REPLAY_ALL = """
from games.sudoku import models, replay as races
from games.tables import replay as dominoes
from games.tables.models import Table
print(sum([*map(races.faults, models.Game.objects.all()), *map(dominoes.faults, Table.objects.all())], []))
"""


def stored(stack, table, field):
    """Read past the API: a request would do the workers' job for them."""
    database = stack.folder / "data" / "ninefold.sqlite3"
    with closing(psycopg.connect(stack.postgres.url) if stack.postgres else sqlite3.connect(database)) as connection:
        query = f"SELECT {field} FROM tables_table WHERE id = '{UUID(table['id']).hex}'"
        return connection.execute(query).fetchone()[0]


def test_a_stream_of_the_table_or_of_the_game_lengthens_a_lease_until_it_closes(served):
    first, second = served.guest(), served.guest()
    table = tables.start(first, "sudoku", second)

    def seconds_left():
        seat = "(SELECT gone_at FROM tables_seat WHERE table_id = tables_table.id AND number = {})"
        ends = [datetime.fromisoformat(str(stored(served, table, seat.format(number)))) for number in (0, 1)]
        return [end.replace(tzinfo=end.tzinfo or UTC).timestamp() - time.time() for end in ends]

    link = tables.own_game(second, table)["events_url"]
    with listening(first, table["events_url"]), listening(second, link):
        wait_for(lambda: min(seconds_left()) > 330, what="the renewals")

    wait_for(lambda: max(seconds_left()) <= 300, what="the margins to be taken back", seconds=20)


def test_a_race_against_a_computer(served):
    player = served.guest()
    table = tables.start(player, "sudoku", "easy", level=1, computer_speed=100)

    wait_for(lambda: stored(served, table, "deadline_at"), what="the computer to complete the puzzle")
    game = sudoku.finish(player, tables.own_game(player, table))

    table = tables.read(player, table)
    assert (column(table, "end_reason"), column(table, "place")) == (["completed"] * 2, [1, 2])
    assert column(table, "filled") == [game["board"]["givens"].count("0")] * 2
    assert player.get(f"/games/{game['id']}/review").status_code == 200


def test_dominoes_against_a_computer(served):
    player = served.guest()
    table = tables.start(player, "dominoes", "medium", computer_speed=100)

    while table["status"] == "playing":
        table = tables.play_turn(player, table)
        wait_for(lambda: stored(served, table, "computer_at") is None, what="the computer's turn")  # noqa: B023

    assert table["state"]["end_reason"] in ("three_tiles", "clean_sweep", "stalemate")
    assert [seat["seat"] for seat in table["seats"] if seat["place"] == 1] == table["state"]["winners"]


def test_tables_go_on_after_the_worker_is_killed_and_nothing_happens_twice(stack):
    stack.migrate()
    worker = stack.start(*PLAY_WORKER)
    stack.start("beat")
    stack.serve("web")
    player, friend = stack.guest(), stack.guest()
    thinking = tables.play_turn(player, tables.start(player, "dominoes", "hard", "hard", "hard"))
    wait_for(lambda: stored(stack, thinking, "version") > thinking["version"], what="a computer's first action")

    kill_tree(worker)  # The message for the next action dies with it.
    silent = tables.start(player, "dominoes", friend, turn_seconds=1)
    race = tables.start(player, "sudoku", friend, "easy", level=1, grace_seconds=1)
    sudoku.finish(player, tables.own_game(player, race))
    last_deadline = time.monotonic() + 1
    wait_for(lambda: time.monotonic() > last_deadline)
    assert stored(stack, thinking, "computer_at")
    assert not stored(stack, race, "ended_at")

    stack.start(*PLAY_WORKER)

    wait_for(lambda: stored(stack, thinking, "computer_at") is None, what="the computers' turns")
    wait_for(lambda: stored(stack, race, "ended_at") and stored(stack, silent, "ended_at"), what="the deadlines")

    assert tables.read(player, thinking)["choices"]
    moves = tables.get(friend, f"/games/{tables.read(friend, race)['my_game_id']}/moves")["results"]
    assert [move["type"] for move in moves] == ["time_out"]
    log = tables.get(player, f"/tables/{silent['id']}/actions?limit=100")["results"]
    assert list({entry["version"]: entry["seat"] for entry in log}.values()) == [0, 1, 0, 1, 0]
    assert [entry["by"] for entry in log] == ["computer"] * (len(log) - 1) + ["server"]
    assert stack.run("shell", "--no-imports", "-c", REPLAY_ALL).stdout == "[]\n"
