"""The admin's sign-in and password change, which follow the API's rules."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import wraps
from typing import Any, cast
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm, AdminPasswordChangeForm
from django.contrib.auth.views import PasswordChangeView
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse

from accounts import origins, passwords
from accounts.errors import InvalidCredentials
from accounts.models import User
from accounts.origins import Origin
from core import scopes
from core.http import limits
from core.http.problems import Forbidden, RateLimited
from core.models import Webhook
from ops.models import AuditEntry
from ops.staff.admin import charts
from ops.staff.api.players import set_password
from ops.staff.audit import Actor

DEVICE_COOKIE, DEVICE_COOKIE_AGE = "ninefold_device", timedelta(days=365)


class LoginForm(AdminAuthenticationForm):
    """Shares the API's sign-in limits, or this page would be the place to guess passwords."""

    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        if self.errors:
            return self.cleaned_data
        origin = Origin(limits.address(self.request), self.request.COOKIES.get(DEVICE_COOKIE, ""))
        try:
            with _limits_as_errors():
                limits.SIGN_IN.spend(origin.address)
                user = passwords.authenticate(self.cleaned_data["username"], self.cleaned_data["password"], origin)
        except InvalidCredentials:
            raise self.get_invalid_login_error() from None
        self.confirm_login_allowed(user)
        self.user_cache = user
        return self.cleaned_data


class PasswordForm(AdminPasswordChangeForm):
    """Limits guesses at the old password, and signs the user's devices out."""

    user: User

    def clean_old_password(self) -> str:
        password: str = self.cleaned_data["old_password"]
        with _limits_as_errors():
            if not passwords.matches(self.user, password, Origin(admin_user_id=self.user.id)):
                raise ValidationError(self.error_messages["password_incorrect"], code="password_incorrect")
        return password

    def save(self, commit: bool = True) -> User:
        self.user.set_password(self.cleaned_data["new_password1"])  # The view renews the session from this copy.
        set_password(Actor(AuditEntry.Via.ADMIN, self.user.id, self.user.username), self.user.id, self.user.password)
        return self.user


class StaffSite(admin.AdminSite):
    """Django's admin site, with our sign-in and the warnings that staff must not miss."""

    site_header = site_title = "Ninefold"
    index_title = "Operators"
    index_template = "admin/ninefold/index.html"
    login_form = LoginForm

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        """Every view of a page passes through here. It needs `read`, and a form that is sent the page's `scope` too."""
        page = getattr(view, "__self__", None)

        @wraps(view)
        def within_scopes(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            wanted = {"read", *scopes.needed(str(request.method), getattr(page, "scope", None))}
            try:
                scopes.require(cast(User, request.user).scopes, wanted)
            except Forbidden as refusal:
                context = self.each_context(request) | {"title": refusal.detail}
                return TemplateResponse(request, "admin/base_site.html", context, status=403)
            return view(request, *args, **kwargs)

        return super().admin_view(view if page is self else within_scopes, cacheable)

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        return super().each_context(request) | {"warnings": _warnings() if self.allows(request, "read") else []}

    def allows(self, request: HttpRequest, scope: scopes.Scope | None) -> bool:
        return self.has_permission(request) and scope in cast(User, request.user).scopes

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        return super().index(request, {"insights": charts.overview() if self.allows(request, "read") else None})

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        response = super().login(request, extra_context)
        if request.method == "POST" and response.status_code == 302:
            key = request.COOKIES.get(DEVICE_COOKIE) or secrets.token_urlsafe(32)
            origins.remember(cast(User, request.user).id, Origin(limits.address(request), key))
            response.set_cookie(
                DEVICE_COOKIE,
                key,
                max_age=DEVICE_COOKIE_AGE,
                path=reverse("admin:login"),
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    def password_change(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        view = PasswordChangeView.as_view(
            form_class=PasswordForm,
            success_url=reverse("admin:password_change_done"),
            extra_context=self.each_context(request) | (extra_context or {}),
        )
        return view(request)


def _warnings() -> list[str]:
    """What every page of the admin tells staff until they have dealt with it."""
    disabled = Webhook.objects.exclude(disabled_reason__in=[Webhook.BY_STAFF]).exclude(disabled_reason=None)
    return [f"The webhook to {urlsplit(hook.url).hostname} is disabled. {hook.disabled_reason}" for hook in disabled]


@contextmanager
def _limits_as_errors() -> Iterator[None]:
    try:
        yield
    except RateLimited as limited:
        raise ValidationError(f"Too many attempts. Try again in {limited.retry_after} seconds.") from None
