from uuid import UUID

from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.test.utils import CaptureQueriesContext
from django.urls import path, resolve
from django.views.decorators.csrf import csrf_exempt
from rest_framework.request import Request

from config import urls
from core.http.endpoints import Public
from core.http.responses import Response


class Nothing(Public):
    def get(self, request: Request) -> Response[dict[str, str]]:
        return Response({})


@csrf_exempt
def counted_moves(request: HttpRequest, id: UUID) -> JsonResponse:
    """The real view, answering with the number of its queries."""
    with CaptureQueriesContext(connection) as queries:
        answer = resolve(f"/api/v1/games/{id}/moves").func(request, id=id)
    return JsonResponse({"queries": len(queries)}, status=answer.status_code)


urlpatterns = [
    path("api/v1/nothing", Nothing.as_view()),
    *urls.urlpatterns,
    path("api/v1/counted/games/<id:id>/moves", counted_moves),
]
