"""The npm package in clients/javascript, in Node. tests/web/ checks its rules against the worked cases."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from config import __version__
from tests.support import sudoku
from tests.support.backups import back_up
from tests.support.servers import free_port
from tests.support.stack import ROOT
from tests.support.tools import needs
from tests.test_generated_clients import runner

pytestmark = pytest.mark.once

HERE, PACKAGE = Path(__file__).parent, ROOT / "clients/javascript"
INSTALL = ("npm", "install", "--prefer-offline", "--ignore-scripts")
MEMBERS = """import * as library from "ninefold-client";
const client = library.createClient({ url: "http://127.0.0.1", storage: new Map(), fetch });
console.log(JSON.stringify([Object.keys(library), Object.keys(client)]));"""


@needs("npm")
def test_the_packed_library_plays_a_killer_without_the_server(served, tmp_path):
    source = shutil.copytree(PACKAGE, tmp_path / "clients/javascript", ignore=shutil.ignore_patterns("node_modules"))
    (tmp_path / "openapi.yaml").write_text(served.api().get("/openapi.json").text)
    runner(source)(*INSTALL)
    runner(source)("npm", "pack")
    app = shutil.copytree(ROOT / "docs/examples/offline", tmp_path / "app")
    run = runner(app)
    run(*INSTALL, source / f"ninefold-client-{__version__}.tgz")
    run("npx", "tsc")

    assert run("node", "play.js", served.url, "stock") == "2 games are in stock.\n"
    assert run("node", "play.js", f"http://127.0.0.1:{free_port()}", "play") == "The killer is completed.\n"
    assert run("node", "play.js", served.url, "sync") == "The server gives it 2000 points.\n"
    assert run("node", "play.js", served.url, "stock") == "2 games are in stock.\n"
    api = served.api(json.loads((app / "saved/session").read_text())["token"])
    games = api.get("/games/changes", params={"variant": "killer"}).json()["results"]
    assert sorted(game["score"] for game in games) == [0, 0, 2000]
    assert len((app / "play.ts").read_text().splitlines()) < 40

    exported, members = json.loads(run("node", "--input-type=module", "--eval", MEMBERS))
    types = (PACKAGE / "types/index.d.ts").read_text()
    client = re.search(r"interface Client {(.*?)\n}", types, re.DOTALL)[1]
    assert set(exported) == set(re.findall(r"export (?:function|class) (\w+)", types))
    assert set(members) == set(re.findall(r"\n  (\w+)[(<]", client))


@needs("node")
def test_sending_and_the_clock(served, tmp_path, monkeypatch):
    api, fixture = served.guest(), tmp_path / "fixture.json"
    fixture.write_text(json.dumps({"game": sudoku.start(api), "rules": api.get("/rules").json()}))
    monkeypatch.setenv("FIXTURE", str(fixture))

    assert re.search(r"\bpass 10\b", runner(HERE)("node", "--test", "units.mjs"))


@needs("node")
def test_bundled_puzzles_are_played_before_the_first_connection(served):
    export = ("export_puzzles", "--format", "jsonl", "--level", "1", "--variant")
    puzzles = [served.run(*export, variant).stdout.splitlines()[0] for variant in ("classic", "killer", "jigsaw")]

    printed = runner(HERE)("node", "bundled.mjs", served.url, served.api().get("/rules").text, *puzzles)

    assert printed == "3 games have arrived.\n"


@needs("node")
def test_two_devices_lose_nothing_to_the_network_kills_and_a_restore(stack):
    stack.migrate()
    stack.serve("web")
    command = ["timeout", "120", "node", HERE / "devices.mjs", stack.url, "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as devices:
        assert devices.stdout.readline() == "back up\n"
        restore = back_up(stack)
        devices.stdin.write("\n")
        assert devices.stdout.readline() == "restore\n"
        restore()
        seen, _ = devices.communicate("\n")

    assert devices.returncode == 0
    assert all(json.loads(seen).values()), seen
