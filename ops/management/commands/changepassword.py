import getpass
from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import DEFAULT_DB_ALIAS

from accounts import names, passwords
from accounts.models import User
from core.http.problems import Invalid, NotFound
from ops.management.base import DatabaseCommand
from ops.staff.api.players import set_password
from ops.staff.audit import Actor

TRIES = 3


class Command(DatabaseCommand):
    help = "Set a user's password, and revoke their tokens. A user made by `staff_token` needs one for the admin pages."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", metavar="NAME")
        parser.add_argument("--database", choices=[DEFAULT_DB_ALIAS], help="as in Django; there is only one")

    def handle(self, *args: Any, username: str, **options: Any) -> str:
        self.require_database()
        missing = CommandError(f"There is no account named {username}.")
        user = User.objects.filter(name_key=names.key(username), is_guest=False).first()
        if user is None:
            raise missing
        self.stdout.write(f"Changing the password of {user.username}.")
        try:
            set_password(Actor.command(), user.id, self._ask_for_password())
        except NotFound:
            raise missing from None
        return f"The password of {user.username} is changed, and all their tokens are revoked."

    def _ask_for_password(self) -> str:
        """The hash of a password that was typed twice and is strong enough."""
        for _ in range(TRIES):
            password = getpass.getpass(prompt="Password: ")
            if not password:
                break
            if password != getpass.getpass(prompt="Password (again): "):
                self.stderr.write("The passwords do not match.")
                continue
            try:
                return passwords.hashed(password)
            except Invalid as refusal:
                self.stderr.write(refusal.detail)
        raise CommandError("The password was not changed.")
