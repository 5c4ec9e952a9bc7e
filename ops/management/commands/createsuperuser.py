import os
from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser
from django.utils import timezone

from accounts.models import User
from ops.management.base import DatabaseCommand
from ops.staff import audit


class Command(DatabaseCommand, createsuperuser.Command):
    help = "Create a staff user with a password, for the admin pages."
    requires_migrations_checks = False

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(email=os.environ.get("DJANGO_SUPERUSER_EMAIL", ""))  # Or Django would insist on one.

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            User._meta.get_field("email").clean(options["email"], None)
        except ValidationError as error:
            raise CommandError(f"--email: {error.messages[0]}") from None
        self.require_database()
        began = timezone.now()
        try:
            super().handle(*args, **options)
        except ValueError as error:  # Nobody may have this name.
            raise CommandError(f"{error}.") from None
        for user in User.objects.filter(is_superuser=True, created_at__gte=began):
            audit.record(audit.Actor.command(), "grant_staff", user.id, is_staff=(False, True))
