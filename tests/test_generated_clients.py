"""Clients generated from openapi.yaml type-check, and play the examples of docs/examples against a real server."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.later_server import LaterServer
from tests.support.stack import ROOT
from tests.support.tools import needs

pytestmark = pytest.mark.once

PLAYED = "The tip cost 250.\nThe game is completed with 1750 points.\n"
GSON = Path("/usr/share/java/gson.jar")
BRIEF_RUNS = {  # Java's defaults suit a program that runs for hours, and npm's ask the registry for news.
    "JDK_JAVA_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:ReservedCodeCacheSize=256m",
    "npm_config_audit": "false",
    "npm_config_update_notifier": "false",
}


def example(language, folder):
    shutil.copytree(ROOT / "docs/examples" / language, folder, dirs_exist_ok=True)
    shutil.copy(ROOT / "openapi.yaml", folder)
    return runner(folder)


def runner(folder):
    environment = os.environ | BRIEF_RUNS | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}

    def run(*command):
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@needs("npm")
def test_typescript(served, tmp_path):
    run = example("typescript", tmp_path)
    run("npm", "install", "--prefer-offline", "--ignore-scripts")
    run("npm", "run", "generate")

    assert run("npm", "run", "--silent", "play", served.url) == PLAYED
    code = re.sub(r"/\*.*?\*/", "", (tmp_path / "ninefold.d.ts").read_text(), flags=re.DOTALL)
    # The generator gives every answer's headers an open index; nothing else may be untyped.
    assert set(re.findall(r" *(.*(?:\bunknown\b|\bany\b).*)", code)) == {
        "[name: string]: unknown;",
        "value: unknown;",
    }  # A player's data is any JSON.


def test_python(served, tmp_path):
    run = example("python", tmp_path)
    run("openapi-python-client", "generate", "--path", "openapi.yaml", "--meta", "none", "--fail-on-warning")
    # client.py is the generator's own, the same for every spec, and mistypes its `__exit__`.
    (tmp_path / "mypy.ini").write_text("[mypy]\nstrict = True\n[mypy-ninefold_client.client]\nignore_errors = True\n")
    run("mypy", "--cache-dir", os.devnull, "ninefold_client", "play.py")

    assert run(sys.executable, "play.py", served.url) == PLAYED
    with LaterServer(served.url, keep={"version_conflict"}) as later:
        assert run(sys.executable, "play.py", later.url) == PLAYED.replace("completed", "later_completed")
    with LaterServer(served.url) as later, pytest.raises(AssertionError, match=r"UnknownProblem\(.*later_version_"):
        run(sys.executable, "play.py", later.url)


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    """What openapi-generator makes of each configuration in clients/, and for Kotlin of none."""
    folder = tmp_path_factory.mktemp("clients")
    shutil.copy(ROOT / "openapi.yaml", folder)
    shutil.copytree(ROOT / "clients", folder, dirs_exist_ok=True)
    (folder / "default.yaml").write_text(
        "generatorName: kotlin\ninputSpec: openapi.yaml\noutputDir: generated/default\n"
        "globalProperties: {apiDocs: false, apiTests: false, modelDocs: false, modelTests: false}"
    )
    configurations = [f"{name}.yaml" for name in ("default", "kotlin", "swift", "dart", "typescript")]
    runner(folder)("openapi-generator-cli", "batch", *configurations)
    return folder / "generated"


@needs("java", "npm")
def test_typescript_fetch(served, generated, tmp_path):
    run = example("typescript-fetch", tmp_path)
    shutil.copytree(generated / "typescript", tmp_path / "generated/typescript")
    run("npm", "install", "--prefer-offline", "--ignore-scripts")
    run("npm", "run", "build")
    played = (
        "Every empty cell has candidates: true.\nReading it again gives 304.\nStale moves get {0}version_conflict.\n"
        "The {0}single game is {0}completed with 1500 points.\nThe table logged {0}resign by {0}person.\n"
    )

    assert run("npm", "run", "--silent", "play", served.url) == played.format("")
    with LaterServer(served.url) as later:
        assert run("npm", "run", "--silent", "play", later.url) == played.format("later_")


# The default models use Moshi, which no Debian package has. These are the two annotations that they import.
MOSHI = """package com.squareup.moshi
annotation class Json(val name: String)
annotation class JsonClass(val generateAdapter: Boolean)
"""
DEFAULT_REQUESTS = """package org.openapitools.client.models
val id: java.util.UUID = java.util.UUID.randomUUID()
val place = AnyMove(id, 1, AnyMove.Type.place, cell = 0, digit = 5)
val batch = MoveBatch(listOf(place, AnyMove(id, 1, AnyMove.Type.pause)))
val action = NewTableAction(id, NewTableActionAction(NewTableActionAction.Type.place, listOf(1, 2), listOf(3, 4)), 1)
fun anyResult(receipt: Receipt) = receipt.copy(result = mapOf("0" to listOf(5)))
"""


@needs("java", "kotlinc", GSON)
def test_kotlin(served, generated, tmp_path):
    run = example("kotlin", tmp_path)
    (tmp_path / "Moshi.kt").write_text(MOSHI)
    (tmp_path / "Requests.kt").write_text(DEFAULT_REQUESTS)
    ours = generated / "kotlin/src/main/kotlin/ninefold/client"
    sources = [ours / "models", ours / "infrastructure/Serializer.kt", *ours.glob("infrastructure/*Adapter.kt")]
    sources += [generated / "default/src/main/kotlin/org/openapitools/client/models", *tmp_path.glob("*.kt")]
    options = ["-J-Xms1g", "-J-Xmx1g", "-nowarn", "-include-runtime", "-no-reflect"]
    run("kotlinc", *options, "-classpath", GSON, "-d", "play.jar", *sources)
    play = ["java", "-classpath", f"play.jar{os.pathsep}{GSON}", "PlayKt"]
    played = (
        "Stale moves get {0}version_conflict.\nThe moves are [{0}applied, {0}applied].\n"
        "The games are [{0}gave_up].\nThe table is {0}ended.\n"
    )

    assert run(*play, served.url) == played.format("")
    with LaterServer(served.url) as later:
        assert run(*play, later.url) == played.format("later_")


@needs("java")
@pytest.mark.parametrize(
    ("file", "line"),
    [
        ("swift/**/MoveBatch.swift", "public var moves: [AnyMove]"),
        ("swift/**/AnyMove.swift", "public var digit: Int?"),
        ("swift/**/Receipt.swift", "public var result: JSONValue"),
        ("swift/**/Game.swift", "public var endReason: String?"),
        ("swift/**/Problem.swift", "public var code: String"),
        ("swift/**/TableActionAction.swift", "public var type: String"),
        ("swift/**/NewGame.swift", "public var date: OpenAPIDateWithoutTime?"),
        ("dart/**/move_batch.dart", "List<AnyMove> moves;"),
        ("dart/**/receipt.dart", "Object result;"),
        ("dart/**/table.dart", "Object? state;"),
        ("dart/**/audit_change.dart", "Object? old;"),
        ("dart/**/game.dart", "String? endReason;"),
        ("dart/**/problem.dart", "String code;"),
        ("dart/**/profile_change.dart", "if (this.email.isPresent) {"),
    ],
)
def test_swift_and_dart_are_generated_with_types_that_hold_every_answer(generated, file, line):
    (found,) = generated.glob(file)

    assert line in [text.strip() for text in found.read_text().splitlines()]
