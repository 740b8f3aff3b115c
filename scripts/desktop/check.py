"""Plays in a real window on Linux: X11 and Wayland, Vulkan and OpenGL, a screen reader, and sound.

Usage: python3 scripts/desktop/check.py PROGRAM [CHECK...]

Each check starts a display of its own, and needs no screen, GPU or sound card.
.ci/run lists the Debian packages that they use.
"""

import re
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

from displays import X11, Display, Point, Wayland, colour_at, middle_of
from sandbox import Sandbox, until

# Of the light theme.
PAPER = bytes.fromhex("f4efe6")
CROSS = bytes.fromhex("d03a33")


def shows(display: Display, point: Point, colour: bytes) -> bool:
    """Drivers round differently."""
    pairs = zip(colour_at(display, point), colour, strict=True)
    return all(abs(seen - wanted) <= 3 for seen, wanted in pairs)


def open_game(sandbox: Sandbox, display: Display, program: str) -> None:
    game = sandbox.start(
        "game", program, "play", "tictactoe", "--first=human", "--second=human"
    )

    def is_drawn() -> bool:
        assert game.poll() is None, "the game has ended"
        return shows(display, middle_of(0), PAPER)

    until("the board", is_drawn)


def play(sandbox: Sandbox, display: Display, cell: int) -> None:
    """A press that comes before the window has the focus is lost, and a second one is refused."""
    wanted = [*sandbox.moves(), str(cell)]

    def is_played() -> bool:
        if sandbox.moves() != wanted:
            display.press(cell)
        return sandbox.moves() == wanted

    until(f"a move in cell {cell}", is_played)


def a_move_is_drawn(kind: type[Display], sandbox: Sandbox, program: str) -> None:
    display = kind(sandbox)
    open_game(sandbox, display, program)
    play(sandbox, display, 4)
    until("the cross", lambda: shows(display, middle_of(4), CROSS))
    assert (sandbox.folder / "game.log").read_text() == "", (
        "the game writes to the console"
    )


def with_opengl_alone(kind: type[Display], sandbox: Sandbox, program: str) -> None:
    no_driver = str(sandbox.folder / "no-driver.json")
    sandbox.environment.update(VK_DRIVER_FILES=no_driver, VK_ICD_FILENAMES=no_driver)
    a_move_is_drawn(kind, sandbox, program)
    libraries = Path(f"/proc/{sandbox.processes[-1].pid}/maps").read_text()
    assert "libEGL_mesa" in libraries and "libvulkan_" not in libraries


def a_screen_reader_plays(sandbox: Sandbox, program: str) -> None:
    display = X11(sandbox)
    address = f"--address=unix:path={sandbox.folder}/bus"
    sandbox.start(
        "bus", "dbus-daemon", "--session", "--nofork", "--print-address", address
    )
    sandbox.environment["DBUS_SESSION_BUS_ADDRESS"] = sandbox.first_line("bus")
    for setting in ("IsEnabled", "ScreenReaderEnabled"):
        command = (
            "dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus"
            f" org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:{setting}"
            " variant:boolean:true"
        )
        until("the accessibility bus", partial(sandbox.run, *command.split()))
    open_game(sandbox, display, program)

    reader = ("/usr/bin/python3", str(Path(__file__).resolve().with_name("reader.py")))

    def cells() -> list[str]:
        return (sandbox.run(*reader) or b"").decode().splitlines()

    until("nine empty cells", lambda: sum("empty" in name for name in cells()) == 9)
    until("a press", lambda: sandbox.run(*reader, "4"))
    until("the move", lambda: sandbox.moves() == ["4"])
    until(
        "the cell's new name",
        lambda: any(re.search(r"4.*\bX$", name) for name in cells()),
    )


def start_sound_card(sandbox: Sandbox) -> subprocess.Popen[bytes]:
    """What is played on it comes out of the program named "sound"."""
    socket = sandbox.folder / "pulse-socket"
    socket.unlink(missing_ok=True)
    sandbox.environment["PULSE_SERVER"] = f"unix:{socket}"
    server = sandbox.start(
        "pulseaudio",
        *(
            "pulseaudio",
            "-n",
            "--daemonize=no",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
        ),
        "--disable-shm=yes",
        *("-L", "module-null-sink sink_name=card norewinds=1"),
        *("-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"),
    )
    until("PulseAudio", lambda: sandbox.run("pactl", "info"))
    sandbox.start(
        "sound", "parec", "--device=card.monitor", "--format=s16le", "--latency-msec=50"
    )
    until("the recording", lambda: sandbox.output("sound"))
    return server


def sound_comes_back(sandbox: Sandbox, program: str) -> None:
    display = X11(sandbox)
    (sandbox.folder / "asound.conf").write_text("pcm.!default { type pulse }")
    server = start_sound_card(sandbox)
    open_game(sandbox, display, program)

    def is_heard() -> bool:
        """A move has a sound, and so has a refusal."""
        display.press(4)
        return any(sandbox.output("sound"))

    until("a sound", is_heard)
    sandbox.stop(server)
    play(sandbox, display, 0)
    start_sound_card(sandbox)
    until("a sound from the new device", is_heard)


CHECKS: dict[str, Callable[[Sandbox, str], None]] = {
    "x11": partial(a_move_is_drawn, X11),
    "wayland": partial(a_move_is_drawn, Wayland),
    "x11-opengl": partial(with_opengl_alone, X11),
    "wayland-opengl": partial(with_opengl_alone, Wayland),
    "screen-reader": a_screen_reader_plays,
    "sound": sound_comes_back,
}


def passes(name: str, program: str) -> bool:
    with tempfile.TemporaryDirectory(
        prefix="noughts-", ignore_cleanup_errors=True
    ) as folder:
        sandbox = Sandbox(Path(folder))
        try:
            CHECKS[name](sandbox, program)
        except (AssertionError, OSError):
            print(f"FAILED: {name}\n{traceback.format_exc()}")
            for log in sorted(sandbox.folder.glob("*.log")):
                print(f"{log.name}:\n{log.read_text(errors='replace')[-3000:]}")
            return False
        finally:
            sandbox.stop_all()
    print(f"ok: {name}")
    return True


def main() -> None:
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(CHECKS):
        sys.exit(f"{__doc__}\nThe checks are {', '.join(CHECKS)}.")
    program = str(Path(sys.argv[1]).resolve())
    results = [passes(name, program) for name in sys.argv[2:] or CHECKS]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
