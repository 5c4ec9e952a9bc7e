"""Real `ninefold` processes, for tests and benchmarks."""

import copy
import os
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from tests.support.servers import Postgres, Redis, free_port, kill_tree, postgres_program, wait_for

ROOT = Path(__file__).parents[2]
NINEFOLD = [sys.executable, str(ROOT / "manage.py")]
SETTINGS = ("NINEFOLD_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "DJANGO_SETTINGS_MODULE")
MIGRATED = {}


def clean_environment():
    """Our environment, without anything that configures Ninefold."""
    return {name: value for name, value in os.environ.items() if not name.startswith(SETTINGS)}


class Stack(ExitStack):
    """A data folder and, with `production`, its own PostgreSQL and Redis. Leaving it ends all that it started."""

    def __init__(self, folder, *, production=False, durable=False):
        super().__init__()
        self.folder, self.program = Path(folder), NINEFOLD
        self.log = self.folder / "processes.log"
        self.url = self.port = self.server = self.postgres = self.redis = None
        self.env = {
            "NUMBA_CACHE_DIR": str(ROOT / ".numba_cache"),
            **clean_environment(),
            "NINEFOLD_DATA_DIR": str(self.folder / "data"),
            "NINEFOLD_SECRET_KEY": "a key for tests, long enough for Django's deployment check",
            "NINEFOLD_RATE_LIMITS": "off",
            "NINEFOLD_MIN_MS_PER_CELL": "0",
        }
        if production:
            self.postgres = self.enter_context(Postgres(durable=durable))
            self.redis = self.enter_context(Redis())
            self.env |= {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}

    def beside(self, checkout):
        """This stack, for the processes of another checkout. They end with ours."""
        other = copy.copy(self)
        other.program = [sys.executable, str(checkout / "manage.py")]
        other.env = {name: value for name, value in self.env.items() if name != "PYTHONPATH"}
        return other

    def run(self, *arguments, check=True, **options):
        """Run a command to its end."""
        done = subprocess.run([*self.program, *arguments], env=self.env, capture_output=True, text=True, **options)
        assert not check or done.returncode == 0, done.stderr
        return done

    def migrate(self):
        """Give the stack a new database. Only the first of each kind is really migrated, and later ones are copies."""
        file = self.folder / "data/ninefold.sqlite3"
        if not self.postgres:
            if "sqlite" not in MIGRATED:
                self.run("migrate")
                with closing(sqlite3.connect(file)) as database:
                    database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                MIGRATED["sqlite"] = file.read_bytes()
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(MIGRATED["sqlite"])
        elif "postgres" in MIGRATED:
            restore = [postgres_program("pg_restore"), "--single-transaction", "--dbname", self.postgres.url]
            subprocess.run(restore, input=MIGRATED["postgres"], check=True)
        else:
            self.run("migrate")
            MIGRATED["postgres"] = subprocess.check_output(
                [postgres_program("pg_dump"), "-Fc", "-Z0", self.postgres.url]
            )

    def start(self, *arguments):
        """Start a command, with its output in `self.log`."""
        apart = arguments[0] in ("serve", "worker")  # Or a puzzle worker would give way to all other tests.
        with self.log.open("ab") as log:
            process = subprocess.Popen(
                [*self.program, *arguments],
                env=self.env,
                stdout=log,
                stderr=log,
                cwd=self.folder,
                start_new_session=apart,
            )
        self.callback(kill_tree, process)
        return process

    def serve(self, command="serve", *arguments, port=None):
        """Start `serve` or `web`, wait until it is ready, and point `self.url` at it."""
        self.port = port = port or free_port()
        self.server = process = self.start(command, "--port", str(port), *arguments)
        self.url = f"http://127.0.0.1:{port}"

        def ready():
            assert process.poll() is None, self.log.read_text()
            with suppress(httpx.TransportError):
                return self.client_for(self.url).get("/readyz").status_code == 200

        wait_for(ready, what=f"`ninefold {command}`")
        return process

    @contextmanager
    def frozen(self, process=None):
        """A process that we started, by default the server, stands still: it accepts connections, and answers none."""
        root = psutil.Process((process or self.server).pid)
        members = [root, *root.children(recursive=True)]
        for member in members:
            with suppress(psutil.NoSuchProcess):
                member.suspend()
        try:
            yield
        finally:
            for member in members:
                with suppress(psutil.NoSuchProcess):
                    member.resume()

    def client_for(self, base_url, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        client = httpx.Client(base_url=base_url, headers=headers, timeout=30, trust_env=False, verify=False)
        return self.enter_context(client)

    def api(self, token=None):
        """An httpx client for the routes under /api/v1."""
        return self.client_for(f"{self.url}/api/v1", token)

    def guest(self):
        return self.api(self.api().post("/auth/guest").json()["token"])
