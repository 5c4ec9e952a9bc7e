"""Real Redis servers that change their roles, and one in cluster mode."""

import kombu
import pytest
import redis

from tests.support.relay import Relay
from tests.support.servers import Redis, free_port, wait_for
from tests.support.stack import Stack
from tests.support.tools import needs

pytestmark = [pytest.mark.once, needs("redis-server")]


def test_every_role_finds_the_new_primary(tmp_path):
    """As with a hosted Redis, new connections go to the new primary, and old ones stay with what is then a replica."""
    with Stack(tmp_path) as stack:
        servers = [stack.enter_context(Redis()) for _ in range(2)]
        old, new = (stack.enter_context(redis.Redis.from_url(server.url)) for server in servers)
        address = stack.enter_context(Relay(servers[0].port))
        stack.env |= {"REDIS_URL": f"redis://127.0.0.1:{address.port}/0", "EMAIL_URL": "consolemail://"}
        stack.migrate()
        worker, beat = stack.start("worker", "--queues", "play", "--concurrency", "1"), stack.start("beat")
        stack.serve("web")
        send = stack.api().post

        def order_and_cancel():
            job = staff.post("/ops/jobs", json={"level": 1, "count": 1}).raise_for_status().json()
            staff.delete(f"/ops/jobs/{job['id']}")

        def mail_arrives(name):
            account = {"username": name, "password": "nine by nine", "email": f"{name}@example.com"}
            send("/auth/register", json=account).raise_for_status()
            send("/auth/password-reset", json={"email": account["email"]}).raise_for_status()
            wait_for(lambda: worker.poll() is not None or f"To: {account['email']}" in stack.log.read_text())
            return worker.poll() is None

        staff = stack.api(stack.run("staff_token", "operator").stdout.strip())
        assert mail_arrives("before")

        old.replicaof("127.0.0.1", servers[1].port)
        wait_for(lambda: worker.poll() is not None or stack.log.read_text().count("Redis takes no writes") > 1)
        address.target = servers[1].port

        beat.terminate()  # So that only the web process can have sent what comes.
        assert beat.wait(20) == 0
        new.delete("generate")
        wait_for(lambda: order_and_cancel() or new.llen("generate"), what="a task from the web process")
        assert mail_arrives("after")
        worker.terminate()
        assert worker.wait(20) == 0


@pytest.mark.parametrize("answer", ["ack", "reject"])
def test_a_task_whose_end_redis_missed_does_not_hold_up_the_next(answer):
    with (
        Redis() as server,
        redis.Redis.from_url(server.url) as client,
        kombu.Connection("127.0.0.1", port=server.port, transport="core.redis_queue:Transport") as broker,
        broker.SimpleQueue("play") as queue,
    ):
        queue.consumer.qos(prefetch_count=1)
        queue.put("first")
        queue.put("second")
        first = queue.get(timeout=5)

        client.replicaof("127.0.0.1", free_port())
        with pytest.raises(redis.ConnectionError):
            getattr(first, answer)()
        client.replicaof("no", "one")

        assert queue.get(timeout=5).payload == "second"
        assert client.hexists("unacked", first.delivery_tag)


def test_a_worker_that_cannot_go_on_says_so_by_its_status(tmp_path):
    with Stack(tmp_path) as stack:
        stack.env["REDIS_URL"] = stack.enter_context(Redis()).url
        stack.enter_context(redis.Redis.from_url(stack.env["REDIS_URL"])).set("webhooks", "another program's")
        stack.migrate()

        done = stack.run("worker", "--queues", "webhooks", "--concurrency", "1", check=False, timeout=60)

    assert (done.returncode, "WRONGTYPE" in done.stderr) == (1, True)


def test_a_cluster_is_refused_at_the_start(tmp_path):
    cluster = Redis()
    cluster.options = ["--cluster-enabled", "yes", "--cluster-port", str(free_port())]
    with cluster, Stack(tmp_path) as stack:
        for role, database in ("worker", 0), ("web", 1), ("beat", 0), ("serve", 0):
            stack.env["REDIS_URL"] = f"redis://127.0.0.1:{cluster.port}/{database}"

            done = stack.run(role, check=False, timeout=60)

            assert done.returncode == 1
            assert done.stderr.startswith("ninefold: REDIS_URL names a Redis in cluster mode.")
