"""The OpenAPI spec: made by drf-spectacular and pydantic from each operation's declaration, and served."""

import inspect
import json
from collections import defaultdict
from functools import cache
from http import HTTPStatus
from pathlib import Path
from types import NoneType
from typing import Any, Literal, get_args, get_origin

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.drainage import error
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ComponentRegistry, ResolvedComponent
from pydantic import TypeAdapter
from pydantic.alias_generators import to_camel
from pydantic.json_schema import GenerateJsonSchema

from core import scopes
from core.http import problems
from core.http.cursors import Page
from core.http.endpoints import Operation, Staff
from core.http.problems import MethodNotAllowed, Problem
from core.http.renderers import to_json

Schema = dict[str, Any]
REFERENCE = "#/components/schemas/{model}"
PAGE_NAMES = {
    **{f"{name}Entry": name for name in ("Audit", "Data", "Leaderboard", "Log")},
    **{f"{name}Summary": name for name in ("Job", "ManagedPack")},
    "PoolLevel": "Pool",
}
"""A `Page[Game]` is a `GamePage` to generated clients. These have shorter names."""


class _Plain(GenerateJsonSchema):
    """Leaves out what generated clients trip over."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # A title on a field would become a class of that name.

    def default_schema(self, schema: Any) -> Schema:
        # A default would make generated clients send the field, and generated TypeScript demand it.
        return self.generate_inner(schema["schema"])


@cache
def _schema_json(kind: Any, mode: Literal["validation", "serialization"]) -> str:
    """Many operations share a type. As text, so that each gets a copy of its own."""
    return json.dumps(TypeAdapter(kind).json_schema(ref_template=REFERENCE, mode=mode, schema_generator=_Plain))


class Components:
    def __init__(self, registry: ComponentRegistry) -> None:
        self.registry = registry

    def inline(self, kind: Any, mode: Literal["validation", "serialization"] = "serialization") -> Schema:
        """The schema of `kind`, with the types that it refers to registered."""
        schema: Schema = json.loads(_schema_json(kind, mode))
        for name, part in schema.pop("$defs", {}).items():
            self._register(name, part)
        return schema

    def reference(self, kind: type, mode: Literal["validation", "serialization"] = "serialization") -> Schema:
        name = kind.__name__
        if get_origin(kind) is Page:
            row = get_args(kind)[0].__name__
            name = f"{PAGE_NAMES.get(row, row)}Page"
        return self._register(name, self.inline(kind, mode) | {"title": name})

    def problem(self, problem: type[Problem]) -> Schema:
        carried = self.inline(problem.members) if problem.members else {"properties": {}, "required": []}
        properties = {
            "type": {"type": "string"},
            "title": {"type": "string"},
            "status": {"type": "integer", "const": problem.status},
            "code": {"type": "string", "const": problem.code},
            "detail": {"type": "string"},
        }
        schema = {
            "type": "object",
            "description": problem.__doc__,
            "properties": properties | carried["properties"],
            "required": [*properties, *carried["required"]],
        }
        return self._register(f"{problem.__name__}Problem", schema)

    def _register(self, name: str, schema: Schema) -> Schema:
        component = ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, object=name)  # type: ignore[no-untyped-call]
        self.registry.register_on_missing(component)
        if self.registry[component].schema != schema:
            error(f"Two different types are named {name}.")
        return {"$ref": REFERENCE.format(model=name)}


RETRY_AFTER = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}


class OperationSchema(AutoSchema):
    @property
    def declared(self) -> Operation:
        operation: Operation = getattr(self.view, self.method.lower())
        return operation

    def get_operation_id(self) -> str:
        return to_camel(self.declared.function.__name__)

    def get_summary(self) -> str:
        return self.declared.summary

    def get_description(self) -> str:  # type: ignore[override]
        text = inspect.getdoc(self.declared.function) or ""
        if isinstance(self.view, Staff):
            return f"{text}\n\nScope: `{'`, `'.join(scopes.needed(self.method, self.declared.scope))}`.".lstrip()
        return text

    def get_request_serializer(self) -> None:
        return None

    def get_response_serializers(self) -> Any:
        return {}

    def get_operation(self, *args: Any, **kwargs: Any) -> Schema | None:
        entry = super().get_operation(*args, **kwargs)
        if entry is None:
            return None
        components, declared, id = Components(self.registry), self.declared, self.get_operation_id()
        entry.setdefault("security", [])
        for parameter in entry.get("parameters", []):
            if choices := get_args(declared.types[parameter["name"]]):
                parameter["schema"]["enum"] = sorted(choices)
        if query := declared.types.get("query"):
            entry["parameters"] = entry.get("parameters", []) + _parameters(components.inline(query))
        if body := declared.types.get("body"):
            content = {"application/json": {"schema": components.reference(body, "validation")}}
            if id in _examples("requests"):
                content["application/json"]["example"] = _examples("requests")[id]
            entry["requestBody"] = {"required": True, "content": content}
        for status, answer in _answers(declared.returns).items():
            response: Schema = {"description": HTTPStatus(status).phrase}
            entry["responses"][str(status)] = response
            if answer:
                response["content"] = {"application/json": {"schema": components.reference(answer)}}
        by_status = defaultdict(list)
        for problem in dict.fromkeys([*self._implied_errors(), *declared.errors]):
            by_status[problem.status].append(problem)
        for status, listed in sorted(by_status.items()):
            entry["responses"][str(status)] = _error_response(components, listed)
        _add_answers(entry, _examples("answers").get(id, {}))
        merged: Schema = _merged(entry, declared.overrides)
        return merged

    def _implied_errors(self) -> list[type[problems.Problem]]:
        implied: list[type[problems.Problem]] = [problems.RateLimited, problems.Unavailable]
        if self.declared.types.keys() & {"body", "query"}:
            implied.append(problems.Invalid)
        if "body" in self.declared.types:
            implied += [problems.TooLarge, problems.UnsupportedMediaType]
        if self.view.authentication_classes:
            implied += [problems.NotAuthenticated, problems.AccountBanned]
        if isinstance(self.view, Staff):
            implied.append(problems.Forbidden)
        if "{" in self.path:
            implied.append(problems.NotFound)
        return implied


def _answers(returns: Any) -> dict[int, Any]:
    """The type of each status's body, or None, by the type that an operation returns."""
    if returns is NoneType:
        return {204: None}
    if not issubclass(get_origin(returns) or returns, HttpResponseBase):
        return {200: returns}
    (answer,) = get_args(returns) or [NoneType]
    statuses = getattr(returns, "statuses", [200])
    return {status: None if status == 304 or answer is NoneType else answer for status in statuses}


def _parameters(query: Schema) -> list[Schema]:
    parameters = []
    for name, schema in query["properties"].items():
        parameter = {"name": name, "in": "query", "required": name in query.get("required", ())}
        if "description" in schema:
            parameter["description"] = schema.pop("description")
        # A query string cannot say null.
        options = [option for option in schema.get("anyOf", [schema]) if option.get("type") != "null"]
        parameters.append(parameter | {"schema": options[0] if len(options) == 1 else {"anyOf": options}})
    return parameters


def _error_response(components: Components, listed: list[type[problems.Problem]]) -> Schema:
    references = {problem.code: components.problem(problem) for problem in listed}
    response: Schema = {
        "description": ", ".join(f"`{code}`" for code in references),
        "content": {problems.MEDIA_TYPE: {"schema": {"oneOf": list(references.values())}}},
    }
    return response | {"headers": RETRY_AFTER} if listed[0].status in (429, 503) else response


@cache
def _examples(kind: Literal["requests", "answers"]) -> dict[str, Any]:
    """By operation id. A test sends the requests in order; `python -m tests.support.examples` records answers."""
    examples: dict[str, Any] = json.loads(Path(__file__).with_name(f"example_{kind}.json").read_bytes())
    return examples


def _add_answers(entry: Schema, recorded: dict[str, Any]) -> None:
    for status, answer in recorded.items():
        for content in entry["responses"][status]["content"].values():
            content["example"] = answer


def _merged(base: Any, extra: Any) -> Any:
    if isinstance(base, dict) and isinstance(extra, dict):
        return base | {key: _merged(base.get(key), value) for key, value in extra.items()}
    return base + extra if isinstance(base, list) else extra


@cache
def spec_json() -> bytes:
    return to_json(SchemaGenerator().get_schema(public=True))  # type: ignore[no-untyped-call]


@csrf_exempt
def served_spec(request: HttpRequest) -> HttpResponse:
    if request.method not in ("GET", "HEAD"):
        response = MethodNotAllowed().response()
        response["Allow"] = "GET, HEAD"
        return response
    return HttpResponse(spec_json(), content_type="application/json")
