from django.contrib.admin.apps import SimpleAdminConfig


class AdminApp(SimpleAdminConfig):
    """Django's admin with our site. Its pages load with the routes, which few commands need."""

    default_site = "ops.staff.admin.site.StaffSite"
