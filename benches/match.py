"""Play a match between two programs, and print the score and the CPU time of each.

A player is a protocol, a colon and a command. The protocol is `gomocup`, `nboard`, or `best`,
in which a line of moves is answered with a move, as `noughts best` does.

    python3 benches/match.py gomoku "gomocup:noughts engine gomoku" gomocup:./pbrain-other
    python3 benches/match.py othello "nboard:noughts engine othello" "nboard:./other x"
    python3 benches/match.py checkers "best:noughts best checkers" best:./other --plies 3

Each opening is played once with each colour. Noughts referees. To give both sides the same CPU
time, hold ours to a number of positions with `--nodes N` in its command. It needs a Unix.
"""

import argparse
import json
import math
import os
import random
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

POINT = re.compile(r"(\d+),(\d+)")
OTHELLO_START = "8 " + "-" * 27 + "O*------*O" + "-" * 27 + " *"
# The games in which a few random moves can be decisive, and how far from even they may leave it.
BALANCE = {"gomoku": 0.08, "ultimate": 0.08, "othello": 0.08, "checkers": 0.25}


class Program:
    """A process that answers a line of moves with a move."""

    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.moves = 0

    def tell(self, *lines: str) -> None:
        """Send lines that get no answer."""
        print(*lines, sep="\n", file=self.process.stdin, flush=True)

    def hear(self, pattern: str | re.Pattern[str]) -> re.Match[str]:
        """Skip lines until one starts with the pattern."""
        assert self.process.stdout
        for line in self.process.stdout:
            if found := re.match(pattern, line.strip()):
                return found
            if line.startswith("ERROR"):
                sys.exit(f"{self.process.args!r} said {line.strip()}")
        sys.exit(f"{self.process.args!r} gave no answer")

    def new_game(self) -> None:
        """Forget the last game."""

    def move(self, moves: list[str]) -> str:
        """The move after these."""
        self.tell(" ".join(moves) or "start")
        return self.hear(r"\S+")[0]

    def finish(self) -> float:
        """End the process, and return the CPU seconds that it used."""
        # Popen.kill would collect a process that has already ended, and with it the usage.
        os.kill(self.process.pid, signal.SIGKILL)
        _, _, usage = os.wait4(self.process.pid, 0)
        return usage.ru_utime + usage.ru_stime


class Gomocup(Program):
    """A gomoku program. It is told the whole board once a game, and then each move."""

    def __init__(self, command: list[str], milliseconds: int) -> None:
        super().__init__(command)
        self.milliseconds = milliseconds
        self.has_board = False

    def new_game(self) -> None:
        self.tell("RESTART" if self.moves else "START 15")
        self.hear("OK")
        self.tell(f"INFO timeout_turn {self.milliseconds}", "INFO rule 0")
        self.tell("INFO timeout_match 100000000", "INFO time_left 100000000")
        self.has_board = False

    def move(self, moves: list[str]) -> str:
        points = [f"{ord(move[0]) - ord('a')},{15 - int(move[1:])}" for move in moves]
        if self.has_board:
            self.tell(f"TURN {points[-1]}")
        else:
            owners = (1 + (len(moves) - ply) % 2 for ply in range(len(moves)))
            stones = (f"{it},{by}" for it, by in zip(points, owners, strict=True))
            self.tell("BOARD", *stones, "DONE")
        self.has_board = True
        x, y = map(int, self.hear(POINT).groups())
        return f"{chr(ord('a') + x)}{15 - y}"


class NBoard(Program):
    """An Othello program."""

    def __init__(self, command: list[str], depth: int) -> None:
        super().__init__(command)
        self.tell("nboard 2", f"set depth {depth}")

    def move(self, moves: list[str]) -> str:
        played = (f"{'BW'[ply % 2]}[{it[:2].upper()}]" for ply, it in enumerate(moves))
        game = f"(;GM[Othello]TI[99:00:00]TY[8]BO[{OTHELLO_START}]{''.join(played)};)"
        self.tell(f"set game {game}", "go")
        move = self.hear(r"=== *(\w\w)")[1].lower()
        return "pass" if move == "pa" else move


class Referee:
    """Knows when a game is over and who has won, and makes openings."""

    def __init__(self, args: argparse.Namespace) -> None:
        self.program, self.game = args.noughts, [args.game, *args.variant.split()]
        self.dice = random.Random(args.seed)
        any_move = ["--level=random", f"--seed={args.seed}"]
        self.mover = Program([self.program, "best", *self.game, *any_move])

    def ask(self, command: str, moves: list[str], *flags: str) -> str:
        """What a command prints for a game."""
        words = [self.program, command, *self.game, *flags]
        return subprocess.check_output(words, input=" ".join(moves), text=True)

    def is_over(self, moves: list[str]) -> bool:
        """Whether no move is left."""
        return self.mover.move(moves) == "-"

    def first_points(self, moves: list[str]) -> float:
        """What the side that started gets for a finished game."""
        result = self.ask("replay", moves).split()[0]
        return 0.5 if result == "Draw" else float(result in ("X", "Black", "Red"))

    def random_moves(self, plies: int) -> list[str]:
        """The first moves of a game. In gomoku they are close together."""
        if self.game[0] == "gomoku":
            column, row = (self.dice.randint(2, 8) for _ in "xy")
            near = [
                f"{chr(ord('a') + column + x)}{row + y + 1}"
                for x in range(5)
                for y in range(5)
            ]
            return self.dice.sample(near, plies)
        moves: list[str] = []
        while len(moves) < plies:
            moves.append(self.mover.move(moves))
        return moves

    def is_balanced(self, moves: list[str]) -> bool:
        """Whether the review finds the chances about even."""
        if not moves or self.game[0] not in BALANCE:
            return True
        last = json.loads(self.ask("review", moves, "--json"))["moves"][-1]
        return abs(float(last["first_chance"]) - 0.5) <= BALANCE[self.game[0]]

    def openings(self, count: int, plies: int, book: Path | None) -> list[list[str]]:
        """Those in the book, and then new ones, which are added to it."""
        lines = book.read_text().splitlines() if book and book.exists() else []
        found = [line.split() for line in lines if line.strip()]
        while len(found) < count:
            moves = self.random_moves(plies)
            # Few plies may not give enough different openings.
            is_new = plies < 3 or moves not in found
            if is_new and self.is_balanced(moves):
                found.append(moves)
        if book:
            book.write_text("".join(" ".join(moves) + "\n" for moves in found))
        return found[:count]


def start(player: str, args: argparse.Namespace) -> Program:
    """Start a player from its protocol and command."""
    protocol, _, command = player.partition(":")
    match protocol:
        case "gomocup":
            return Gomocup(shlex.split(command), args.milliseconds)
        case "nboard":
            return NBoard(shlex.split(command), args.depth)
        case "best":
            return Program(shlex.split(command))
    sys.exit(f"{protocol!r} is not gomocup, nboard or best")


def play(referee: Referee, seats: list[Program], opening: list[str]) -> float:
    """Play one game, and return the points of the side that started."""
    moves = list(opening)
    for seat in seats:
        seat.new_game()
    while not referee.is_over(moves):
        seat = seats[len(moves) % 2]
        moves.append(seat.move(moves))
        seat.moves += 1
    return referee.first_points(moves)


def main() -> None:
    """Play the match, and print each pair of games and the totals."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("players", nargs=2, metavar="PROTOCOL:COMMAND")
    parser.add_argument("--noughts", default="target/release/noughts")
    parser.add_argument("--variant", default="", help="such as --variant=--tiebreak")
    parser.add_argument("--openings", type=int, default=50)
    parser.add_argument("--plies", type=int, default=4, help="of each opening")
    parser.add_argument("--book", type=Path, help="keeps the openings, one a line")
    parser.add_argument("--milliseconds", type=int, default=500, help="for gomocup")
    parser.add_argument("--depth", type=int, default=16, help="for nboard")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    referee, players = Referee(args), [start(it, args) for it in args.players]
    points: list[float] = []
    for opening in referee.openings(args.openings, args.plies, args.book):
        points.append(play(referee, players, opening))
        points.append(1 - play(referee, players[::-1], opening))
        print(*opening, "gave", *points[-2:], flush=True)

    # The two games of an opening are not independent, so the error is that of the pairs.
    mean, pairs = sum(points) / len(points), zip(points[::2], points[1::2], strict=True)
    squares = sum(((a + b) / 2 - mean) ** 2 for a, b in pairs)
    error = 1.96 * math.sqrt(squares) / args.openings
    print(
        f"won {points.count(1)} drew {points.count(0.5)} lost {points.count(0)}", end=""
    )
    print(f": {mean:.1%} ± {error:.1%}, with 95% confidence")
    for name, player in zip(args.players, players, strict=True):
        seconds = player.finish()
        each = 1000 * seconds / max(player.moves, 1)
        print(f"CPU {seconds:.1f} s, {each:.1f} ms a move: {name}")
    referee.mover.finish()


if __name__ == "__main__":
    main()
