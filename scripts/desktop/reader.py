"""Acts as a screen reader: prints the names of the game's cells, and presses the one asked for.

Usage: /usr/bin/python3 reader.py [INDEX]      (the system's Python has pyatspi)
"""

import sys

import pyatspi  # type: ignore[import-not-found]


def main() -> None:
    cells = pyatspi.findAllDescendants(
        pyatspi.Registry.getDesktop(0),
        lambda it: it.getRole() == pyatspi.ROLE_TABLE_CELL,
    )
    for cell in cells:
        print(cell.name)
    for index in sys.argv[1:]:
        cells[int(index)].queryAction().doAction(0)


if __name__ == "__main__":
    main()
