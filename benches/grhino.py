"""Play Othello against GRhino (Debian's `grhino`), and compare the CPU time of both.

Each opening is a few random moves, and is played once with each colour.

    cargo build --release && python3 benches/grhino.py
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass, field

BLACK, WHITE = "black", "white"
OTHER = {BLACK: WHITE, WHITE: BLACK}
DIRECTIONS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
SQUARES = [column + row for row in "12345678" for column in "abcdefgh"]


@dataclass
class Game:
    """The referee, which shares no code with either player."""

    discs: dict[str, str] = field(
        default_factory=lambda: {"d4": WHITE, "e5": WHITE, "d5": BLACK, "e4": BLACK}
    )
    turn: str = BLACK
    history: list[str] = field(default_factory=list)

    def flips(self, square: str) -> list[str]:
        """The discs that the side to move would turn over."""
        flips: list[str] = []
        for x, y in DIRECTIONS if square not in self.discs else []:
            run: list[str] = []
            at = chr(ord(square[0]) + x) + chr(ord(square[1]) + y)
            while self.discs.get(at) == OTHER[self.turn]:
                run.append(at)
                at = chr(ord(at[0]) + x) + chr(ord(at[1]) + y)
            if self.discs.get(at) == self.turn:
                flips += run
        return flips

    def moves(self) -> list[str]:
        """The legal squares; none once the game is over."""
        return [square for square in SQUARES if self.flips(square)]

    def play(self, square: str) -> None:
        """Make a move, and the pass that it forces."""
        if square not in self.moves():
            sys.exit(f"{self.turn} played {square!r} after {self.record()}")
        self.discs |= dict.fromkeys([square, *self.flips(square)], self.turn)
        self.history.append(square)
        self.turn = OTHER[self.turn]
        if not self.moves():
            self.history.append("pass")
            self.turn = OTHER[self.turn]

    def record(self) -> str:
        """The moves so far."""
        return "".join(self.history)

    def lead(self, side: str) -> int:
        """How many more discs a side has than the other."""
        return sum(1 if owner == side else -1 for owner in self.discs.values())


class Program:
    """A process that answers lines."""

    def __init__(self, *command: str) -> None:
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def ask(self, line: str) -> str:
        """Send a line, and return the next one that is not blank."""
        assert self.process.stdin and self.process.stdout
        print(line, file=self.process.stdin, flush=True)
        for answer in self.process.stdout:
            if answer.strip():
                return str(answer).strip()
        sys.exit(f"{self.process.args!r} ended after {line!r}")

    def finish(self, farewell: str = "") -> float:
        """End the process, and return the CPU seconds that it used."""
        before = os.times()
        self.process.communicate(farewell)
        after = os.times()
        return sum(after[2:4]) - sum(before[2:4])


@dataclass
class Result:
    """One game, from the side of Noughts."""

    lead: int
    moves: int
    our_cpu: float
    their_cpu: float


def play(args: argparse.Namespace, opening: list[str], side: str) -> Result:
    """Play one game, with Noughts on `side`."""
    ours = Program(args.noughts, "best", "othello", "--level", args.level, "--seed=1")
    theirs = Program(args.grhino, "-l", str(args.grhino_level), "-b", "0")
    theirs.ask("boardsize 8")
    theirs.ask("clear_board")
    game, moves = Game(), 0
    for square in opening:
        theirs.ask(f"play {game.turn} {square}")
        game.play(square)
    while game.moves():
        if game.turn == side:
            square = ours.ask(game.record() or "start")
            theirs.ask(f"play {side} {square}")
            moves += 1
        else:
            square = theirs.ask(f"genmove {game.turn}").lstrip("= ").lower()
        game.play(square)
    return Result(game.lead(side), moves, ours.finish(), theirs.finish("quit\n"))


def openings(count: int, plies: int, seed: int) -> list[list[str]]:
    """Different random openings. All start with f5, so none mirrors another."""
    dice = random.Random(seed)
    found: dict[frozenset[tuple[str, str]], list[str]] = {}
    while len(found) < count:
        game = Game()
        game.play("f5")
        while len(game.history) < plies:
            game.play(dice.choice(game.moves()))
        found[frozenset(game.discs.items())] = game.history
    return list(found.values())


def main() -> None:
    """Play the match, and print each game and the totals."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--noughts", default="target/release/noughts")
    parser.add_argument("--grhino", default="/usr/games/gtp-rhino")
    parser.add_argument("--level", default="expert")
    parser.add_argument("--grhino-level", type=int, default=4)
    parser.add_argument(
        "--openings", type=int, default=20, choices=range(1, 1001), metavar="1..1000"
    )
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for program in (args.noughts, args.grhino):
        if not shutil.which(program):
            sys.exit(f"{program} was not found")

    started = time.monotonic()
    results = []
    for opening in openings(args.openings, 6, args.seed):
        for side in (BLACK, WHITE):
            result = play(args, opening, side)
            results.append(result)
            print(
                f"{''.join(opening)} as {side}: {result.lead:+} in {result.moves} moves,",
                f"CPU {result.our_cpu:.2f} s against {result.their_cpu:.2f} s",
                flush=True,
            )

    wins = sum(result.lead > 0 for result in results)
    draws = sum(result.lead == 0 for result in results)
    ours = sum(result.our_cpu for result in results)
    theirs = sum(result.their_cpu for result in results)
    games = len(results)
    print(f"won {wins} drew {draws} lost {games - wins - draws}", end=": ")
    print(f"{(wins + draws / 2) / games:.1%} in {time.monotonic() - started:.0f} s")
    print(f"mean lead {sum(result.lead for result in results) / games:+.1f} discs")
    print(f"CPU: Noughts {ours:.1f} s, GRhino {theirs:.1f} s")
    print(f"Noughts a move: {ours / sum(result.moves for result in results):.3f} s")


if __name__ == "__main__":
    main()
