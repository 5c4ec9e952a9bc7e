"""What all admin pages share."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast
from uuid import UUID

from django.contrib import admin, messages
from django.contrib.admin.helpers import AdminForm
from django.contrib.admin.utils import unquote
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from pydantic import ValidationError

from accounts import names
from accounts.models import User
from core.http.problems import Problem
from core.scopes import Scope
from ops.staff.admin.forms import StaffForm
from ops.staff.admin.site import StaffSite
from ops.staff.audit import Actor

T = TypeVar("T")

MOST_LISTED = 10_000

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin


def as_id(text: str) -> UUID | None:
    try:
        return UUID(text.strip())
    except ValueError:
        return None


def user_id_of(text: str) -> UUID | None:
    """From an id, or from a user's full name."""
    return as_id(text) or User.objects.filter(name_key=names.key(text)).values_list("id", flat=True).first()


def link(text: str, page: str, *ids: object, **query: Any) -> str:
    return format_html('<a href="{}">{}</a>', reverse(f"admin:{page}", args=ids, query=query), text)


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    titles = format_html_join("", "<th>{}</th>", zip(head))
    cells = format_html_join("", f"<tr>{'<td>{}</td>' * len(head)}</tr>", rows)
    return format_html("<table><tr>{}</tr>{}</table>", titles, cells)


class ChoiceFilter(admin.SimpleListFilter):
    """Offers fixed values of a field. Django's own filter would read the whole table to find them."""

    parameter_name: str
    values: Sequence[str]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, value.capitalize()) for value in self.values]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(**{self.parameter_name: self.value()}) if self.value() in self.values else queryset


class ShortPaginator(Paginator):  # type: ignore[type-arg]
    """Stops counting early, so that a list of a million rows opens as fast as a short one."""

    @cached_property
    def count(self) -> int:
        return cast(QuerySet[Any], self.object_list).order_by().values("pk")[:MOST_LISTED].count()


class StaffPage(ModelAdmin):
    """Open to staff with the scope `read`, and read-only unless it says otherwise."""

    admin_site: StaffSite
    scope: Scope | None = None
    """What its forms and actions need."""
    add_form: type[StaffForm] | None = None
    change_form: type[StaffForm] | None = None
    paginator: ClassVar[type] = ShortPaginator
    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    sortable_by = ()
    change_list_template = "admin/ninefold/list.html"
    change_form_template = "admin/ninefold/form.html"

    class Media:
        js: tuple[str, ...] = ("ninefold-admin/forms.js",)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.admin_site.allows(request, "read")

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_module_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return bool(self.add_form) and self.admin_site.allows(request, self.scope)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False  # So Django saves and deletes nothing by itself.

    has_delete_permission = has_change_permission

    def get_actions(self, request: HttpRequest) -> Any:
        return super().get_actions(request) if self.admin_site.allows(request, self.scope) else {}

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        shared = {"title": str(self.opts.verbose_name_plural).capitalize(), "most_listed": MOST_LISTED}
        return super().changelist_view(request, shared | (extra_context or {}))

    def changeform_view(self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any) -> Any:
        """Our form, for staff who may send it. Otherwise Django shows the row, or refuses."""
        row = self.get_object(request, unquote(object_id)) if object_id else None
        if not object_id and self.add_form and self.has_add_permission(request):
            return self.form_page(request, self.add_form(request), f"Add {self.opts.verbose_name}")
        if not (row and self.change_form and self.admin_site.allows(request, self.scope)):
            return super().changeform_view(request, object_id, *args, **kwargs)
        form = self.change_form(request, row)
        others: Any = [name for name in self.get_fields(request, row) if name not in form.fields]
        stored = self.get_form(request, fields=[])(instance=row)
        details = AdminForm(stored, [(None, {"fields": others})], {}, readonly_fields=others, model_admin=self)
        return self.form_page(request, form, str(row), details=details, change=True)

    def form_page(self, request: HttpRequest, form: StaffForm, title: str, **context: Any) -> HttpResponse:
        """Show a form, or save it. One that is refused comes again as it was typed."""
        try:
            if form.is_valid():
                answer = form.save() if form.has_changed() or not form.row else None
                return answer or form.done(f"The {self.opts.verbose_name} was changed successfully.", request.path)
        except (Problem, ValidationError) as refusal:
            form.show(refusal)
        context |= {"form": form, "adminform": form.laid_out(), "original": form.row or title}
        return self.page(request, "form.html", title, has_file_field=form.is_multipart(), **context)

    def page(self, request: HttpRequest, template: str, title: str, **context: Any) -> TemplateResponse:
        """A page of its own below this list."""
        shared = self.admin_site.each_context(request) | {"opts": self.opts, "media": self.media}
        shared |= {"title": title, "original": title, "has_view_permission": True}
        return TemplateResponse(request, f"admin/ninefold/{template}", shared | context)

    def act(self, request: HttpRequest, rows: QuerySet[Any], news: str, call: Callable[..., T], *body: Any) -> list[T]:
        """Put each row through an operation, and return the answers. `news` tells staff how many they were."""
        actor, answers = Actor.in_admin(request), []
        for row in list(rows):
            try:
                answers.append(call(actor, row.id, *body))
            except Problem as refusal:
                messages.error(request, f"{row}: {refusal.detail}")
        messages.info(request, news.format(len(answers)))
        return answers
