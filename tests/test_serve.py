"""A real `ninefold serve`."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil
import pytest

from tests.support import sudoku
from tests.support.servers import wait_for


def descendants(process):
    return psutil.Process(process.pid).children(recursive=True)


def command_of(process):
    """Empty once it has ended, which it may do at any moment."""
    try:
        return process.cmdline()
    except psutil.NoSuchProcess:
        return []


def worker_of(process, queue):
    children = psutil.Process(process.pid).children()
    return next((child for child in children if queue in command_of(child)), None)


def gone(processes):
    return not any(map(command_of, processes))


def test_a_flawless_campaign_scores_full_points_and_the_bonus(served):
    player = served.guest()

    game = sudoku.finish(player, sudoku.start(player, "campaign"))

    assert game["end_reason"] == "completed"
    assert game["speed_bonus"] == 18_000_000 // (1800 + game["elapsed_ms"] // 1000)
    assert game["score"] == 30_000 + game["speed_bonus"]


def test_generating_gives_way_to_the_other_processes(served):
    """Niceness only counts among the processes of one session."""
    generating, playing = (wait_for(partial(worker_of, served.server, queue)) for queue in ("generate", "play"))

    wait_for(lambda: generating.nice() > playing.nice())
    assert os.getsid(generating.pid) == os.getsid(playing.pid)


def test_it_says_where_to_go_next(served):
    wait_for(lambda: f"{served.url}/docs" in served.log.read_text())


def test_a_second_one_on_the_same_port_says_so(served):
    done = served.run("serve", "--port", served.url.rpartition(":")[2], check=False)

    assert done.returncode == 1
    assert "Address already in use" in done.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.once
def test_it_restarts_a_dead_child_and_a_signal_stops_all(stack, stop):
    stack.migrate()
    serve = stack.serve()
    first = wait_for(lambda: worker_of(serve, "play"))
    first.kill()
    wait_for(lambda: worker_of(serve, "play") not in (None, first))
    family = descendants(serve)

    serve.send_signal(stop)

    assert serve.wait(15) == 0
    wait_for(lambda: gone(family), seconds=2)


@pytest.mark.once
def test_an_idle_worker_ends_and_its_next_task_brings_it_back(stack):
    stack.migrate()
    serve = stack.serve("serve", "--idle-seconds", "1")
    wait_for(lambda: worker_of(serve, "webhooks"))
    wait_for(lambda: not worker_of(serve, "webhooks"))

    stack.run("shell", "--no-imports", "-c", "from core import tasks; tasks.send('webhooks.sweep')")

    wait_for(lambda: worker_of(serve, "webhooks"))
    wait_for(lambda: not worker_of(serve, "webhooks"))  # With the task still waiting, it would start again.
    assert not list(stack.folder.glob("data/queue/messages/*.webhooks.msg"))
    assert worker_of(serve, "play")
    assert "restarting" not in stack.log.read_text()


def test_sign_ins_leave_a_web_process_no_larger(stack):
    stack.migrate()
    web, api = stack.serve("web"), stack.api()

    def sign_in(number):
        return api.post("/auth/login", json={"username": f"nobody{number}", "password": "not the one"}).status_code

    def megabytes():
        return sum(process.memory_info().rss for process in descendants(web)) / 2**20

    sign_in(0)
    before = megabytes()
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(sign_in, range(24))) <= {401, 503}

    assert megabytes() - before < 30
