"""Times mazegrade beside its peers and prints a Markdown table.

Exits with 1 if a command fails or the answers differ. A missed target only shows in the table.
"""

import argparse
import os
import platform
import re
import shutil
import subprocess
from importlib.metadata import version
from pathlib import Path

from measure import TOOLS, Bench
from sections import SECTIONS
from table import HEADER


def arguments() -> argparse.Namespace:
    listing = "".join(f"\n  {name:<10}{section.__doc__}" for name, section in SECTIONS.items())
    parser = argparse.ArgumentParser(
        prog="scripts/benchmark",
        description=__doc__,
        epilog=f"sections:{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("sections", nargs="*", default=list(SECTIONS), metavar="SECTION", help="default: all")
    parser.add_argument("--runs", type=int, default=5, metavar="N", help="timed runs of each command (default: 5)")
    parser.add_argument("--keep", action="store_true", help="leave the inputs in target/bench/work, for profiling")
    parser.add_argument("--earlier", type=Path, metavar="BINARY", help="an earlier mazegrade, for the section `small`")
    args = parser.parse_args()
    if unknown := [name for name in args.sections if name not in SECTIONS]:
        parser.error(f"no section `{unknown[0]}`; choose from {', '.join(SECTIONS)}")
    if args.runs < 1:
        parser.error("--runs must be at least 1")
    return args


def hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    gibibytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    system = f"{platform.system()} {platform.release()}"
    return f"{model[1] if model else platform.machine()}, {cores} cores, {gibibytes:.0f} GiB, {system}"


def software() -> str:
    rustc = subprocess.check_output(["rustc", "--version"], text=True).split()[1]
    gxx = subprocess.check_output(["g++", "-dumpfullversion", "-dumpversion"], text=True).strip()
    return f"rustc {rustc}, g++ {gxx} at `-O2`, turnt {version('turnt')}, scipy {version('scipy')}"


def main() -> None:
    args = arguments()
    print(HEADER, flush=True)
    for name in args.sections:
        folder = TOOLS / "work" / name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        for row in SECTIONS[name](Bench(folder, args.runs, args.earlier and args.earlier.resolve())):
            print(row.markdown(), flush=True)
        if not args.keep:
            shutil.rmtree(folder)
    print(
        f"\nEach cost is a whole process's: wall time (CPU time), peak memory. Times are the median of {args.runs}"
        " interleaved runs after a warm-up, and memory is the highest. The rows on classes have one to three runs and no"
        " warm-up. Ratios are of wall time."
        " Output goes to `/dev/null` unless the row says otherwise."
        f"\n\nHardware: {hardware()}. Software: {software()}."
    )


if __name__ == "__main__":
    main()
