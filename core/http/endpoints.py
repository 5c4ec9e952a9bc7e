"""Operations: typed functions, from which come their routes, their validation and their entries in the spec."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any, TypeVar, cast, get_type_hints

from django.http.response import HttpResponseBase
from django.urls import URLPattern, path
from django.urls.converters import UUIDConverter
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request
from rest_framework.views import APIView

from core import scopes
from core.http.problems import Problem
from core.http.responses import Response

Handler = TypeVar("Handler", bound=Callable[..., Any])


class Endpoint(APIView):
    """The view of a route for any signed-in player. `routes` gives it a method for each operation."""

    # CORS preflights are answered before they reach a view, so `Allow` must not list OPTIONS.
    http_method_names = [name for name in APIView.http_method_names if name != "options"]
    unknown_fields = "ignore"


class Public(Endpoint):
    """The view of a route that looks at no token."""

    authentication_classes = ()
    permission_classes = ()


class Staff(Endpoint):
    """The view of every route under /ops. An unknown field would be a setting that silently does not hold."""

    permission_classes = (IsAdminUser,)
    unknown_fields = "forbid"

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        if request.method in self.allowed_methods:
            scope = getattr(self, request.method.lower()).scope
            scopes.require(cast(Any, request.user).scopes, scopes.needed(request.method, scope))


@dataclass
class Operation:
    """A function, with what `operation` says of it. Calling it answers a request."""

    function: Callable[..., Any]
    method: str
    path: str
    summary: str
    errors: Sequence[type[Problem]]
    view: type[Endpoint]
    scope: scopes.Scope | None
    overrides: Mapping[str, Any]

    def __post_init__(self) -> None:
        self.types = get_type_hints(self.function)
        self.returns = self.types.pop("return")
        self.readers = {name: kind.of for name, kind in self.types.items() if hasattr(kind, "of")}

    def __call__(self, request: Request, **arguments: Any) -> HttpResponseBase:
        arguments |= {name: read(request) for name, read in self.readers.items()}
        if "request" in self.types:
            arguments["request"] = request
        answer = self.function(**arguments)
        return answer if isinstance(answer, HttpResponseBase) else Response(answer, 204 if answer is None else 200)


def operation(
    route: str,
    summary: str,
    errors: Sequence[type[Problem]] = (),
    *,
    view: type[Endpoint] = Endpoint,
    scope: scopes.Scope | None = None,
    overrides: Mapping[str, Any] | None = None,
) -> Callable[[Handler], Handler]:
    """Make a function the operation at `route`, as in `GET /games/<id:id>`. The spec takes its name and docstring.

    Its parameters are those of the path, `request`, and any whose type has an `of(request)`: a `Body`, a `Query`,
    the `Caller`. It returns its answer's TypedDict, None for a 204, or one of `core.http.responses`.

    `errors` need not list what follows from the route: bad input, a missing token, an unknown id in the path, rate
    limits. `scope` is what staff need for a change. `overrides` is merged into the operation's entry in the spec.
    """
    method, address = route.split(" /")
    view = Staff if address.startswith("ops/") else view

    def decorate(function: Handler) -> Handler:
        vars(function)["operation"] = Operation(
            function, method, address, summary, errors, view, scope, overrides or {}
        )
        return function

    return decorate


def routes(*modules: ModuleType) -> list[URLPattern]:
    """A URL pattern for each path that the modules' operations have. Those of one path must name the same view."""
    by_path: dict[str, list[Operation]] = defaultdict(list)
    for module in modules:
        for value in vars(module).values():
            if isinstance(found := getattr(value, "operation", None), Operation):
                by_path[found.path].append(found)
    patterns = []
    for address, operations in by_path.items():
        (base,) = {one.view for one in operations}
        view = cast(type[Endpoint], type(base.__name__, (base,), {one.method.lower(): one for one in operations}))
        patterns.append(path(address, view.as_view()))
    return patterns


class IdConverter(UUIDConverter):
    """A UUID in either case: Apple's platforms write them in capitals."""

    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")
