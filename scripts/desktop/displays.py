"""Displays with no screen, each of which the game's window fills."""

import os
from typing import NamedTuple, Protocol

from sandbox import Sandbox, until

# The size at which the window opens.
WIDTH, HEIGHT = 600, 712
NOBODY = 65534


class Point(NamedTuple):
    x: int
    y: int


def middle_of(cell: int) -> Point:
    return Point(100 + 200 * (cell % 3), 156 + 200 * (cell // 3))


class Display(Protocol):
    def __init__(self, sandbox: Sandbox) -> None: ...

    def press(self, cell: int) -> None: ...

    def screenshot(self) -> bytes | None:
        """In the PPM format, with eight bits a colour."""


class X11:
    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        options = f"-displayfd 1 -nolisten tcp -noreset -screen 0 {WIDTH}x{HEIGHT}x24"
        sandbox.start("xvfb", "Xvfb", *options.split())
        sandbox.environment["DISPLAY"] = ":" + sandbox.first_line("xvfb")

    def press(self, cell: int) -> None:
        self.sandbox.run(
            "xdotool", "mousemove", *map(str, middle_of(cell)), "click", "1"
        )

    def screenshot(self) -> bytes | None:
        return self.sandbox.run(
            "import", "-silent", "-window", "root", "-depth", "8", "ppm:-"
        )


class Wayland:
    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        config = sandbox.folder / "sway.conf"
        config.write_text(
            f"output * mode {WIDTH}x{HEIGHT}\ndefault_border none\nxwayland disable\n"
        )
        # Sway does not run as root.
        user = NOBODY if os.geteuid() == 0 else None
        if user:
            for path in (sandbox.folder, config):
                os.chown(path, user, user)
        sandbox.environment.update(
            WLR_BACKENDS="headless", WLR_RENDERER="pixman", WLR_LIBINPUT_NO_DEVICES="1"
        )
        sandbox.start(
            "sway", "sway", "--unsupported-gpu", "--config", str(config), user=user
        )
        socket = until("Sway", lambda: next(sandbox.folder.glob("wayland-?"), None))
        sandbox.environment["WAYLAND_DISPLAY"] = socket.name
        until("Sway's screen", self.screenshot)

    def press(self, cell: int) -> None:
        # The keyboard lasts only as long as this command, and the game needs a moment to find it.
        self.sandbox.run("wtype", "-s", "500", str(cell), "-s", "200")

    def screenshot(self) -> bytes | None:
        return self.sandbox.run("grim", "-t", "ppm", "-")


def colour_at(display: Display, point: Point) -> bytes:
    pixels = until("a screenshot", display.screenshot)[-3 * WIDTH * HEIGHT :]
    start = 3 * (point.y * WIDTH + point.x)
    return pixels[start : start + 3]
