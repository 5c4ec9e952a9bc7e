"""Throwaway PostgreSQL, PgBouncer and Redis servers on loopback.

`python -m tests.support.servers COMMAND…` runs a command with DATABASE_URL and REDIS_URL pointing at a new pair.
"""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg


def in_use():
    """Whether this test run is the one on PostgreSQL and Redis."""
    return bool(os.environ.get("DATABASE_URL"))


def free_port():
    """A connection that we close first leaves the port in TIME_WAIT, so for a minute no other process gets it."""
    with socket.create_server(("127.0.0.1", 0)) as listener, socket.create_connection(listener.getsockname()):
        listener.accept()[0].close()
        return listener.getsockname()[1]


def wait_for(condition, *, seconds=60, what="the condition"):
    """The first true value that `condition` returns."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.05)
    return value


def kill_tree(process):
    """SIGKILL a process that we started, and all that it started."""
    if process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            root = psutil.Process(process.pid)
            root.suspend()  # So that it restarts nobody meanwhile.
            for member in [*root.children(recursive=True), root]:
                with suppress(psutil.NoSuchProcess):
                    member.kill()
    process.wait()


def program(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin")


def postgres_program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return str(debian[-1]) if debian else shutil.which(name) or name


class Server:
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="ninefold-server-"))
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.process.send_signal(self.stop_signal)
        self.process.wait()
        shutil.rmtree(self.folder)

    def kill(self):
        kill_tree(self.process)

    def unprivileged(self):
        """Options for `subprocess`, since PostgreSQL and PgBouncer refuse root."""
        options = {"cwd": self.folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            options |= {"user": nobody.pw_uid, "group": nobody.pw_gid}
        return options

    def _answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False


class Postgres(Server):
    stop_signal = signal.SIGQUIT

    def __init__(self, *, durable=False):
        """Only a `durable` server syncs its disk, as one in production does."""
        super().__init__()
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        self.options = [] if durable else ["-c", "fsync=off"]
        self.run_as = self.unprivileged()
        plain = ["--no-sync", "--no-locale", "--encoding=UTF8", "--auth=trust", "--username=postgres"]
        subprocess.run([postgres_program("initdb"), *plain, "data"], check=True, **self.run_as)

    def start(self):
        (self.folder / "data/postmaster.pid").unlink(missing_ok=True)
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = subprocess.Popen(
            [postgres_program("postgres"), "-D", "data", *address, *self.options], **self.run_as
        )
        wait_for(self._answers, what="PostgreSQL")

    def _answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True
        return False


class Redis(Server):
    def __init__(self):
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.options = []

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", "", *self.options]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        wait_for(self._answers, what="Redis")


class PgBouncer(Server):
    """In transaction mode. Each transaction gets the next of its sessions, so whatever is left in one gets lost."""

    def __init__(self, postgres, sessions=4):
        super().__init__()
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        (self.folder / "users.txt").write_text('"postgres" ""\n')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = trust\nauth_file = users.txt\npool_mode = transaction\nserver_round_robin = 1\n"
            f"default_pool_size = {sessions}\nmin_pool_size = {sessions}\n"
        )

    def start(self):
        self.process = subprocess.Popen([program("pgbouncer"), "pgbouncer.ini"], **self.unprivileged())
        wait_for(self._answers, what="PgBouncer")

    def __exit__(self, *_):
        self.kill()  # From 1.23 on, SIGTERM waits for the clients to leave.
        shutil.rmtree(self.folder)


if __name__ == "__main__":
    with Postgres() as postgres, Redis() as redis:
        status = subprocess.call(sys.argv[1:], env={**os.environ, "DATABASE_URL": postgres.url, "REDIS_URL": redis.url})
    sys.exit(status)
