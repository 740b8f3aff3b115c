"""Start-up time, memory and idle CPU of windowed programs, side by side.

Usage: python3 benches/window.py target/release/noughts /usr/games/four-in-a-row

For a build of Noughts it also gives the CPU time of a frame on a 50x50 minefield.
Needs Linux, an X display, xdotool and ImageMagick.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

RUNS = 5
SETTLE_SECONDS = 4
IDLE_SECONDS = 10
GIVE_UP_SECONDS = 60
# A window that is still blank has one or two colours.
COLOURS_WHEN_DRAWN = 16
MINEFIELD = ("play", "minesweeper", "--moves", "50x50:400", "--seed", "1")
FRAMES = 40
# Long enough that each move of the pointer gets a frame of its own.
SECONDS_A_FRAME = 0.15


class Figures(NamedTuple):
    seconds_to_window: float
    seconds_to_frame: float
    mebibytes: float
    idle_percent: float


def output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def cpu_seconds(pid: int, thread: str = "*") -> float:
    threads = Path(f"/proc/{pid}/task").glob(f"{thread}/schedstat")
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def resident_mebibytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def is_drawn(window: str) -> bool:
    colours = output("import", "-window", window, "-format", "%k", "info:")
    return int(colours or 0) >= COLOURS_WHEN_DRAWN


class Started(NamedTuple):
    pid: int
    window: str
    seconds_to_window: float
    seconds_to_frame: float


def wait_until_drawn(pid: int, start: float) -> Started:
    def elapsed() -> float:
        seconds = time.monotonic() - start
        if seconds > GIVE_UP_SECONDS:
            sys.exit("no window was drawn")
        return seconds

    search = ("xdotool", "search", "--onlyvisible", "--pid", str(pid))
    while not (windows := output(*search).split()):
        elapsed()
        time.sleep(0.01)
    to_window = elapsed()
    while not is_drawn(windows[0]):
        elapsed()
    return Started(pid, windows[0], to_window, elapsed())


@contextmanager
def running(*command: str) -> Iterator[Started]:
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"NOUGHTS_HOME": home}
        start = time.monotonic()
        with subprocess.Popen(
            command, env=environment, stderr=subprocess.DEVNULL
        ) as child:
            try:
                yield wait_until_drawn(child.pid, start)
            finally:
                child.terminate()


def measure(program: str) -> Figures:
    with running(program) as (pid, _, to_window, to_frame):
        time.sleep(SETTLE_SECONDS)
        before = cpu_seconds(pid)
        time.sleep(IDLE_SECONDS)
        idle = 100 * (cpu_seconds(pid) - before) / IDLE_SECONDS
        return Figures(to_window, to_frame, resident_mebibytes(pid), idle)


def frame_milliseconds(program: str) -> tuple[float, float]:
    """The CPU time for one move of the pointer: of the main thread, and of all."""
    with running(program, *MINEFIELD) as (pid, window, _, _):

        def point(step: int) -> None:
            output("xdotool", "mousemove", "--window", window, str(560 + step), "356")
            time.sleep(SECONDS_A_FRAME)

        def spent() -> tuple[float, float]:
            return cpu_seconds(pid, str(pid)), cpu_seconds(pid)

        time.sleep(1)
        point(0)
        before = spent()
        for step in range(FRAMES):
            point(step + 1)
        own, whole = (1000 * (b - a) / FRAMES for a, b in zip(before, spent()))
        return own, whole


def main() -> None:
    programs = sys.argv[1:] or sys.exit(__doc__)
    runs = [[measure(program) for program in programs] for _ in range(RUNS)]
    print("| Program | Window | First frame | Memory | Idle |\n|---|--:|--:|--:|--:|")
    for program, figures in zip(programs, zip(*runs)):
        window, frame, memory, idle = map(statistics.median, zip(*figures))
        cells = f"{window:.2f} s | {frame:.2f} s | {memory:.0f} MiB | {idle:.2f}%"
        print(f"| {Path(program).name} | {cells} |")

    print("\n| Frame of a minefield | Main thread | All threads |\n|---|--:|--:|")
    for program in programs:
        if Path(program).name.startswith("noughts"):
            own, whole = frame_milliseconds(program)
            print(f"| {Path(program).name} | {own:.1f} ms | {whole:.1f} ms |")


if __name__ == "__main__":
    main()
