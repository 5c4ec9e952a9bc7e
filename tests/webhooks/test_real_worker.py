"""Deliveries by a real worker, which is killed while it sends."""

import threading

import pytest
from standardwebhooks import Webhook as Verifier

from tests.support.http_server import HttpServer
from tests.support.servers import kill_tree, wait_for

WORKER = ("worker", "--queues", "webhooks", "--concurrency", "1")


@pytest.mark.production
def test_every_event_arrives_although_the_worker_and_redis_are_killed(stack):
    stack.env["NINEFOLD_WEBHOOK_NETWORKS"] = "127.0.0.1"
    stack.migrate()
    stack.start("beat")
    worker, killed, taken = stack.start(*WORKER), threading.Event(), set()
    stack.serve("web")
    staff = stack.api(stack.run("staff_token", "operator").stdout.strip())

    def answer(request):
        if not killed.is_set():
            killed.wait(30)
            return 500, {}
        taken.add(Verifier(secret).verify(request.body, request.headers)["data"]["user_id"])
        return 200, {}

    def sign_up():
        return {stack.api().post("/auth/guest").json()["user"]["id"] for _ in range(12)}

    with HttpServer() as receiver:
        receiver.answer = answer
        secret = staff.post("/ops/webhooks", json={"url": receiver.url, "events": ["user.created"]}).json()["secret"]
        users = sign_up()
        wait_for(lambda: receiver.requests, what="the first delivery")
        kill_tree(worker)
        if stack.redis:
            stack.redis.kill()
        killed.set()
        users |= sign_up()
        if stack.redis:
            stack.redis.start()
        stack.start(*WORKER)

        wait_for(lambda: taken >= users, seconds=90, what="every event")

    assert taken == users
