"""Requests as pydantic models, and their faults as a 400 that lists them by path."""

import re
from contextlib import suppress
from typing import Annotated, Any, Self

import orjson
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails, PydanticCustomError
from rest_framework.request import Request

from core.http.problems import FieldError, Invalid, UnsupportedMediaType

MAX_ERRORS = 50
BRANCH = "branch:"
"""Begins the tags of a union that is told apart by a function."""
LENGTH_OF_TEXT = re.compile(r"^Value (should have .*) items? after validation")  # How pydantic words it for `Text`.


class Body(BaseModel):
    """A JSON body. Types are exact ("5" and true are no numbers), and outside /ops unknown fields are ignored."""

    model_config = ConfigDict(strict=True, frozen=True, use_attribute_docstrings=True)

    @classmethod
    def of(cls, request: Request) -> Self:
        http = request._request
        if http.body and http.content_type != "application/json":
            raise UnsupportedMediaType
        raw = http.body.removeprefix(b"\xef\xbb\xbf") or b"{}"
        try:
            return cls.model_validate_json(raw, extra=request.parser_context["view"].unknown_fields)
        except ValidationError as error:
            document = None
            with suppress(orjson.JSONDecodeError):
                document = orjson.loads(raw)
            raise _invalid(error, document) from None

    def as_sent(self) -> dict[str, Any]:
        """The fields that the client set, by which a repeated request is recognised."""
        return self.model_dump(mode="json", exclude_unset=True, exclude_none=True)


class Query(BaseModel):
    """A query string. An empty parameter counts as absent."""

    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)

    @classmethod
    def of(cls, request: Request) -> Self:
        try:
            return cls.model_validate({name: value for name, value in request.query_params.items() if value})
        except ValidationError as error:
            raise _invalid(error, None) from None


def _storable(text: str) -> str:
    if "\0" in text:
        raise PydanticCustomError("null_character", "Text must not hold a null character")
    return text


Text = Annotated[str, AfterValidator(_storable)]
"""A string that may go into the database or a query."""

Count = Annotated[int, Field(ge=0, le=2**53 - 1)]
"""A number that JavaScript and both databases hold exactly."""


def _invalid(error: ValidationError, document: Any) -> Invalid:
    errors: dict[str, list[FieldError]] = {}
    for fault in error.errors(include_url=False, include_input=False)[:MAX_ERRORS]:
        message = LENGTH_OF_TEXT.sub(r"String \1 characters", fault["msg"].removeprefix("Value error, "))
        detail = message[:300].rstrip(".") + "."
        errors.setdefault(_path(fault, document), []).append({"code": fault["type"], "detail": detail})
    return Invalid(errors)


def _path(fault: ErrorDetails, node: Any) -> str:
    """Where the fault is in the request. Pydantic's path also names the branch of each union, which ours leaves out."""
    steps = []
    for step in fault["loc"]:
        if isinstance(node, dict) and node.get("type") == step:
            node = {**node, "type": None}
            continue
        if str(step).startswith(BRANCH):
            continue
        steps.append(str(step))
        try:
            node = node[step]
        except (LookupError, TypeError):
            node = None
    if fault["type"] in ("union_tag_invalid", "union_tag_not_found"):
        steps.append("type")
    return ".".join(steps) or "body"
