"""The root of all routes."""

from django.urls import include, path, register_converter
from drf_spectacular.views import SpectacularSwaggerSplitView

from core.http.endpoints import IdConverter
from core.http.openapi import served_spec

register_converter(IdConverter, "id")

urlpatterns = [
    path("api/v1/", include("games.urls")),  # First, since most requests are moves.
    path("api/v1/", include("games.tables.urls")),
    path("api/v1/", include("players.urls")),
    path("api/v1/", include("ops.staff.api.urls")),
    path("api/v1/openapi.json", served_spec, name="schema"),
    path("docs", SpectacularSwaggerSplitView.as_view(throttle_classes=())),
    path("", include("ops.staff.admin.urls")),
    path("", include("ops.monitoring.urls")),
    path("", include("web.urls")),
]

handler400 = "core.http.error_handlers.bad_request"
handler404 = "core.http.error_handlers.not_found"
handler500 = "core.http.error_handlers.server_error"
