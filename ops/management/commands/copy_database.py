import sqlite3
from contextlib import closing
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connections, transaction
from django.db.models import Model

from config import databases
from core.schema import is_migrated

SOURCE, TARGET = "embedded", "target"
MADE_BY_MIGRATE = {"django_migrations", "django_content_type", "auth_permission"}


class Command(BaseCommand):
    help = "Copy everything from the embedded database into an empty PostgreSQL one. Stop `serve` first."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--to", required=True, metavar="URL", help="postgresql://user:password@host/name")

    def handle(self, *args: Any, to: str, **options: Any) -> str:
        if not to.startswith(("postgres://", "postgresql://")):
            raise CommandError("--to must begin with postgresql://.")
        try:
            _prepare(to)
            return f"Copied {self._copy():,} rows. Set DATABASE_URL to use them."
        except (CommandError, DatabaseError) as error:
            raise CommandError(f"Nothing was copied. {error}") from None

    def _copy(self) -> int:
        """The target gets all rows or none. They are of one moment, as the source's transaction is its write lock."""
        models = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
        target, total = connections[TARGET], 0
        with transaction.atomic(SOURCE), transaction.atomic(TARGET), target.cursor() as cursor:
            cursor.execute("TRUNCATE django_content_type CASCADE")  # Its ids, and the permissions', are the source's.
            for model in models:
                total += (count := _copy_rows(model, cursor))
                self.stderr.write(f"{model._meta.db_table}: {count:,} rows", style_func=str)
            for statement in target.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)
            cursor.execute("ANALYZE")
        return total


def _prepare(url: str) -> None:
    """Connect to both databases, check them, and give the target its tables."""
    if not settings.EMBEDDED_DATABASE.exists():
        raise CommandError(f"There is no embedded database at {settings.EMBEDDED_DATABASE}. Set NINEFOLD_DATA_DIR.")
    _check_unused()
    both = {SOURCE: databases.embedded(settings.EMBEDDED_DATABASE), TARGET: databases.postgres(url, "--to")}
    connections.settings.update(connections.configure_settings({**connections.settings, **both}))
    if not is_migrated(connections[SOURCE]):
        raise CommandError("The embedded database is of an older release. Run `ninefold migrate` without DATABASE_URL.")
    _check_empty()
    call_command("migrate", database=TARGET, verbosity=0)


def _check_unused() -> None:
    """What a running server stored after the copy would be left behind. Each open connection holds a shared lock."""
    with closing(sqlite3.connect(settings.EMBEDDED_DATABASE, timeout=2)) as database:
        try:
            database.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            advice = " Stop `serve` first." if error.sqlite_errorcode == sqlite3.SQLITE_BUSY else ""
            raise CommandError(f"The embedded database cannot be used: {error}.{advice}") from None


def _check_empty() -> None:
    target = connections[TARGET]
    with target.cursor() as cursor:
        for table in sorted(set(target.introspection.table_names()) - MADE_BY_MIGRATE):
            cursor.execute(f"SELECT 1 FROM {target.ops.quote_name(table)} LIMIT 1")
            if cursor.fetchone():
                raise CommandError(f"The target is not empty: {table} has rows. Copy before `migrate` stocks its pool.")


def _copy_rows(model: type[Model], cursor: Any) -> int:
    target, fields = connections[TARGET], model._meta.concrete_fields
    columns = ", ".join(f'"{field.column}"' for field in fields)
    rows = model._base_manager.using(SOURCE).order_by().values_list(*(field.attname for field in fields))
    count = 0
    with cursor.copy(f'COPY "{model._meta.db_table}" ({columns}) FROM STDIN') as copy:
        for row in rows.iterator():
            copy.write_row([field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)])
            count += 1
    return count
