"""Seeded mazes, and folders of them with their golden files."""

import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

from measure import MAZEGRADE

SEED = 1


def scatter(random: Random, count: int, wall_share: float, wall: bytes, floor: bytes) -> bytearray:
    walls = round(256 * wall_share)
    return bytearray(random.randbytes(count).translate(wall * walls + floor * (256 - walls)))


def maze_file(header: str, cells: bytearray, width: int) -> bytes:
    return b"\n".join([header.encode(), *(cells[at : at + width] for at in range(0, len(cells), width)), b""])


def small_cases(count: int) -> Iterator[tuple[str, bytes]]:
    """Flat 12×16 and layered 10×8×3 by turns, a quarter walls, with the start and goal anywhere."""
    random = Random(SEED)
    kinds = [("flat", "12 16", 16, 12, b"#", b" ", b"st"), ("layered", "10\n8\n3", 10, 24, b"X", b"O", b"SE")]
    for number in range(count):
        kind, header, width, rows, wall, floor, ends = kinds[number % 2]
        cells = scatter(random, width * rows, 1 / 4, wall, floor)
        start, goal = random.sample(range(len(cells)), 2)
        cells[start], cells[goal] = ends
        yield f"{kind}-{number:05}.txt", maze_file(header, cells, width)


def large_layered(side: int) -> bytes:
    """A cube, a quarter walls, from corner to corner. The ends get some floor, so as not to be shut in."""
    cells = scatter(Random(SEED), side**3, 1 / 4, b"X", b"O")
    cells[:8], cells[-8:] = b"SOOOOOOO", b"OOOOOOOE"
    return maze_file(f"{side}\n{side}\n{side}", cells, side)


def large_flat(side: int) -> bytes:
    """A square, a fifth walls, with the target walled into its corner: the search goes everywhere."""
    cells = scatter(Random(SEED), side**2, 1 / 5, b"#", b" ")
    cells[:8], cells[-2:], cells[-1 - side] = b"s       ", b"#t", ord("#")
    return maze_file(f"{side} {side}", cells, side)


def suite(folder: Path, cases: Iterable[tuple[str, bytes]]) -> Path:
    """Fills `folder` with cases/, and with expected/ as mazegrade writes it."""
    (folder / "cases").mkdir(parents=True)
    for name, maze in cases:
        (folder / "cases" / name).write_bytes(maze)
    subprocess.run([MAZEGRADE, "update", "--quiet"], cwd=folder, stdout=subprocess.DEVNULL, check=True)
    return folder


def change_every_line(folder: Path) -> None:
    """Adds changed/ to a suite: its golden files, with a character added to each line."""
    (folder / "changed").mkdir()
    for golden in (folder / "expected").iterdir():
        with golden.open("rb") as old, (folder / "changed" / golden.name).open("wb") as new:
            while chunk := old.read(1 << 20):
                new.write(chunk.replace(b"\n", b"!\n"))
