"""The factory in real processes."""

import sys

import psutil
import pytest
import redis

from tests.support.factory import staff_client, unpooled
from tests.support.servers import kill_tree, wait_for

COLD_COMPILE = 300


def flush_broker(stack):
    if stack.redis:
        redis.Redis.from_url(stack.redis.url).flushall()
    else:
        for message in (stack.folder / "data/queue").rglob("*.msg"):
            message.unlink(missing_ok=True)


@pytest.mark.production
def test_a_job_ends_with_exactly_its_count_though_its_worker_is_killed_and_the_broker_flushed(stack):
    stack.migrate()
    stack.serve("web")
    staff = staff_client(stack)
    for level in range(1, 9):
        staff.put(f"/ops/pool/{level}", json={"target": 0})
    path = f"/ops/jobs/{staff.post('/ops/jobs', json={'level': 5, 'count': 7_777}).json()['id']}"
    worker = stack.start("worker", "--queues", "generate", "--concurrency", "1")
    wait_for(lambda: staff.get(path).json()["stored"], seconds=COLD_COMPILE)

    kill_tree(worker)
    flush_broker(stack)
    assert staff.get(path).json()["status"] == "running"
    worker = stack.start("worker", "--queues", "generate", "--concurrency", "2")
    wait_for(lambda: staff.get(path).json()["status"] != "running", seconds=180)

    job = staff.get(path).json()
    assert (job["status"], job["stored"]) == ("done", 7_777)
    assert staff.get("/ops/pool").json()["results"][4]["stock"] == 200 + 7_777
    assert len(set(stack.run("export_puzzles", "--level", "5").stdout.split())) == 200 + 7_777
    worker.terminate()
    assert worker.wait(30) == 0


@pytest.mark.once
def test_serve_grows_the_pool_past_the_starter_set_and_no_huge_job_holds_up_the_rest(stack):
    serve = stack.serve("serve", "--idle-seconds", "3600")
    staff, player = staff_client(stack), stack.guest()
    huge = f"/ops/jobs/{staff.post('/ops/jobs', json={'level': 5, 'count': 10_000_000}).json()['id']}"

    def stocked():
        return all(pool["stock"] >= pool["target"] > 200 for pool in staff.get("/ops/pool").json()["results"])

    wait_for(lambda: stocked() and staff.get(huge).json()["stored"], seconds=COLD_COMPILE)
    flush_broker(stack)
    givens = unpooled(3, 1)[0].givens
    own = f"/puzzles/{player.post('/puzzles', json={'givens': givens}).json()['id']}"
    upload = f"/ops/jobs/{staff.post('/ops/imports', files={'file': givens.encode()}).json()['id']}"
    wait_for(lambda: player.get(own).json()["level"] == 3 and staff.get(upload).json()["duplicate"] == 1)

    assert staff.delete(huge).json()["status"] == "cancelled"
    assert roles_with_numba(serve) == {"web": False, "play": False, "webhooks": False, "generate": True}


def roles_with_numba(serve):
    if sys.platform != "linux":
        pytest.skip("reads the processes' memory maps")
    roles = {}
    for child in psutil.Process(serve.pid).children():
        (role,) = {"web", "play", "webhooks", "generate"} & set(child.cmdline())
        family = [child, *child.children(recursive=True)]
        roles[role] = any(map(has_numba, family))
    return roles


def has_numba(process):
    try:
        return any("/numba/" in mapped.path for mapped in process.memory_maps())
    except psutil.NoSuchProcess:  # The one that compiles the chains has ended.
        return False


@pytest.mark.production
def test_a_pack_gets_exactly_its_puzzles_though_its_worker_is_killed_and_the_broker_flushed(stack):
    stack.migrate()
    stack.serve("web")
    staff, player = staff_client(stack), stack.guest()
    for level in range(1, 9):
        staff.put(f"/ops/pool/{level}", json={"target": 0})
    order = {"title": "Marathon", "order": {"level": 5, "count": 1000}}
    ids = [staff.post("/ops/packs", json=order).json()["id"] for _ in range(6)]
    worker = stack.start("worker", "--queues", "generate", "--concurrency", "1")
    wait_for(lambda: staff.get(f"/ops/packs/{ids[0]}").json()["puzzles"], seconds=COLD_COMPILE)

    kill_tree(worker)
    flush_broker(stack)
    assert staff.get("/ops/packs?status=pending").json()["results"]
    stack.start("worker", "--queues", "generate", "--concurrency", "2")
    wait_for(lambda: len(staff.get("/ops/packs?status=ready").json()["results"]) == len(ids), seconds=180)

    for pack in player.get("/packs").json()["results"]:
        assert [(one["index"], one["level"]) for one in pack["puzzles"]] == [(index, 5) for index in range(1000)]
    assert staff.get("/ops/pool").json()["results"][4]["stock"] == 200
