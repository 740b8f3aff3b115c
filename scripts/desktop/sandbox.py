"""A scratch folder, an environment that reaches nothing of the user's, and processes that end with it."""

import json
import os
import signal
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

# In seconds. Only a check that fails waits this long.
PATIENCE = 120


def until(what: str, condition: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.1)
    return value


class Sandbox:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.processes: list[subprocess.Popen[bytes]] = []
        self.environment = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "HOME": str(folder),
            "NOUGHTS_HOME": str(folder / "noughts"),
            "XDG_RUNTIME_DIR": str(folder),
            "ALSA_CONFIG_PATH": str(folder / "asound.conf"),
        }
        (folder / "asound.conf").touch()

    def start(
        self, name: str, *command: str, user: int | None = None
    ) -> subprocess.Popen[bytes]:
        """Starts a program, whose output goes to NAME.out and NAME.log."""
        with (
            (self.folder / f"{name}.out").open("wb") as output,
            (self.folder / f"{name}.log").open("wb") as log,
        ):
            process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=log,
                cwd=self.folder,
                env=self.environment,
                start_new_session=True,
                user=user,
                group=user,
            )
        self.processes.append(process)
        return process

    def output(self, name: str) -> bytes:
        return (self.folder / f"{name}.out").read_bytes()

    def first_line(self, name: str) -> str:
        until(f"{name} to start", lambda: b"\n" in self.output(name))
        return self.output(name).decode().splitlines()[0]

    def run(self, *command: str) -> bytes | None:
        """The output of a command, unless it fails."""
        with (
            (self.folder / "commands.log").open("ab") as log,
            suppress(subprocess.SubprocessError),
        ):
            return subprocess.check_output(
                command,
                stderr=log,
                cwd=self.folder,
                env=self.environment,
                timeout=PATIENCE / 4,
            )
        return None

    def stop(self, process: subprocess.Popen[bytes]) -> None:
        """Ends a program, and any that it has started."""
        self.processes.remove(process)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def stop_all(self) -> None:
        while self.processes:
            self.stop(self.processes[-1])

    def moves(self) -> list[str]:
        """Those of the unfinished game that is saved."""
        files = (self.folder / "noughts" / "unfinished").glob("*.json")
        return [
            move for file in files for move in json.loads(file.read_bytes())["moves"]
        ]
