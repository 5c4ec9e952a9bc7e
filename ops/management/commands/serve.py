import logging
import subprocess
import threading
import time
from functools import partial
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address
from typing import Any

from celery.app.utils import find_app
from celery.utils.imports import symbol_by_name
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connections

from accounts.reset_mail import LOOPBACK
from config import environment, secret_key
from core import shared_redis, tasks
from ops.management import bind_address
from ops.management.base import whole_number
from ops.management.supervisor import Supervisor

logger = logging.getLogger(__name__)

RETRY_SECONDS = 2
ON_DEMAND = ("generate", "webhooks")
WELCOME = """\
Ninefold is ready.
  Play:          {url}/
  API and docs:  {url}/docs
  First request: curl -X POST {url}/api/v1/auth/guest
  Data:          {data}
Press Ctrl-C to stop."""


class Command(BaseCommand):
    help = "Migrate, then run the web server, the workers and their schedule, until interrupted."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        bind_address.add_arguments(parser)
        parser.add_argument(
            "--idle-seconds",
            type=whole_number(1),
            default=60,
            help="after which the workers for puzzles and webhooks end, until their next task (default: 60)",
        )

    def handle(self, *args: Any, host: str, port: int, idle_seconds: int, **options: Any) -> None:
        shared_redis.refuse_cluster()
        address = bind_address.claim(host, port)
        try:
            secret_key.keep(settings.SECRET_KEY)
        except OSError as error:
            raise CommandError(
                f"Cannot write to {settings.DATA_DIR}: {error.strerror}. Set NINEFOLD_DATA_DIR."
            ) from None
        call_command("migrate", verbosity=0)
        connections.close_all()

        reachable = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, host)
        name = f"[{reachable}]" if ":" in reachable else reachable
        hosts = environment.text("NINEFOLD_ALLOWED_HOSTS", " ".join([*settings.ALLOWED_HOSTS, name]))
        shared = {
            secret_key.VARIABLE: settings.SECRET_KEY,
            "NINEFOLD_ALLOWED_HOSTS": hosts,
            "EMAIL_URL": mail_url(address),
        }
        with Supervisor(shared) as supervisor:
            web = supervisor.start("web", "--host", address, "--port", str(port))
            while not supervisor.stopping and not _answers(web, reachable, port):
                time.sleep(0.05)
            if supervisor.stopping:
                return
            worker = ("worker", "--concurrency", "1", "--queues")
            supervisor.start(*worker, "play")
            for queue in ON_DEMAND:
                arguments = (*worker, queue, "--idle-seconds", str(idle_seconds))
                supervisor.start_on_demand(*arguments, needed=partial(_has_tasks, queue))
            threading.Thread(target=_beat, args=[_scheduler()], name="beat", daemon=True).start()
            data = "PostgreSQL" if settings.DATABASE_URL else settings.DATA_DIR
            self.stdout.write(WELCOME.format(url=f"http://{name}:{port}", data=data))
            self.stdout.flush()
            supervisor.watch()


def mail_url(address: str) -> str:
    """Without EMAIL_URL, mail is printed as long as only this machine can reach the server."""
    is_proxied = settings.HTTPS or settings.TRUSTED_PROXIES or not set(settings.ALLOWED_HOSTS) <= set(LOOPBACK)
    return settings.EMAIL_URL or ("consolemail://" if ip_address(address).is_loopback and not is_proxied else "")


def _answers(web: subprocess.Popen[bytes], host: str, port: int) -> bool:
    if web.poll() is not None:
        raise CommandError("The web server did not start.")
    connection = HTTPConnection(host, port, timeout=2)
    try:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


def _has_tasks(queue: str) -> bool:
    count, _ = tasks.waiting(queue) or (0, None)
    return count > 0


def _scheduler() -> Any:
    app = find_app("worker.app")
    app.loader.import_default_modules()
    return symbol_by_name(app.conf.beat_scheduler)(app, max_interval=1)


def _beat(scheduler: Any) -> None:
    """Send the periodic tasks as `beat` does, without the memory of another process."""
    while True:
        try:
            time.sleep(max(0, scheduler.tick() or 0))
        except Exception as error:  # Such as a broker that is away.
            logger.warning("The schedule failed: %s", error)
            time.sleep(RETRY_SECONDS)
