"""Stands in for msvcrt and winsound. A key is the first character of the next line typed."""

import itertools
import sys

_presses = itertools.cycle([True, False])


def getwch() -> str:
    line = sys.stdin.readline()
    if not line:
        sys.exit(0)
    return line.strip()[:1] or "\r"


def getch() -> bytes:
    return getwch().encode()


def kbhit() -> bool:
    """Takes turns, which ends a loop that waits for a key and one that throws keys away."""
    return next(_presses)


def Beep(*_: object) -> None:
    pass


getwche, getche = getwch, getch
MessageBeep = PlaySound = Beep
