"""Runs commands in turn, and takes their time and peak memory."""

import hashlib
import os
import shlex
import shutil
import statistics
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

HERE = Path(__file__).resolve().parent
TOOLS = HERE.parents[1] / "target/bench"
MAZEGRADE = Path(os.environ.get("MAZEGRADE") or TOOLS.parent / "release/mazegrade").absolute()
JOBS = str(len(os.sched_getaffinity(0)))


@dataclass(frozen=True)
class Command:
    argv: Sequence[str | Path]
    cwd: Path
    stdin: Path = Path(os.devnull)
    stdout: Path = Path(os.devnull)
    exit_code: int = 0
    once: bool = False
    """Too slow to repeat: it runs in the first timed round only."""
    prints: Path | None = None
    """A file that its output must equal, which is checked in the warm-up."""
    removes: Path | None = None
    """A file or folder that must not be there when it starts."""

    def __str__(self) -> str:
        return f"`{shlex.join(map(str, self.argv[:6]))}` in {self.cwd}"


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float


@dataclass(frozen=True)
class Bench:
    """What a section works with: an empty folder of its own, and a way to time commands."""

    folder: Path
    runs: int
    earlier: Path | None = None
    """Another build of mazegrade, to compare with."""
    warms_up: bool = True

    def briefly(self, most_runs: int) -> "Bench":
        return replace(self, runs=min(self.runs, most_runs), warms_up=False)

    def race(self, *commands: Command) -> list[Cost]:
        """Gives each command's median times and highest peak, over rounds in which all take turns."""
        for command in commands:
            if self.warms_up and not command.once:
                self._warm_up(command)
        # Writing back new inputs would take a core from the first rounds.
        os.sync()
        costs: list[list[Cost]] = [[] for _ in commands]
        for _ in range(self.runs):
            for command, taken in zip(commands, costs, strict=True):
                if not (command.once and taken):
                    taken.append(self._run(command, command.stdout))
        return [
            Cost(
                statistics.median(cost.seconds for cost in taken),
                statistics.median(cost.cpu_seconds for cost in taken),
                max(cost.megabytes for cost in taken),
            )
            for taken in costs
        ]

    def _warm_up(self, command: Command) -> None:
        output = self.folder / "output"
        self._run(command, output)
        if command.prints and digest(output) != digest(command.prints):
            sys.exit(f"benchmark: the answers differ: {command} printed {output}, not {command.prints}")
        output.unlink()

    def _run(self, command: Command, output: Path) -> Cost:
        if command.removes:
            shutil.rmtree(command.removes, ignore_errors=True)
            command.removes.unlink(missing_ok=True)
        report = self.folder / "cost"
        with command.stdin.open("rb") as stdin, output.open("wb") as stdout:
            argv = [TOOLS / "launcher", report, *command.argv]
            done = subprocess.run(
                argv, cwd=command.cwd, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, check=False
            )
        if done.returncode != command.exit_code:
            errors = done.stderr[-2000:].decode(errors="replace")
            sys.exit(f"{errors}benchmark: {command} exited with {done.returncode}, not {command.exit_code}")
        seconds, cpu_seconds, peak_bytes = map(float, report.read_text().split())
        return Cost(seconds, cpu_seconds, peak_bytes / 1e6)


def digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()
