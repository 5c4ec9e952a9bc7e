"""Running `ninefold` commands as child processes: a dead one is restarted, and a signal stops them all."""

import ctypes
import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from types import FrameType

logger = logging.getLogger(__name__)

# The children start as we did: through the `ninefold` script, or through manage.py.
NINEFOLD = (sys.executable, os.path.abspath(sys.argv[0]))
RESTART_SECONDS = 1
STOP_SECONDS = 8
PR_SET_PDEATHSIG = 1
PRCTL = ctypes.CDLL(None).prctl if sys.platform == "linux" else None  # Looked up before any fork.


class Supervisor:
    """Owns child processes for as long as its `with` block lasts."""

    def __init__(self, environment: Mapping[str, str] | None = None) -> None:
        self.environment = {**os.environ, **(environment or {})}
        self.children: dict[tuple[str, ...], subprocess.Popen[bytes]] = {}
        self.on_demand: dict[tuple[str, ...], Callable[[], bool]] = {}
        self.stopping = False

    def __enter__(self) -> "Supervisor":
        signal.signal(signal.SIGINT, self._stop_soon)
        signal.signal(signal.SIGTERM, self._stop_soon)
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As it is under nohup.
            signal.signal(signal.SIGHUP, self._stop_soon)
        return self

    def __exit__(self, *_: object) -> None:
        for child in self.children.values():
            child.terminate()
        deadline = time.monotonic() + STOP_SECONDS
        for child in self.children.values():
            with suppress(subprocess.TimeoutExpired):
                child.wait(max(0, deadline - time.monotonic()))
            _kill_group(child)

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        self.children[arguments] = subprocess.Popen(
            [*NINEFOLD, *arguments],
            env=self.environment,
            stdin=subprocess.DEVNULL,
            # Ctrl-C then reaches us alone, and a child's own children can be found. A session would do that too, but
            # Linux may give each session an equal share of the CPU, however nice its processes are.
            process_group=0,
            preexec_fn=_end_with_parent,
        )
        return self.children[arguments]

    def start_on_demand(self, *arguments: str, needed: Callable[[], bool]) -> None:
        """Start a child that may end by itself, with status 0. It then rests until it is `needed`."""
        self.on_demand[arguments] = needed
        self.start(*arguments)

    def watch(self) -> None:
        """Return once a signal has asked us to stop."""
        while not self.stopping:
            time.sleep(0.2)
            for arguments, child in list(self.children.items()):
                if child.poll() is None or self.stopping:
                    continue
                _kill_group(child)
                if child.returncode == 0 and arguments in self.on_demand:
                    del self.children[arguments]
                else:
                    logger.warning("`%s` ended with status %s; restarting it", " ".join(arguments), child.returncode)
                    time.sleep(RESTART_SECONDS)
                    self.start(*arguments)
            for arguments, needed in self.on_demand.items():
                if arguments not in self.children and needed():
                    self.start(*arguments)

    def _stop_soon(self, number: int, frame: FrameType | None) -> None:
        self.stopping = True


def _kill_group(child: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(child.pid, signal.SIGKILL)
    child.wait()


def _end_with_parent() -> None:
    if PRCTL:  # Even a supervisor that is killed outright then leaves nothing behind.
        PRCTL(PR_SET_PDEATHSIG, signal.SIGTERM)
