"""Time the Connect Four solver against BitBully, on one thread and with no book.

    python3 benches/connect4.py Test_L1_R2:100 Test_L1_R3:100

Each argument is a file of "moves score" lines, such as Pascal Pons's test sets, and
optionally how many of its first lines to use. BitBully is installed from PyPI into
target/bitbully. Each solver gets one process for each file, and keeps its table from
one position to the next. Times are CPU times. Ours covers the whole process, and
BitBully's only its searches.

A --rival is any other solver. It must answer each line of moves with the score, and
end its standard error with "COUNT nodes" and, if it times its searches, the seconds.
"""

import argparse
import importlib
import os
import shlex
import subprocess
import sys
import tempfile
import time
import venv
from dataclasses import dataclass
from pathlib import Path

PEER = "bitbully==0.0.79"
TARGET = Path(__file__).resolve().parent.parent / "target"


@dataclass(frozen=True)
class Run:
    """What one solver did with one list of positions."""

    scores: list[int]
    seconds: float
    nodes: int
    peak_mib: float


def solve_with_bitbully() -> None:
    """Answer standard input as `noughts solve --stats` does, adding the time taken."""
    core = importlib.import_module("bitbully.bitbully_core")
    solver = core.BitBullyCore()
    start = time.process_time()
    for line in sys.stdin:
        board = core.BoardCore()
        board.setBoard([int(column) - 1 for column in line.strip()])
        print(solver.mtdf(board, 0))
    seconds = time.process_time() - start
    print(solver.getNodeCounter(), "nodes", seconds, file=sys.stderr)


def install_bitbully(home: Path) -> Path:
    """Return a Python that can import BitBully."""
    python = home / "bin" / "python"
    if not python.exists():
        venv.create(home, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", PEER], check=True)
    return python


def measure(command: list[str | Path], positions: list[str]) -> Run:
    """Run one solver to its end."""
    with (
        tempfile.TemporaryFile("w+") as questions,
        tempfile.TemporaryFile("w+") as answers,
        tempfile.TemporaryFile("w+") as notes,
    ):
        questions.writelines(f"{moves}\n" for moves in positions)
        questions.seek(0)
        child = subprocess.Popen(command, stdin=questions, stdout=answers, stderr=notes)
        _, status, usage = os.wait4(child.pid, 0)
        answers.seek(0)
        notes.seek(0)
        if status != 0:
            sys.exit(f"{command[0]} failed:\n{notes.read()}")
        words = notes.readlines()[-1].split()
        after = words.index("nodes") + 1
        own_time = words[after:]
        return Run(
            scores=[int(line.split()[0]) for line in answers],
            seconds=float(own_time[0]) if own_time else usage.ru_utime + usage.ru_stime,
            nodes=int(words[after - 2]),
            peak_mib=usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
        )


def compare(sample: str, commands: dict[str, list[str | Path]]) -> None:
    """Print a line for each solver, with the ratio of its time to ours."""
    name, _, count = sample.partition(":")
    try:
        lines = Path(name).read_text().splitlines()[: int(count) if count else None]
        cases = [(moves, int(score)) for moves, score in map(str.split, lines)]
    except (OSError, ValueError) as error:
        sys.exit(f"cannot use {sample}: {error}")
    if not cases:
        sys.exit(f"{sample} holds no position")
    print(f"{Path(name).name}, {len(cases)} positions")
    seconds = {}
    for solver, command in commands.items():
        run = measure(command, [moves for moves, _ in cases])
        if run.scores != [score for _, score in cases]:
            sys.exit(f"{solver} gave a wrong score")
        seconds[solver] = run.seconds
        print(
            f"  {solver:11}{1000 * run.seconds / len(cases):10.2f} ms"
            f"{run.nodes // len(cases):14,} nodes a position"
            f"{run.peak_mib:6.0f} MiB at most"
            f"{run.seconds / seconds['Noughts']:7.1f} times",
            flush=True,
        )


def main() -> None:
    """Compare the solvers on each sample."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("samples", nargs="+", metavar="FILE[:COUNT]")
    parser.add_argument("--noughts", type=Path, default=TARGET / "release" / "noughts")
    parser.add_argument("--rival", action="append", default=[], metavar="NAME=COMMAND")
    args = parser.parse_args()
    if not args.noughts.exists():
        sys.exit(f"{args.noughts} is missing; run cargo build --release")
    commands: dict[str, list[str | Path]] = {
        "Noughts": [args.noughts, "solve", "connect4", "--no-book", "--stats"],
        "BitBully": [install_bitbully(TARGET / "bitbully"), __file__, "--as-peer"],
    }
    for name, _, command in (rival.partition("=") for rival in args.rival):
        commands[name] = [*shlex.split(command)]
    for sample in args.samples:
        compare(sample, commands)


if __name__ == "__main__":
    if sys.argv[1:] == ["--as-peer"]:
        solve_with_bitbully()
    else:
        main()
