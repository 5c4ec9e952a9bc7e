"""The admin's routes. Its pages register as this module loads, which few commands need."""

from django.contrib import admin
from django.urls import path
from django.views.generic import RedirectView

from . import audit, games, jobs, packs, players, pool, puzzles, reports, rulesets, wallets, webhooks  # noqa: F401

urlpatterns = [path("admin/", admin.site.urls), path("admin", RedirectView.as_view(url="/admin/"))]
