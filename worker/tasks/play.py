"""The `play` queue: computers and deadlines, mail, and housekeeping. No task may keep a computer waiting long."""

from uuid import UUID

from django.core.management import call_command

import players.cleanup
import scoring.cleanup
from accounts import resets
from core import tasks
from games import packing
from games.tables import deadlines
from ops.insights import tally
from puzzles.pool import closings
from worker.app import task

task("play.sweep_tables", every=deadlines.SWEEP_SECONDS)(deadlines.sweep)
task("play.sweep_reset_mails", every=30)(resets.sweep)
task("play.announce_closed_packs", every=2, when=closings.is_due)(closings.announce)
task("play.tally_insights", every=tally.EVERY_SECONDS, when=tally.is_due)(tally.work)
task("play.pack_logs", every=packing.EVERY_SECONDS, when=packing.is_due)(packing.work)


@task("play.settle_table")
def settle_table(table_id: str) -> None:
    deadlines.work(UUID(table_id))


@task("play.send_reset_mail")
def send_reset_mail(mail_id: str) -> None:
    resets.deliver(UUID(mail_id))


@task("play.remove_empty_guests", every=6 * 3600)
def remove_empty_guests(*after: str) -> None:
    if place := players.cleanup.remove_empty_guests(after):
        tasks.send("play.remove_empty_guests", *place)


@task("play.remove_expired_boards", every=3600)
def remove_expired_boards() -> None:
    if scoring.cleanup.remove_expired():
        tasks.send("play.remove_expired_boards")


@task("play.remove_expired_sessions", every=6 * 3600)
def remove_expired_sessions() -> None:
    """Only the admin pages have sessions, and Django leaves the expired ones in the database."""
    call_command("clearsessions")
