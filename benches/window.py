"""Start-up time, memory and idle CPU of windowed programs, side by side.

Usage: python3 benches/window.py target/release/noughts /usr/games/four-in-a-row

Needs Linux, an X display, xdotool and ImageMagick.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

RUNS = 3
SETTLE_SECONDS = 4
IDLE_SECONDS = 5
GIVE_UP_SECONDS = 60
# A window that is still blank has one or two colours.
COLOURS_WHEN_DRAWN = 16


class Figures(NamedTuple):
    seconds_to_window: float
    seconds_to_frame: float
    mebibytes: float
    idle_percent: float


def output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_mebibytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def is_drawn(window: str) -> bool:
    colours = output("import", "-window", window, "-format", "%k", "info:")
    return int(colours or 0) >= COLOURS_WHEN_DRAWN


def watch(pid: int, start: float) -> Figures:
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
    to_frame = elapsed()
    time.sleep(SETTLE_SECONDS)
    before = cpu_seconds(pid)
    time.sleep(IDLE_SECONDS)
    idle = 100 * (cpu_seconds(pid) - before) / IDLE_SECONDS
    return Figures(to_window, to_frame, resident_mebibytes(pid), idle)


def measure(program: str) -> Figures:
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"NOUGHTS_HOME": home}
        start = time.monotonic()
        with subprocess.Popen(
            [program], env=environment, stderr=subprocess.DEVNULL
        ) as child:
            try:
                return watch(child.pid, start)
            finally:
                child.terminate()


def main() -> None:
    programs = sys.argv[1:] or sys.exit(__doc__)
    runs = [[measure(program) for program in programs] for _ in range(RUNS)]
    print("| Program | Window | First frame | Memory | Idle |\n|---|--:|--:|--:|--:|")
    for program, figures in zip(programs, zip(*runs)):
        window, frame, memory, idle = map(statistics.median, zip(*figures))
        cells = f"{window:.2f} s | {frame:.2f} s | {memory:.0f} MiB | {idle:.1f}%"
        print(f"| {Path(program).name} | {cells} |")


if __name__ == "__main__":
    main()
