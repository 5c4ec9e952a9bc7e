"""Reshapes the finished spec, so that generated clients can send every request and outlive newer servers.

What is valid stays valid. docs/clients.md says what each rule means for an app.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import Any

from drf_spectacular.drainage import error

from core.http.problems import MEDIA_TYPE

Schema = dict[str, Any]
PREFIX = "#/components/schemas/"
KNOWN_VALUES = "x-extensible-enum"
"""Takes the place of `enum` in an answer."""
FALLBACK = "x-fallback"
"""Marks the member of a union that stands for those which a later server adds."""


def reshape(result: Schema, **_: Any) -> Schema:
    """The last postprocessing hook for drf-spectacular."""
    document: Schema = json.loads(json.dumps(result))  # A copy in which no two places share an object.
    Reshaper(document).run()
    return document


class Reshaper:
    def __init__(self, document: Schema) -> None:
        self.document = document
        self.schemas: dict[str, Schema] = document["components"]["schemas"]

    def run(self) -> None:
        responses = [response for one in _operations(self.document["paths"]) for response in one["responses"].values()]
        events = [one["requestBody"] for one in _operations(self.document.get("webhooks", {}))]
        for schema in _within(self.document):
            _bound_integers(schema)
        errors = [one for one in responses if MEDIA_TYPE in one.get("content", ())]
        self._join_problems([one["content"][MEDIA_TYPE] for one in errors])
        answers = self._reached([*responses, *events])
        for name, schema in list(self.schemas.items()):
            for field, part in schema.get("properties", {}).items():
                for place in list(_within(part)):
                    self._join(place, name + field.title().replace("_", ""), is_answer=name in answers)
        self._open_values([*responses, *events])
        self.document["components"]["schemas"] = dict(sorted(self.schemas.items()))
        self._share(errors)

    def _share(self, errors: list[Schema]) -> None:
        """Moves each error response that operations have in common to the components, named after its codes."""
        alike = defaultdict(list)
        for response in errors:
            alike[json.dumps(response)].append(response)
        shared: dict[str, Schema] = {}
        for text, places in alike.items():
            if len(places) > 1:
                *members, _fallback = places[0]["content"][MEDIA_TYPE]["schema"]["oneOf"]
                name = "Or".join(one["$ref"].removeprefix(PREFIX).removesuffix("Problem") for one in members)
                if name in shared:
                    error(f"Two different responses are named {name}.")
                shared[name] = json.loads(text)
                for place in places:
                    place.clear()
                    place["$ref"] = f"#/components/responses/{name}"
        self.document["components"]["responses"] = dict(sorted(shared.items()))

    def _join_problems(self, contents: list[Schema]) -> None:
        """Makes every error a `Problem`, whatever its status and code."""
        listed = [content["schema"]["oneOf"] for content in contents]
        every = list({member["$ref"]: member for members in listed for member in members}.values())
        description = "Any error. The fields after `detail` come with some codes only."
        joined = self._add("Problem", self._flat(every, description))
        fallback = self._add("UnknownProblem", self._fallback(joined, "code"))
        for content, members in zip(contents, listed, strict=True):
            content["schema"] = self._tagged(joined, members, "code", fallback)

    def _join(self, place: Schema, name: str, *, is_answer: bool) -> None:
        """Gives a union one plain type in `allOf`, which is all that openapi-generator then sees of it.

        Its own types for a union cannot be sent from Kotlin, and drop or refuse the fields of some members.
        """
        union = self._resolved(place)
        members = [member for member in union.get("oneOf") or union.get("anyOf", ()) if member.get("type") != "null"]
        if "discriminator" in union:
            if "$ref" in place:
                name = "Any" + place.pop("$ref").removeprefix(PREFIX)
            tag = union["discriminator"]["propertyName"]
            joined = self._add(name, self._flat(members, f"The fields of every `{tag}`. Each uses only some."))
            fallback = self._add(f"Unknown{name}", self._fallback(joined, tag)) if is_answer else None
            place.pop("discriminator", None)
            place.update(self._tagged(joined, members, tag, fallback))
        elif len(members) > 1 and all(self._resolved(member).get("type") == "object" for member in members):
            if len(members) < len(union.get("oneOf") or union["anyOf"]):
                error(f"{name} is null or one of several objects. Give those a discriminator, or a field each.")
            union["allOf"] = [self._add("AnyObject", {"type": "object", "description": "An object, as it was sent."})]

    def _tagged(self, joined: Schema, members: list[Schema], tag: str, fallback: Schema | None) -> Schema:
        if fallback is None:
            return {"allOf": [joined], "oneOf": members}
        mapping = {value: one["$ref"] for one in members for value in _values(self._resolved(one)["properties"][tag])}
        # Named in the mapping, the fallback has a tag of its own in TypeScript, and does not spoil narrowing.
        discriminator = {"propertyName": tag, "mapping": mapping | {"unlisted": fallback["$ref"]}}
        return {"allOf": [joined], "oneOf": [*members, fallback], "discriminator": discriminator}

    def _flat(self, members: list[Schema], description: str) -> Schema:
        """One object with the fields of all `members`. It requires those that all of them require."""
        objects = [self._resolved(member) for member in members]
        names = dict.fromkeys(name for one in objects for name in one["properties"])
        return {
            "type": "object",
            "description": description,
            "properties": {
                name: _widest(name, [one["properties"][name] for one in objects if name in one["properties"]])
                for name in names
            },
            "required": [name for name in names if all(name in one.get("required", ()) for one in objects)],
        }

    def _fallback(self, joined: Schema, tag: str) -> Schema:
        flat = self._resolved(joined)
        shared = {name: deepcopy(flat["properties"][name]) for name in flat["required"]}
        return {
            "type": "object",
            "description": f"Its `{tag}` is newer than this spec.",
            "properties": shared | {tag: {"type": "string", "not": {"enum": _values(shared[tag])}}},
            "required": list(shared),
            FALLBACK: True,
        }

    def _open_values(self, answers: list[Schema]) -> None:
        """Makes plain strings of the enums in answers, except the tags by which a union's members are told apart."""
        parts = [*answers, *(self.schemas[name] for name in self._reached(answers))]
        tags = {
            id(self._resolved(member)["properties"][union["discriminator"]["propertyName"]])
            for union in _within(parts)
            if "discriminator" in union
            for member in union["oneOf"]
        }
        for schema in _within(parts):
            if schema.get("type") == "string" and id(schema) not in tags and (values := _values(schema)):
                schema.pop("const", None)
                schema.pop("enum", None)
                schema[KNOWN_VALUES] = values
                known = f"So far: {', '.join(f'`{value}`' for value in values)}."
                schema["description"] = f"{schema.get('description', '')} {known}".strip()

    def _reached(self, start: list[Schema]) -> set[str]:
        """The names of the schemas that `start` refers to, through any number of steps."""
        names: set[str] = set()
        waiting = list(start)
        while waiting:
            found = {one["$ref"].removeprefix(PREFIX) for one in _within(waiting.pop()) if "$ref" in one} - names
            names |= found
            waiting += [self.schemas[name] for name in found]
        return names

    def _resolved(self, schema: Schema) -> Schema:
        return self.schemas[schema["$ref"].removeprefix(PREFIX)] if "$ref" in schema else schema

    def _add(self, name: str, schema: Schema) -> Schema:
        if self.schemas.setdefault(name, schema) != schema:
            error(f"Two different types are named {name}.")
        return {"$ref": PREFIX + name}


def _operations(paths: Schema) -> Iterator[Schema]:
    return (operation for item in paths.values() for operation in item.values())


def _within(part: Any) -> Iterator[Schema]:
    """Each object in a part of the spec, outermost first. Examples and negations are left out."""
    if isinstance(part, list):
        for item in part:
            yield from _within(item)
    elif isinstance(part, dict):
        yield part
        for key, value in part.items():
            if key not in ("example", "examples", "not"):
                yield from _within(list(value.values()) if key == "properties" else value)


def _values(schema: Schema) -> list[Any]:
    return [schema["const"]] if "const" in schema else list(schema.get("enum", ()))


def _bound_integers(schema: Schema) -> None:
    """Generators make an enum class of fixed numbers, which Gson then cannot compile and Moshi reads as text."""
    if schema.get("type") == "integer" and (values := _values(schema)):
        schema.pop("const", None)
        schema.pop("enum", None)
        schema.update(minimum=min(values), maximum=max(values))
        if len(values) <= max(values) - min(values):
            schema[KNOWN_VALUES] = values


def _widest(name: str, fields: Iterable[Schema]) -> Schema:
    """A schema that allows what any of `fields` does. It keeps what they agree on."""
    fields = list(fields)
    options = [option for field in fields for option in field.get("anyOf", [field])]
    typed = [option for option in options if option.get("type") != "null"]
    widest = {key: deepcopy(value) for key, value in typed[0].items() if all(one.get(key) == value for one in typed)}
    if all(_values(option) for option in typed):
        widest.pop("const", None)
        widest["enum"] = list(dict.fromkeys(value for option in typed for value in _values(option)))
    if "$ref" not in widest and ("type" not in widest or (widest["type"] == "array" and "items" not in widest)):
        error(f"The members of a union give their field `{name}` different types. Rename one.")
    widest.pop("description", None)
    if len(typed) < len(options):
        widest = {"anyOf": [widest, {"type": "null"}]}
    descriptions = {field.get("description") for field in fields}
    return widest | {"description": descriptions.pop()} if len(descriptions) == 1 and all(descriptions) else widest
