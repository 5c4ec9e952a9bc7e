"""Signs Schemathesis in, and points most of its requests at things that exist, so that they get past the 404."""

import gc
import os
import random
from functools import cache

import httpx
import schemathesis

STAFF_TOKEN = os.environ["STAFF_TOKEN"]
USES_UP_ITS_TOKEN = {"POST /api/v1/auth/logout", "DELETE /api/v1/me", "POST /api/v1/auth/register"}

server = httpx.Client(base_url=f"{os.environ['SERVER_URL']}/api/v1", trust_env=False, timeout=30)
rng = random.Random(9)
gc.set_threshold(50_000)  # Collections would keep walking through the strategies of the whole spec.


def post(path, token=None, **body):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return server.post(path, json=body, headers=headers).raise_for_status().json()


@cache
def fixtures(operation):
    """A player for this operation alone, with the id that its path needs."""
    guest = post("/auth/guest")
    token, path = guest["token"], operation.partition("/api/v1")[2]
    if path.startswith(("/games/{", "/ops/games/", "/ops/puzzles/")):
        game = post("/games", token, mode="single", level=1)
        return token, game["board"]["puzzle_id"] if "puzzles" in path else game["id"]
    if path.startswith("/tables/{"):
        table = post("/tables", token, game="dominoes", seats=3)["id"]
        post(f"/tables/{table}/computers", token, strength="easy")
        if path.endswith("/actions"):
            post(f"/tables/{table}/start", token)
        return token, table
    if path.startswith("/puzzles/{"):
        return token, post("/puzzles", token, givens="123" + "0" * 78)["id"]
    if path.startswith("/ops/jobs/{"):
        return token, post("/ops/jobs", STAFF_TOKEN, level=1, count=1)["id"]
    return token, guest["user"]["id"] if path.startswith("/ops/users/") else None


@schemathesis.hook
def before_call(context, case, kwargs):
    operation = case.operation.label
    token, id = fixtures(operation)
    if operation in USES_UP_ITS_TOKEN:
        token = post("/auth/guest")["token"]
    case.headers["Authorization"] = f"Bearer {STAFF_TOKEN if '/ops/' in operation else token}"
    if isinstance(case.body, dict) and "://" in str(case.body.get("url")):
        case.body["url"] = "http://127.0.0.1:1/"  # So that no made-up host is looked up.
    if id and rng.random() < 0.8:
        case.path_parameters["id"] = id
