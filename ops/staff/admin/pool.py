"""The admin's pages for the pool's stock and targets."""

from django.contrib import admin

from ops.staff.admin.base import StaffPage, link
from ops.staff.admin.forms import StaffForm
from ops.staff.api.pool import PoolTarget, set_pool_target
from puzzles.engine.levels import Bounds
from puzzles.fields import VariantChoice
from puzzles.models import Pool


class TargetForm(StaffForm):
    body, left_out = PoolTarget, ["variant"]
    field_order = ["target", "symmetry", "daily_symmetry"]

    def save(self) -> None:
        wanted = PoolTarget(**self.edits(whole=True))
        set_pool_target(self.actor, self.row.level, wanted, VariantChoice(variant=self.row.variant))


@admin.register(Pool)
class PoolPage(StaffPage):
    scope = "puzzles"
    change_form = TargetForm
    ordering = ("variant", "level")
    list_display = ("__str__", "in_stock", "target", "demand", "error")
    fields = readonly_fields = ("in_stock", "target", "demand", "symmetry", "daily_symmetry", *Bounds._fields)

    @admin.display(description="Stock")
    def in_stock(self, pool: Pool) -> str:
        return link(f"{pool.stock:,}", "puzzles_puzzle_changelist", variant=pool.variant, level=pool.level)
