"""The admin's forms, whose fields come from the bodies that the operations of /ops take."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any
from uuid import UUID, uuid5

from django import forms
from django.contrib import messages
from django.contrib.admin.helpers import AdminForm
from django.forms.utils import pretty_name
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from pydantic import ValidationError

from accounts import wallet
from core import outbox
from core.http.problems import Problem
from core.http.validation import Body
from games.sudoku import rulesets
from ops.staff.audit import Actor
from puzzles.engine.levels import LEVELS, Technique, levels_of
from puzzles.layouts.variants import VARIANTS

Schema = dict[str, Any]

CHOICES: dict[str, Callable[[], Iterable[object]]] = {
    "variant": lambda: VARIANTS,
    "level": lambda: LEVELS,
    "technique": lambda: filter(levels_of, Technique),
    "ruleset": lambda: (rules.name for rules in rulesets.all_current()),
    "events": lambda: outbox.EVENTS,
}
"""Of the fields for which the spec lists no values."""


class StaffForm(forms.Form):
    """A form with a field for each of its `body`, named by its path there, as `prices.tip`.

    It changes only what was edited, however long its page has been open: the page carries the values that it first
    showed, and `changed_data` names the fields that differ from those.
    """

    body: type[Body] = Body
    left_out: Sequence[str] = ()
    about, button = "", "Save"

    def __init__(self, request: HttpRequest, row: Any = None) -> None:
        is_sent = request.method == "POST"
        super().__init__(request.POST if is_sent else None, request.FILES if is_sent else None)
        self.request, self.row, self.actor = request, row, Actor.in_admin(request)
        schema = self.body.model_json_schema()
        leaves = dict(_leaves(schema, schema.get("$defs", {})))
        self.paths = [path for path in leaves if path not in self.left_out]
        self.fields |= {path: _field(path, leaves[path]) for path in self.paths if path not in self.fields}
        self.order_fields(self.field_order)
        self.initial = {name: getattr(row, name) for name in self.fields if hasattr(row, name)}
        for name, field in self.fields.items():
            field.show_hidden_initial = not is_sent or self.add_initial_prefix(name) in self.data

    def save(self) -> HttpResponse | None:
        """Call the operation. Without an answer, the row's page comes again."""
        raise NotImplementedError

    def edits(self, *, whole: bool = False) -> dict[str, Any]:
        """The edited fields, nested as in the body. With `whole`, the others too, as they are stored now."""
        nested: dict[str, Any] = {}
        for path in self.paths:
            if whole or path in self.changed_data:
                *groups, name = path.split(".")
                node = nested
                for group in groups:
                    node = node.setdefault(group, {})
                node[name] = self.cleaned_data[path] if path in self.changed_data else self[path].initial
        return nested

    def request_id(self) -> UUID:
        """For a form with a `page_id`: the same if it is sent twice, and another once staff have edited it."""
        return uuid5(self.cleaned_data["page_id"], repr(self.cleaned_data))

    def done(self, news: str, to: str, *arguments: Any) -> HttpResponse:
        messages.success(self.request, news)
        return redirect(to, *arguments)

    def show(self, refusal: Problem | ValidationError) -> None:
        """Put each fault beside the field that it names or lies in, or else the first of the group that it names."""
        if isinstance(refusal, Problem):
            errors = refusal.carried.get("errors", {"": [{"detail": refusal.detail}]})
            faults = [(path, fault["detail"]) for path in errors for fault in errors[path]]
        else:
            faults = [(".".join(map(str, fault["loc"])), fault["msg"]) for fault in refusal.errors()]
        for path, detail in faults:
            near = (name for name in self.fields if f"{path}.".startswith(f"{name}.") or name.startswith(f"{path}."))
            self.add_error(next(near, None), detail.removeprefix("Value error, "))

    def laid_out(self) -> AdminForm:
        """With a heading for each group of fields."""
        groups: dict[str, list[str]] = {}
        for name in self.fields:
            groups.setdefault(name.rpartition(".")[0], []).append(name)
        fieldsets: Any = [(pretty_name(group.replace(".", " ")), {"fields": names}) for group, names in groups.items()]
        return AdminForm(self, fieldsets, {})  # type: ignore[arg-type]


def _leaves(schema: Schema, definitions: Schema, path: str = "") -> Iterator[tuple[str, Schema]]:
    schema = schema | schema.get("anyOf", [{}])[0]  # The other is null.
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    if "properties" not in schema:
        yield path, schema
    for name, inner in schema.get("properties", {}).items():
        yield from _leaves(inner, definitions, f"{path}.{name}".lstrip("."))


def _field(path: str, schema: Schema) -> forms.Field:
    """None is required: the body says which are missing."""
    name, kind, about = path.rpartition(".")[2], schema["type"], schema.get("description", "").replace("`", "")
    options: dict[str, Any] = {"required": False, "label": pretty_name(name), "help_text": about}
    choices = [(str(one), str(one)) for one in (CHOICES[name]() if name in CHOICES else schema.get("enum", ()))]
    if kind == "array":
        return forms.MultipleChoiceField(choices=choices, widget=forms.CheckboxSelectMultiple, **options)
    if choices:
        coerce = int if kind == "integer" else str
        return forms.TypedChoiceField(choices=[("", ""), *choices], coerce=coerce, empty_value=None, **options)
    if kind == "boolean":
        return forms.BooleanField(initial=schema.get("default"), **options)
    if kind == "integer":
        return forms.IntegerField(min_value=schema["minimum"], max_value=schema["maximum"], **options)
    if schema.get("format") == "date-time":
        widget = forms.DateTimeInput({"type": "datetime-local", "step": 1}, format="%Y-%m-%dT%H:%M:%S")
        options["help_text"] = f"In UTC. {about}"
        return forms.DateTimeField(widget=widget, **options)
    if schema.get("pattern") == wallet.ITEM_NAME:
        refusals = {"invalid": wallet.ITEM_RULE}
        return forms.RegexField(wallet.ITEM_NAME, strip=True, empty_value=None, error_messages=refusals, **options)
    return forms.CharField(max_length=schema.get("maxLength"), **options)
