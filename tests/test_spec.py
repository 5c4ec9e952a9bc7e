"""The spec: current, complete, and true of a server that is sent bad input."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
import yaml
from django.core.management import call_command
from jsonschema import Draft202012Validator, ValidationError

from tests.support import examples
from tests.support.contract import Contract, inlined, published, spec
from tests.support.stack import ROOT
from tests.support.tools import needs


def operations():
    return [operation for item in spec()["paths"].values() for operation in item.values()]


def shape(value):
    return {key: shape(item) for key, item in value.items() if key.isidentifier()} if isinstance(value, dict) else None


@pytest.mark.once
def test_the_committed_spec_is_current_and_has_no_warning(tmp_path, client):
    call_command("spectacular", "--fail-on-warn", "--validate", "--file", tmp_path / "fresh.yaml")
    committed = (ROOT / "openapi.yaml").read_text()

    stale = committed != (tmp_path / "fresh.yaml").read_text()
    assert not stale, "Run `ninefold spectacular --file openapi.yaml`."
    assert client.get("/api/v1/openapi.json").json() == yaml.safe_load(committed)


@pytest.mark.once
@needs("npx")
def test_redocly_finds_no_error(tmp_path):
    (tmp_path / "openapi.json").write_text(json.dumps(published()))
    quiet = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}
    command = ["npx", "--yes", "--prefer-offline", "--ignore-scripts", "@redocly/cli@2.83.0", "lint", "openapi.json"]

    done = subprocess.run(command, env=os.environ | quiet, cwd=tmp_path, capture_output=True, text=True, timeout=300)

    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-6000:]


def test_no_error_response_is_written_twice():
    listed = [operation["responses"] for item in published()["paths"].values() for operation in item.values()]
    errors = [response for responses in listed for status, response in responses.items() if status >= "400"]
    written = [
        json.dumps(one) for one in (*errors, *published()["components"]["responses"].values()) if "$ref" not in one
    ]

    assert {"$ref": "#/components/responses/RateLimited"} in errors
    assert len(set(written)) == len(written)


def test_operations_have_their_own_id_a_summary_and_typed_errors():
    assert len({operation["operationId"] for operation in operations()}) == len(operations())
    for operation in operations():
        assert operation["summary"]
        errors = [response for status, response in operation["responses"].items() if status >= "400"]
        assert errors
        assert all(list(response["content"]) == ["application/problem+json"] for response in errors)


def test_every_field_of_an_answer_is_required():
    schemas, answers = spec()["components"]["schemas"], set()
    waiting = [json.dumps([operation["responses"] for operation in operations()])]
    while waiting:
        text = re.sub(r'"allOf": \[.*?\]', "", waiting.pop())  # What joins a union has the fields of all its members.
        for name in {part.partition('"')[0] for part in text.split("#/components/schemas/")[1:]} - answers:
            answers.add(name)
            waiting.append(json.dumps(schemas[name]))

    assert "Board" in answers
    loose = [
        name for name in answers if set(schemas[name].get("properties", ())) != set(schemas[name].get("required", ()))
    ]
    # Answers repeat these as they were sent, without needless fields.
    assert sorted(loose) == ["Constraint", "DominoRoll"]


def parts(value):
    if isinstance(value, dict):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from parts(item)


def test_no_number_is_a_constant_or_an_enum():
    numbers = [part for part in parts(published()) if part.get("type") == "integer"]

    assert len(numbers) > 100
    assert [part for part in numbers if "const" in part or "enum" in part] == []


def test_every_union_of_objects_has_a_plain_type_where_it_is_used():
    used = [
        inlined(published())["paths"],
        *(one.get("properties") for one in published()["components"]["schemas"].values()),
    ]
    unions = [
        part for part in parts(used) if sum("$ref" in one for one in part.get("oneOf", part.get("anyOf", ()))) > 1
    ]

    assert len(unions) > 100
    assert [union for union in unions if len(union.get("allOf", ())) != 1] == []
    assert [part for part in parts(used) if part.get("$ref", "").endswith("/Move")] == []


@pytest.mark.parametrize(
    ("method", "path", "operation", "status", "field"),
    [("get", "/games/1", "getGame", 200, "mode"), ("post", "/games/1/moves", "sendMoves", 409, "code")],
)
def test_a_later_value_fits_the_published_spec_but_fails_our_own_tests(method, path, operation, status, field):
    recorded = json.loads(examples.FILE.read_text())[operation][str(status)]
    headers = {"Content-Type": "application/json" if status == 200 else "application/problem+json"}
    known, later = (httpx.Response(status, json=recorded | new, headers=headers) for new in ({}, {field: "later"}))

    Contract.of(spec).check(method, f"/api/v1{path}", known)
    Contract.of(published).check(method, f"/api/v1{path}", known)
    Contract.of(published).check(method, f"/api/v1{path}", later)
    with pytest.raises(ValidationError, match="later"):
        Contract.of(spec).check(method, f"/api/v1{path}", later)


def test_the_examples_fit_their_schemas_and_are_what_a_server_answers(served):
    parts = [part for one in operations() for part in (one.get("requestBody", {}), *one["responses"].values())]
    shown = [content for part in parts for content in part.get("content", {}).values() if "example" in content]
    for content in shown:
        Draft202012Validator({**content["schema"], "components": spec()["components"]}).validate(content["example"])

    def shapes(recorded):
        return {(id, status): shape(answer) for id, one in recorded.items() for status, answer in one.items()}

    committed = json.loads(examples.FILE.read_text())
    assert len(shown) == sum(map(len, committed.values())) + len(json.loads(examples.REQUESTS.read_text()))
    assert shapes(examples.record(served)) == shapes(committed), "Run `python -m tests.support.examples`."


@pytest.mark.production
@pytest.mark.slow(seconds=150)
def test_schemathesis_finds_no_failure_and_no_answer_outside_the_spec(stack):
    stack.migrate()
    stack.serve("web")  # With no worker, so that the jobs it orders cost nothing.
    environment = {
        **stack.env,
        "PYTHONPATH": str(ROOT),
        "SCHEMATHESIS_HOOKS": "tests.support.schemathesis_hooks",
        "SERVER_URL": stack.url,
        "STAFF_TOKEN": stack.run("staff_token", "operator").stdout.strip(),
    }
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    (stack.folder / "closed.json").write_text(json.dumps(spec()))
    command = [Path(sys.executable).with_name("schemathesis"), "run", "closed.json", "--url", stack.url]
    command += ["--checks", checks, "--seed", "9", "--max-examples", "10", "--generation-database", "none"]
    command += ["--phases", "examples,coverage,fuzzing", "--exclude-path-regex", "/events$", "--no-color"]

    done = subprocess.run(command, env=environment, cwd=stack.folder, capture_output=True, text=True, timeout=900)

    assert done.returncode == 0, done.stdout[-6000:] + done.stderr
    assert f"Tested: {len(operations()) - 2}" in done.stdout  # All but the streams, which never end.
